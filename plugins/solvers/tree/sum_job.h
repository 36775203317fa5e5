#pragma once

#include "core/base/ranks/share.h"
#include "core/numerics/pair_law.h"

namespace corpuscle::tree {

enum class Quantity { Force, Potential };

/// What is summed, over particles in the order of their trees.
struct SumJob {
    PairLaw law;
    Quantity quantity = Quantity::Force;
    Sources sources, targets;
    /// Whether the targets are the sources, so that none acts on itself.
    bool mutual = false;
    /// For each target, the three components of the force, or its potential energy in the first.
    std::array<double*, 3> result{};
    Share share;

    /// Whether the kernels may round to floats. They then work in these units, in which nothing is much
    /// above 1.
    bool floats = false;
    double length = 1;
    std::array<double, maxChannels> strength{1, 1};
    /// Floats cannot resolve a pair that is closer than this share of its leaf's size.
    double resolution = 0;

    /// The columns of `result` that are in use.
    std::span<double* const> results() const {
        return {result.data(), quantity == Quantity::Force ? 3U : 1U};
    }
    /// Which ranks work on which targets.
    Deal deal() const { return {share, targets.size(), 16}; }
};

/// Sets the units, and allows floats if they can meet the tolerance.
void choosePrecision(SumJob& job, double length, double tolerance);

} // namespace corpuscle::tree
