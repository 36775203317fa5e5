#pragma once

#include "plugins/solvers/tree/expansion.h"
#include "plugins/solvers/tree/group.h"
#include "plugins/solvers/tree/sum_job.h"

// Turns multipoles into locals, for a whole group of targets at once.

namespace corpuscle::tree {

/// The multipoles of one channel.
struct Multipoles {
    const CellTree& tree;
    std::size_t channel = 0;
    /// The greatest degree of a multipole's term and a local's together: 5, 7 (always in floats) or 8 (always
    /// in doubles).
    std::size_t order = 0;
    bool harmonic = false;
    /// The kept terms, cell after cell, in the job's units and in its precision.
    const float* floats = nullptr;
    const double* doubles = nullptr;
};

/// `locals[term][member]`
using GroupLocals = std::array<Group::Column, mostTerms>;

void sumFarField(const SumJob& job, const Multipoles& multipoles, const Group& group,
                 std::span<const Encounter> far, GroupLocals& locals);

} // namespace corpuscle::tree
