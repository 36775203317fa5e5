#include "core/io/scene/presets.h"

#include "core/base/error.h"
#include "core/io/text/json_text.h"

#include <QFile>

namespace corpuscle {
namespace {

QString pathOf(const QString& name) {
    return ":/presets/" + name + ".json";
}

QJsonObject readResource(const QString& name) {
    QFile file(pathOf(name));
    file.open(QIODevice::ReadOnly);
    return within(name, [&] { return parseJsonObject(file.readAll()); });
}

QList<Preset> listed(const QJsonValue& names, const QString& group) {
    QList<Preset> list;
    for (const auto& name : names.toArray()) {
        const QJsonObject scene = readResource(name.toString());
        list.append({name.toString(), Text::ofData(group), Text::ofData(scene["title"].toString()),
                     Text::ofData(scene["notes"].toString())});
    }
    return list;
}

} // namespace

const QList<Preset>& presets() {
    static const QList<Preset> all = [] {
        QList<Preset> list;
        for (const auto& group : readResource("index").value("groups").toArray())
            list += listed(group.toObject().value("presets"), group.toObject().value("title").toString());
        return list;
    }();
    return all;
}

const QList<Preset>& templates() {
    static const QList<Preset> all = listed(readResource("index").value("templates"), {});
    return all;
}

const QList<Preset>& knownProblems() {
    static const QList<Preset> all = listed(readResource("index").value("known problems"), {});
    return all;
}

QString presetPath(const QString& name) {
    QStringList names;
    for (const Preset& preset : presets() + templates() + knownProblems())
        names << preset.name;
    if (!names.contains(name))
        throw unknownName(Text::tr("preset"), name, names);
    return pathOf(name);
}

} // namespace corpuscle
