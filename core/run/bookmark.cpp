#include "core/run/bookmark.h"

#include <QJsonArray>

namespace corpuscle {

QJsonObject Bookmark::toJson() const {
    QJsonArray marks;
    // A checksum is text, since other readers of JSON would round it.
    for (const LogMark& log : logs)
        marks << QJsonObject{{"name", log.name},
                             {"kind", log.kind},
                             {"bytes", log.file.bytes},
                             {"checksum", QString::number(log.file.checksum)},
                             {"entries", log.file.entries},
                             {"step", qint64{log.step}}};
    return {{"fingerprint", fingerprint}, {"first_step", qint64{firstStep}}, {"seconds", seconds},
            {"finished", finished},       {"extra_sample", extraSample},     {"logs", marks}};
}

Bookmark Bookmark::fromJson(const QJsonObject& object) {
    const auto count = [](const QJsonValue& value) { return std::max<qint64>(value.toInteger(), 0); };
    Bookmark bookmark{object["fingerprint"].toString(), count(object["first_step"]),
                      object["seconds"].toDouble(), object["finished"].toBool(),
                      object["extra_sample"].toBool()};
    for (const auto& entry : object["logs"].toArray()) {
        const QJsonObject log = entry.toObject();
        bookmark.logs << LogMark{
            log["name"].toString(),
            log["kind"].toString(),
            {count(log["bytes"]), log["checksum"].toString().toLongLong(), count(log["entries"])},
            count(log["step"])};
    }
    return bookmark;
}

} // namespace corpuscle
