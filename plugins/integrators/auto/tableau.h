#pragma once

#include "core/api/integrator.h"

// The loops of extrapolation over all variables.

namespace corpuscle {

/// Puts `first` into Neville's tableau, whose latest `row` it replaces by one that is an entry longer. With
/// `start`, the new entry is `first` − `start`. There is a weight for each entry of the old row.
void extendTableau(std::span<AlignedDoubles> row, std::span<const double> weights, const double* first,
                   const double* start);

/// What a step may err by.
struct Allowance {
    double step = 0, tolerance = 0;
    /// The share of a variable that is rounding.
    double noise = 0;
    /// For each particle, the share of its velocity that damping renews in the step; null if there is none.
    const double* renewed = nullptr;
    /// A velocity that moves a particle by less than this share of its position in the step does not count.
    double standstill = 0;
};

/// The worst particle's error as a share of what it may have: the tolerance times its own change in this
/// step, so that over an orbit the errors add up to the tolerance times the orbit's size. `best` and `worse`
/// are two estimates of the change from `start`.
double largestError(const Dynamics::Layout& layout, const AlignedDoubles& start, const AlignedDoubles& best,
                    const AlignedDoubles& worse, const Allowance& allowance);

/// target = a + factor·b. It may be one of them.
void setToSum(AlignedDoubles& target, const AlignedDoubles& a, double factor, const AlignedDoubles& b);

} // namespace corpuscle
