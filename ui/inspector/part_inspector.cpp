#include "ui/inspector/part_inspector.h"

#include "ui/common/part_selection.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"
#include "ui/editors/settings_form.h"
#include "ui/inspector/electrode_view.h"

namespace corpuscle {

QWidget* partInspector(Workspace& workspace, const PartSelection& selection) {
    auto* section = new Section({}, Section::Level::Main, true);
    section->setObjectName("part");
    section->hide();
    QObject::connect(&selection, &PartSelection::changed, section, [&workspace, &selection, section] {
        section->clear();
        const auto chosen = selection.part();
        section->setVisible(chosen.has_value());
        if (!chosen)
            return;
        const Apparatus part = *chosen;
        section->setTitle(part.extension->label);
        if (part.extension->family == Family::Force && part.extension->solids)
            section->add(electrodeView(workspace, part.index));
        // Until it is deleted, a form may outlive its part.
        section->add(new SettingsForm(
            workspace, part.extension->parameters,
            [part, family = part.extension->family, type = part.extension->name](Settings& settings) {
                QList<Component>& list = settings.*listOf(family);
                return list.value(part.index).type == type ? &list[part.index].values : nullptr;
            }));
    });
    return section;
}

} // namespace corpuscle
