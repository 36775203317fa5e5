#pragma once

#include "ui/editors/value_editors.h"

namespace corpuscle {

/// The fields of a record, set in a little under its label.
ValueEditor recordEditor(const Parameter& parameter, const Commit& commit);

/// A box for the type of a shape, and the fields of that type.
ValueEditor shapeEditor(const Parameter& parameter, const Commit& commit);

} // namespace corpuscle
