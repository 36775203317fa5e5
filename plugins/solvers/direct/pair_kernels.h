#pragma once

#include "core/base/index_range.h"
#include "core/numerics/pair_law.h"

// The inner loops of every inverse-square sum. They add to padded columns, and use one thread. A range
// begins on a block, and ends on a block or at the last particle.

namespace corpuscle {

/// Each pair of a row and a column once, with equal and opposite forces. The ranges are equal or disjoint.
void addMutualForces(const PairLaw& law, const Sources& sources, IndexRange rows, IndexRange columns,
                     const Vectors& force);

/// The force of all sources on some targets. If `targets` is `sources` itself, none acts on itself.
void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, IndexRange range,
                 const Vectors& force);

/// The potential energy of some targets. If `targets` is `sources` itself, each sees only those before it.
void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets, IndexRange range,
                     std::span<double> energy);

} // namespace corpuscle
