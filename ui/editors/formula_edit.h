#pragma once

#include "ui/editors/value_editors.h"

namespace corpuscle {

/// A line for a formula, which underlines a fault and says what it is while the user types.
ValueEditor formulaEditor(const Parameter& parameter, const std::function<void(const QJsonValue&)>& commit);

} // namespace corpuscle
