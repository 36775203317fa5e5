#include "ui/editors/placement_form.h"

#include "core/model/scene/placement.h"
#include "ui/common/workspace.h"

namespace corpuscle {

ParameterForm* placementForm(Workspace& workspace, const QStringList& keys) {
    const Parameter momentum =
        parameter::number({"momentum", Text::tr("Momentum"), Text::tr("Another way to give the energy.")},
                          dimension::momentum, 0, notNegative);
    auto* form = new ParameterForm(only(placementParameters() + Parameters{momentum}, keys));
    const auto follow = [form, &workspace] {
        form->present(shownPlacement(workspace.document.settings()), workspace.presentation());
    };
    QObject::connect(form, &ParameterForm::edited, form,
                     [&workspace, follow](const Parameter& parameter, const QJsonValue& value) {
                         workspace.document.edit(
                             Text::tr("Change “%1”").arg(parameter.label),
                             [&](Scene& scene) { changePlacement(scene.settings, parameter.key, value); });
                         follow();
                     });
    QObject::connect(&workspace.document, &Document::settingsChanged, form, follow);
    follow();
    return form;
}

} // namespace corpuscle
