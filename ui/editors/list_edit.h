#pragma once

#include "ui/editors/value_editors.h"

namespace corpuscle {

/// A line for each row of a list, buttons that add and remove one, and one editor for the row that is chosen.
/// So a list of any length takes the same few widgets. A new link takes the selected particles.
ValueEditor listEditor(const Parameter& parameter, const Commit& commit);

} // namespace corpuscle
