#pragma once

#include "core/base/display_units.h"
#include "core/model/parameters/parameter.h"
#include "core/model/species/species.h"

class QWidget;

namespace corpuscle {

/// How a scene wants its values shown.
struct Presentation {
    UnitSystem units = UnitSystem::Si;
    std::size_t dimensions = 3;
    Catalogue catalogue;
    /// A size of any dimension that makes a difference in the scene; null if none is known.
    std::function<double(Dimension)> telling;
    /// Those that the form's formulas may use.
    Values constants;
};

/// The widget for one parameter. Null, as a value or as a vector's component, means "mixed" on the way in and
/// "unchanged" on the way out.
struct ValueEditor {
    QWidget* widget = nullptr;
    std::function<void(const QJsonValue&, const Presentation&)> present;
    /// It needs the whole width of a form, below its label.
    bool wide = false;
    bool labelled = false;
};

/// `commit` receives checked values.
ValueEditor makeEditor(const Parameter& parameter, const std::function<void(const QJsonValue&)>& commit);

/// `former`, with what an editor has committed in its place.
QJsonValue merged(const QJsonValue& former, const QJsonValue& committed);

} // namespace corpuscle
