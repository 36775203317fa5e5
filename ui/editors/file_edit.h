#pragma once

#include "ui/editors/value_editors.h"

namespace corpuscle {

/// A button that shows the name of a file, and asks for another. Its form hears of the content first.
ValueEditor fileEditor(const Parameter& parameter, const Commit& commit);

} // namespace corpuscle
