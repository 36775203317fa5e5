#pragma once

#include "core/model/scene/settings.h"
#include "ui/editors/parameter_form.h"

namespace corpuscle {

class Workspace;

/// Finds some values within a scene's settings, or null if they are no longer there.
using Locator = std::function<Values*(Settings&)>;

/// A form that shows some of the document's settings and changes them, undoably.
class SettingsForm : public ParameterForm {
public:
    SettingsForm(Workspace& workspace, const Parameters& parameters, Locator locate);
    SettingsForm(Workspace& workspace, const Parameters& parameters, Values Settings::*section);

private:
    void refresh();

    Workspace& workspace_;
    Locator locate_;
    /// What the next edit is to put among the scene's files.
    QMap<QString, QByteArray> filesRead_;
};

} // namespace corpuscle
