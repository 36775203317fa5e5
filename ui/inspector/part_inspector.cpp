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
        // Until it is deleted, a form may outlive its part.
        const Locator locate = [index = part.index, family = part.extension->family,
                                type = part.extension->name](Settings& settings) {
            QList<Component>& list = settings.*listOf(family);
            return list.value(index).type == type ? &list[index].values : nullptr;
        };
        // The readings come late. Before the shape, they are in sight, yet do not push the voltage from under
        // the pointer.
        const Parameters& all = part.extension->parameters;
        const qsizetype first =
            std::ranges::find(all, Parameter::Kind::Shape, &Parameter::kind) - all.begin();
        section->add(new SettingsForm(workspace, all.first(first), locate));
        if (part.extension->family == Family::Force && part.extension->solids)
            section->add(electrodeView(workspace, part.index));
        section->add(new SettingsForm(workspace, all.sliced(first), locate));
    });
    return section;
}

} // namespace corpuscle
