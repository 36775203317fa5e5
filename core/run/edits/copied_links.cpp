#include "core/run/edits/copied_links.h"

#include "core/api/family.h"
#include "core/io/text/json_text.h"
#include "core/model/scene/links.h"

#include <QJsonDocument>

namespace corpuscle {
namespace {

constexpr std::array linkingLists{std::pair(Family::Force, &Physics::forces),
                                  std::pair(Family::Process, &Physics::processes)};

} // namespace

QByteArray writeLinks(const Physics& physics, const Particles& chosen) {
    const Physics links = linksAmong(physics, chosen);
    if (links.forces.isEmpty() && links.processes.isEmpty())
        return {};
    QJsonObject json, files;
    for (const auto& [family, list] : linkingLists) {
        QJsonArray entries;
        for (const Component& component : links.*list) {
            entries << QJsonObject{{"type", component.type}, {"values", component.values.json()}};
            forEachValue(component.declared, component.values, Parameter::Kind::File,
                         [&](const QJsonValue& name) {
                             if (physics.files.contains(name.toString()))
                                 files[name.toString()] =
                                     QString::fromLatin1(physics.files[name.toString()].toBase64());
                         });
        }
        json[infoOf(family).key] = entries;
    }
    json["files"] = files;
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

Physics readLinks(const QByteArray& json, const Particles& chosen, const Registry& registry,
                  QStringList& remarks) {
    if (json.isEmpty())
        return {};
    const QJsonObject given = parseJsonObject(json);
    Physics read;
    for (const auto& [family, list] : linkingLists)
        for (const QJsonValue entry : expectList(given[infoOf(family).key])) {
            const QString type = entry["type"].toString();
            const Extension* extension = registry.find(family, type);
            if (extension == nullptr) {
                remarks << Text::tr("the links of “%1” were left out, since its plugin is not loaded")
                               .arg(type.left(80));
                continue;
            }
            const Values values = within(
                type, [&] { return readValues(extension->parameters, expectObject(entry["values"])); });
            read.*list << Component{type, values, extension->parameters};
        }
    Physics links = linksAmong(read, chosen);
    const QJsonObject files = expectObject(given["files"]);
    for (const QString& name : files.keys())
        links.files.insert(name, QByteArray::fromBase64(files[name].toString().toLatin1()));
    return links;
}

} // namespace corpuscle
