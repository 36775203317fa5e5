#pragma once

#include "core/numerics/expression.h"

namespace corpuscle {

/// `values[k]` holds what step k gave for one set of inputs. If a step overflowed, this works them all
/// out again with exponents of any size, so that exp(x) / (1 + exp(x)) is 1 for a large x. Returns
/// whether it did.
bool redoIfOverflowed(std::span<const Expression::Step> steps, double* values);

} // namespace corpuscle
