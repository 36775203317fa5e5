#include "ui/editors/settings_form.h"

#include "core/base/text.h"
#include "core/run/edits/surroundings.h"
#include "ui/common/workspace.h"

namespace corpuscle {

SettingsForm::SettingsForm(Workspace& workspace, const Parameters& parameters, Locator locate)
    : ParameterForm(parameters), workspace_(workspace), locate_(std::move(locate)) {
    Document& document = workspace.document;
    const auto textFor = [](const Parameter& parameter) {
        return Text::tr("Change “%1”").arg(parameter.label);
    };
    connect(this, &ParameterForm::edited, this,
            [this, &document, textFor](const Parameter& parameter, const QJsonValue& value) {
                const Edit edit = [find = locate_, parameter, value,
                                   files = std::exchange(filesRead_, {})](Scene& scene) {
                    scene.settings.files.insert(files);
                    if (Values* values = find(scene.settings))
                        values->set(parameter.key,
                                    parameter.read(merged(values->json().value(parameter.key), value)));
                };
                if (document.inGesture())
                    document.updateGesture(edit);
                else
                    document.edit(textFor(parameter), edit);
                refresh();
            });
    connect(this, &ParameterForm::fileRead, this,
            [this](const QString& name, const QByteArray& content) { filesRead_.insert(name, content); });
    connect(this, &ParameterForm::slideBegan, this,
            [&document, textFor](const Parameter& parameter) { document.beginGesture(textFor(parameter)); });
    connect(this, &ParameterForm::slideEnded, &document, &Document::endGesture);
    connect(&workspace.document, &Document::settingsChanged, this, &SettingsForm::refresh);
    refresh();
}

SettingsForm::SettingsForm(Workspace& workspace, const Parameters& parameters, Values Settings::*section)
    : SettingsForm(workspace, parameters, [section](Settings& settings) { return &(settings.*section); }) {}

void SettingsForm::refresh() {
    Settings settings = workspace_.document.settings();
    // A step that follows the scene is shown as what it is.
    if (stepFollowsScene(settings))
        settings.integrator.values.set("dt", stepOf(settings));
    Presentation how = workspace_.presentation();
    how.telling = [this](Dimension dimension) {
        return tellingSize(dimension, surroundingsOf(workspace_.document.settings()));
    };
    if (const Values* values = locate_(settings))
        present(*values, how);
}

} // namespace corpuscle
