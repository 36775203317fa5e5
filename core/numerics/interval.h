#pragma once

#include "core/numerics/expression.h"

#include <algorithm>
#include <cmath>

namespace corpuscle {

/// All numbers from `low` to `high`. Rounding is not directed: the ends are what the same operations give
/// for single numbers.
struct Interval {
    double low = 0, high = 0;

    double width() const { return high - low; }
    bool holds(double x) const { return low <= x && x <= high; }
    /// The least and the greatest size of its members.
    Interval sizes() const {
        return {holds(0) ? 0 : std::min(std::abs(low), std::abs(high)),
                std::max(std::abs(low), std::abs(high))};
    }
};

/// Bounds on what one step gives for operands within these bounds (Moore, Interval Analysis, 1966).
Interval boundsOf(const Expression::Step& step, const Interval& a, const Interval& b, const Interval& c);

/// How much of its own scale a step's function passes through: above 1, a few samples could miss a peak or a
/// wave.
double steepnessOf(const Expression::Step& step, const Interval& a, const Interval& b);
/// Whether steepnessOf() can be other than 0.
bool canBeSteep(const Expression::Step& step);

} // namespace corpuscle
