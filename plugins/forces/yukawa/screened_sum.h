#pragma once

#include "core/numerics/pair_law.h"
#include "plugins/forces/yukawa/neighbour_blocks.h"

#include <stop_token>

namespace corpuscle {

/// Uᵢⱼ = strength · exp(−r/range) / r, with r softened as `geometry` says. In its periodic box, either the
/// nearest image acts or all within reach, a particle's own too.
struct ScreenedLaw {
    double strength = 0;
    double range = 1;
    PairLaw geometry;

    /// Beyond this, the exponential is below rounding.
    double reach() const { return 37 * range; }
};

/// Padded columns, in the order of their blocks.
struct ScreenedSources {
    ConstVectors position;
    const double* radius = nullptr;
    /// 1, or 0 for one that feels the force but exerts none.
    const double* weight = nullptr;
    /// Those that share a number other than 0 leave each other alone.
    const double* family = nullptr;
    /// After a request, the sum ends early.
    std::stop_token stop;
    /// If set, a pair is ψᵢψⱼ times as far apart as its positions say. None is below 1.
    const double* psi = nullptr;
};

/// Adds to the forces, and returns the energy. Throws RunError if too many images are within reach.
double addScreenedForces(const ScreenedLaw& law, const ScreenedSources& sources,
                         const NeighbourBlocks& blocks, const Vectors& force);

} // namespace corpuscle
