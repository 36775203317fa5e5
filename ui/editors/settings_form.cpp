#include "ui/editors/settings_form.h"

#include "core/model/text.h"
#include "ui/workspace.h"

namespace corpuscle {

SettingsForm::SettingsForm(Workspace& workspace, const Parameters& parameters, Locator locate)
    : ParameterForm(parameters), workspace_(workspace), locate_(std::move(locate)) {
    connect(this, &ParameterForm::edited, this, [this](const Parameter& parameter, const QJsonValue& value) {
        workspace_.document.edit(Text::tr("Change “%1”").arg(parameter.label), [&](Scene& scene) {
            if (Values* values = locate_(scene.settings))
                values->set(parameter.key,
                            parameter.read(merged(values->json().value(parameter.key), value)));
        });
        refresh();
    });
    connect(&workspace.document, &Document::settingsChanged, this, &SettingsForm::refresh);
    refresh();
}

SettingsForm::SettingsForm(Workspace& workspace, const Parameters& parameters, Values Settings::*section)
    : SettingsForm(workspace, parameters, [section](Settings& settings) { return &(settings.*section); }) {}

void SettingsForm::refresh() {
    Settings settings = workspace_.document.settings();
    if (const Values* values = locate_(settings))
        present(*values, {workspace_.units(), workspace_.world().dimensions});
}

} // namespace corpuscle
