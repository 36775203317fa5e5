#pragma once

#include "core/base/vectors.h"
#include "plugins/integrators/collocation.h"

// The loops of Gauss's method over its stages, which are laid out as Dynamics::Layout says.

namespace corpuscle::gauss {

/// A copy of the variables, or of their slopes, for each stage.
using Stages = std::array<AlignedDoubles, Collocation::stages>;

/// Moves the positions of a stage by what the earlier stages' forces have changed in this round, as Gauss and
/// Seidel would. `weights` are h² (A²)ᵢⱼ. `before` holds the forces of the last round, and gets this stage's.
void anticipate(AlignedDoubles& values, std::size_t stage, const Stages& slopes, Stages& before,
                const double* weights, std::span<const double> inverseInertia, std::size_t stride);

/// Adds to the velocities in `slopes` what the momenta have gained. Returns the largest change of a velocity,
/// as a share of the largest velocity. Where `overStep` is not 0, a change of position times that counts too.
double carryMomenta(Stages& slopes, const Stages& now, const Stages& before,
                    std::span<const double> inverseInertia, std::size_t stride, double overStep);

/// end + carry = start + carry + Σ weights · slopes, with nothing lost in the additions.
void sumStages(AlignedDoubles& end, AlignedDoubles& carry, const AlignedDoubles& start, const Stages& slopes,
               const double* weights);

} // namespace corpuscle::gauss
