#include "core/io/scene/held_files.h"

#include "core/io/text/json_text.h"

#include <QDir>

namespace corpuscle {
namespace {

qint64 bytesIn(const HeldFiles& files) {
    qint64 bytes = 0;
    for (const QByteArray& content : files)
        bytes += content.size();
    return bytes;
}

bool mentions(const QJsonValue& value, const QString& name) {
    const auto holdsIt = [&](const QJsonValue& part) { return mentions(part, name); };
    if (const QJsonArray list = value.toArray(); value.isArray())
        return std::any_of(list.begin(), list.end(), holdsIt);
    if (const QJsonObject object = value.toObject(); value.isObject())
        return std::any_of(object.begin(), object.end(), holdsIt);
    return value.toVariant().toString() == name;
}

QByteArray readFromDisk(const QString& path, qint64 room) {
    QFile file(path);
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        throw InputError(Text::tr("it is not an ordinary file"));
    if (!file.open(QIODevice::ReadOnly))
        throw InputError(file.errorString());
    if (file.size() > room)
        throw InputError(Text::tr("the files that a scene holds may take at most %1 MiB in all")
                             .arg(mostHeldBytes >> 20U));
    QByteArray content = file.read(file.size());
    if (file.error() != QFileDevice::NoError)
        throw InputError(file.errorString());
    return content;
}

} // namespace

QJsonObject filesToJson(const HeldFiles& files) {
    QJsonObject object;
    for (const auto& [name, content] : files.asKeyValueRange())
        object[name] = QString::fromLatin1(content.toBase64());
    return object;
}

HeldFiles filesFromJson(const QJsonValue& given) {
    const QJsonObject object = expectObject(given);
    HeldFiles files;
    for (const QString& name : object.keys()) {
        const auto content = QByteArray::fromBase64Encoding(object[name].toString().toLatin1(),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!content || !object[name].isString())
            throw InputError(Text::tr("%1: %2").arg(name, Text::tr("expected text in base64")));
        files[name] = *content;
    }
    return files;
}

void writeFiles(hdf5::Writer& file, const QString& group, const HeldFiles& files) {
    if (files.isEmpty())
        return;
    file.write(group + "/names", files.keys());
    for (int number = 0; const QByteArray& content : files)
        file.write(group + '/' + QString::number(number++),
                   std::span(reinterpret_cast<const std::uint8_t*>(content.constData()),
                             static_cast<std::size_t>(content.size())),
                   {});
}

HeldFiles readFiles(const hdf5::Reader& file, const QString& group) {
    HeldFiles files;
    if (!file.has(group))
        return files;
    for (int number = 0; const QString& name : file.open(group + "/names").readTexts()) {
        const hdf5::Dataset dataset = file.open(group + '/' + QString::number(number++));
        QByteArray& content = files[name] =
            QByteArray(static_cast<qsizetype>(dataset.rows()), Qt::Uninitialized);
        within(dataset.name(), [&] {
            dataset.read(std::span(reinterpret_cast<std::uint8_t*>(content.data()), dataset.rows()));
        });
    }
    return files;
}

QStringList holdNamedFiles(Physics& physics, const QString& folder, const QList<Override>& overrides) {
    if (const auto used = fileNamesIn(physics))
        physics.files.removeIf([&](const auto& file) { return !used->contains(file.key()); });
    QStringList paths;
    const auto hold = [&](const QJsonValue& given) {
        const QString name = given.toString();
        if (name.isEmpty() || physics.files.contains(name))
            return;
        const bool overridden = std::ranges::any_of(
            overrides, [&](const Override& change) { return mentions(change.value, name); });
        const QString path = overridden || folder.isEmpty() ? name : QDir(folder).filePath(name);
        const QByteArray content =
            within(path, [&] { return readFromDisk(path, mostHeldBytes - bytesIn(physics.files)); });
        physics.files[name] = content;
        paths << path;
    };
    // Unlike fileNamesIn(), this goes on past a plugin that is missing.
    for (const Component& component :
         physics.forces + physics.processes + QList{physics.integrator, physics.solver})
        forEachValue(component.declared, component.values, Parameter::Kind::File, hold);
    return paths;
}

} // namespace corpuscle
