#pragma once

#include "core/numerics/box_grid.h"
#include "core/numerics/neighbours/neighbour_list.h"

#include <optional>

namespace corpuscle {

/// Finds the overlaps of many spheres of similar size through a NeighbourList, which it keeps from call to
/// call. A sphere is given as the box around it.
class NearSpheres {
public:
    using Item = BoxGrid::Item;
    using Pairs = std::vector<std::pair<Item, Item>>;

    /// `period` is 0 along open axes.
    explicit NearSpheres(const Vec3& period) : period_(period) {}

    struct Found {
        /// The lower item comes first in each, and they are in rising order.
        Pairs pairs;
        /// The few that are too large for the list, in rising order. They are in none of the pairs.
        std::vector<Item> large;
    };

    /// Nothing if the spheres are too few or too many, or their sizes too different, for a list to pay. Any
    /// thread may be asked for a sphere, and whether a pair `matters`. Some pairs that do not quite overlap
    /// may be included.
    std::optional<Found> find(std::size_t count, const std::function<Box(Item)>& sphereOf,
                              const std::function<bool(Item, Item)>& matters);

private:
    Vec3 period_;
    double radius_ = 0;
    std::optional<NeighbourList> list_;
};

} // namespace corpuscle
