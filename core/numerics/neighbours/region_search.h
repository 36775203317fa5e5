#pragma once

#include "core/numerics/neighbours/neighbour_list.h"

namespace corpuscle {

/// The search for the neighbours of the points in one cell of a tree.
struct RegionSearch {
    const tree::CellTree& tree;
    const tree::Cell& region;
    /// Only the points whose original rows are below this get lists.
    std::size_t centres;
    double reach;
    Vec3 period;
    /// All lists are delivered in one call. Otherwise long ones come a few at a time.
    bool atOnce;
};

/// The lists may also have some points that are a little beyond the reach.
void searchRegion(const RegionSearch& search,
                  const std::function<void(const NeighbourList::Lists&)>& deliver);

} // namespace corpuscle
