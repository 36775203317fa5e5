#pragma once

#include "core/numerics/expression.h"

namespace corpuscle {

/// The formula with each u/|u| in it written as sign(u), and each u/√(u² + w² + …) as 0 where the root is 0.
/// That gives sliding friction a value at rest, and an edge there. Only a u that depends on one of these
/// inputs counts.
Expression::Node withDirectionsAtRest(Expression& expression, Expression::Node formula,
                                      std::span<const std::size_t> velocities);

} // namespace corpuscle
