#include "ui/commands/apparatus_commands.h"

#include "core/run/edits/apparatus.h"
#include "ui/common/workspace.h"

namespace corpuscle {

void addApparatus(Workspace& workspace, const Extension& extension) {
    workspace.document.edit(Text::tr("Add %1").arg(extension.label), [&](Scene& scene) {
        addApparatus(scene, extension, workspace.registry, workspace.document.selection());
    });
}

void toggleApparatus(Workspace& workspace, const Extension& extension) {
    const QList<Component> list = workspace.document.settings().*listOf(extension.family);
    if (std::ranges::count(list, extension.name, &Component::type) == 0)
        return addApparatus(workspace, extension);
    const bool on = std::ranges::count(enabledAmong(list), extension.name, &Component::type) == 0;
    workspace.document.edit((on ? Text::tr("Switch on %1") : Text::tr("Switch off %1")).arg(extension.label),
                            [&](Scene& scene) { switchApparatus(scene, extension, workspace.registry, on); });
}

} // namespace corpuscle
