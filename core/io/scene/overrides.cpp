#include "core/io/scene/overrides.h"

#include "core/base/error.h"
#include "core/io/text/json_text.h"

#include <QJsonDocument>

namespace corpuscle {
namespace {

constexpr qsizetype deepestPath = 16;

QJsonValue withValue(const QJsonValue& parent, const QStringList& path, const QJsonValue& value) {
    if (path.isEmpty())
        return value;
    bool isIndex = false;
    const qsizetype index = path[0].toLongLong(&isIndex);
    if (!isIndex) {
        QJsonObject object = within(path[0], [&] { return expectObject(parent); });
        object.insert(path[0], withValue(object.value(path[0]), path.sliced(1), value));
        return object;
    }
    QJsonArray list = expectList(parent);
    if (index < 0 || index > list.size())
        throw InputError(
            Text::tr("there is no entry %1 in a list of %2, counted from 0").arg(index).arg(list.size()));
    const QJsonValue entry = withValue(list.at(index), path.sliced(1), value);
    if (index == list.size())
        list << entry;
    else
        list[index] = entry;
    return list;
}

} // namespace

Override Override::parse(const QString& text) {
    const QStringList path = text.section('=', 0, 0).trimmed().split('.');
    if (!text.contains('=') || path.contains(QString()) || path.size() > deepestPath)
        throw InputError(Text::tr("--set takes PATH=VALUE, such as integrator.dt=1e-4, not “%1”").arg(text));
    const QString value = text.section('=', 1);
    const QJsonArray parsed = QJsonDocument::fromJson('[' + value.toUtf8() + ']').array();
    return {path, parsed.size() == 1 ? parsed[0] : QJsonValue(value)};
}

void Override::applyTo(QJsonObject& scene) const {
    scene = within("--set " + path.join('.'), [&] { return withValue(scene, path, value); }).toObject();
}

} // namespace corpuscle
