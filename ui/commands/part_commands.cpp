#include "ui/commands/part_commands.h"

#include "core/api/guard.h"
#include "ui/common/part_selection.h"
#include "ui/common/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>

namespace corpuscle {
namespace {

constexpr const char* partMimeType = "application/x-corpuscle-part+json";

QByteArray written(const LoosePart& part) {
    QJsonObject files;
    for (const auto& [name, content] : part.files.asKeyValueRange())
        files[name] = QString::fromLatin1(content.toBase64());
    return QJsonDocument(QJsonObject{{"force", part.extension->family == Family::Force},
                                     {"type", part.extension->name},
                                     {"values", part.values.json()},
                                     {"files", files}})
        .toJson(QJsonDocument::Compact);
}

/// Throws InputError.
LoosePart readPart(const QByteArray& text, const Registry& registry) {
    const Values json(QJsonDocument::fromJson(text).object());
    const Extension& extension =
        registry.require(json.flag("force") ? Family::Force : Family::Process, json.text("type"));
    LoosePart part{&extension, readValues(extension.parameters, json.record("values").json())};
    const Values files = json.record("files");
    for (const QString& name : files.json().keys())
        part.files.insert(name, QByteArray::fromBase64(files.text(name).toLatin1()));
    return part;
}

} // namespace

bool placePart(Workspace& workspace, PartSelection& selection, const QString& text,
               const std::function<LoosePart()>& make) {
    Apparatus added;
    const bool accepted = workspace.document.edit(text, [&](Scene& scene) {
        added = addPart(scene, make(), workspace.registry);
        // A part that cannot be drawn could not be selected and mended either.
        if (const Extension& extension = *added.extension; extension.solids)
            guarded(extension.name,
                    [&] { extension.solids(added.in(scene.settings).values, worldOf(scene.settings)); });
    });
    if (accepted)
        selection.select(added);
    return accepted;
}

void removePart(Workspace& workspace, const PartSelection& selection) {
    if (const auto part = selection.part())
        workspace.document.edit(Text::tr("Remove %1").arg(part->extension->label), [&](Scene& scene) {
            (scene.settings.*listOf(part->extension->family)).removeAt(part->index);
        });
}

void duplicatePart(Workspace& workspace, PartSelection& selection, const Vec3& offset) {
    if (const auto part = selection.part())
        placePart(workspace, selection, Text::tr("Duplicate %1").arg(part->extension->label), [&] {
            LoosePart copy = copyOf(*part, workspace.document.settings());
            const Parameters& parameters = copy.extension->parameters;
            copy.values =
                movedTo(parameters, copy.values, placeOf(parameters, copy.values).value_or(Vec3{}) + offset);
            return copy;
        });
}

void turnPart(Workspace& workspace, const PartSelection& selection, std::size_t axis, double degrees) {
    if (const auto part = selection.part())
        workspace.document.edit(Text::tr("Turn the %1").arg(part->extension->label), [&](Scene& scene) {
            Values& values = part->in(scene.settings).values;
            values = turnedBy(part->extension->parameters, values, axis, degrees);
        });
}

void copyPart(const Workspace& workspace, const PartSelection& selection) {
    const auto part = selection.part();
    if (!part)
        return;
    auto* content = new QMimeData;
    content->setData(partMimeType, written(copyOf(*part, workspace.document.settings())));
    QGuiApplication::clipboard()->setMimeData(content);
}

bool pastePart(Workspace& workspace, PartSelection& selection, const Vec3& where) {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (content == nullptr || !content->hasFormat(partMimeType))
        return false;
    placePart(workspace, selection, Text::tr("Paste a part"), [&] {
        LoosePart part = readPart(content->data(partMimeType), workspace.registry);
        part.values = movedTo(part.extension->parameters, part.values, where);
        return part;
    });
    return true;
}

} // namespace corpuscle
