#pragma once

#include "core/base/units.h"

namespace corpuscle {

/// A unit as programs for molecules spell it, such as "Angstrom ps-1", "amu", "bohr" or "10+3 m". Throws
/// InputError.
Unit parseForeignUnit(const QString& text, Dimension expected);

} // namespace corpuscle
