#pragma once

#include "core/numerics/neighbours/neighbour_list.h"

namespace corpuscle {

/// The search for the neighbours of the points in one cell of a tree.
struct RegionSearch {
    const tree::CellTree& tree;
    const tree::Cell& region;
    /// Only the points whose original rows are among these get lists.
    IndexRange centres;
    double reach;
    Vec3 period;
    /// All lists are delivered in one call. Otherwise long ones come a few at a time.
    bool atOnce;
};

/// The points within reach of the region's box, in rising order. Each is its original row times 2³², plus
/// its row in the tree. They last until this thread's next call.
std::span<const std::uint64_t> candidatesFor(const RegionSearch& search);

/// Grows a buffer so that whole vectors can be stored from any of its first `count` places.
template <class Values>
auto* roomFor(Values& values, std::size_t count) {
    if (values.size() < count + 2 * simdBlock)
        values.resize(count + count / 4 + 2 * simdBlock);
    return values.data();
}

/// The lists may also have some points that are a little beyond the reach.
void searchRegion(const RegionSearch& search,
                  const std::function<void(const NeighbourList::Lists&)>& deliver);

} // namespace corpuscle
