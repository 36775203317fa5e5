#pragma once

#include "ui/common/presentation.h"

class QWidget;

namespace corpuscle {

/// Receives the checked values of an editor.
using Commit = std::function<void(const QJsonValue&)>;

/// The widget for one parameter. Null, as a value or as a vector's component, means "mixed" on the way in and
/// "unchanged" on the way out.
struct ValueEditor {
    QWidget* widget = nullptr;
    std::function<void(const QJsonValue&, const Presentation&)> present;
    /// It needs the whole width of a form, below its label.
    bool wide = false;
    bool labelled = false;
};

ValueEditor makeEditor(const Parameter& parameter, const Commit& commit);

/// `former`, with what an editor has committed in its place.
QJsonValue merged(const QJsonValue& former, const QJsonValue& committed);

} // namespace corpuscle
