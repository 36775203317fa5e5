#pragma once

#include "core/numerics/cell_tree.h"

#include <cmath>

namespace corpuscle {

/// The walk that every search of a tree for neighbours begins with.
struct NearCells {
    std::span<const tree::Cell> cells;
    /// The middle and the half sides of the box whose neighbours are wanted.
    Vec3 centre, half;
    double reach = 0;
    /// Distances are taken to the nearest image in this box. It is 0 along open axes.
    Vec3 period;

    /// Visits, in the tree's order, the cells of at most `largestLeaf` points that come within reach.
    template <class Visit>
    void forEach(const Visit& visit, std::size_t index = 0) const {
        const tree::Cell& cell = cells[index];
        double squaredGap = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            double apart = cell.centre[axis] - centre[axis];
            if (std::abs(apart) > period[axis] / 2 && period[axis] != 0)
                apart -= period[axis] * std::nearbyint(apart / period[axis]);
            const double gap = std::max(0.0, std::abs(apart) - cell.half[axis] - half[axis]);
            squaredGap += gap * gap;
        }
        if (squaredGap > reach * reach)
            return;
        if (cell.count() <= tree::largestLeaf)
            return visit(cell);
        forEach(visit, cell.child);
        forEach(visit, cell.child + 1);
    }
};

} // namespace corpuscle
