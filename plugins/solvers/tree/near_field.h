#pragma once

#include "core/numerics/cell_tree.h"
#include "plugins/solvers/tree/sum_job.h"

namespace corpuscle::tree {

/// A run of sources, or of their images.
struct Patch {
    std::uint32_t begin = 0, end = 0;
    Vec3 shift{};
};

/// Appends it, or joins it to the last.
inline void addPatch(std::vector<Patch>& patches, const Cell& cell, const Vec3& shift = {}) {
    if (!patches.empty() && patches.back().end == cell.begin && patches.back().shift == shift)
        patches.back().end = cell.end;
    else
        patches.push_back({cell.begin, cell.end, shift});
}

/// Sums the sources pair by pair on the targets of `cell`, which are at most `largestLeaf`. Returns whether
/// those were among the sources.
///
/// With `smooth`, only pairs within the job's unit of length count, and that polynomial in 2r² − 1, highest
/// power first, is taken from the 1/r³ or 1/r of each.
bool addNearField(const SumJob& job, const Cell& cell, std::span<const Patch> patches,
                  std::span<const double> smooth = {});

} // namespace corpuscle::tree
