#pragma once

#include "core/numerics/expression.h"

namespace corpuscle {

/// Rewrites formulas so that each product has one factor that depends on nothing but the `common` input. A
/// Program works that out once for all sets of values. The results change by rounding only.
void gatherCommonFactors(Expression& expression, std::span<Expression::Node> nodes, std::size_t common);

} // namespace corpuscle
