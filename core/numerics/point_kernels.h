#pragma once

#include "core/base/vectors.h"

// The inner loops of building a tree.

namespace corpuscle::tree {

/// x, y, z, and one more column that goes wherever they go.
using PointColumns = std::array<double*, 4>;

struct Extent {
    Vec3 low, high, mean;
};

Extent extentOf(const PointColumns& points, std::size_t begin, std::size_t end);

/// Moves the points that lie below `pivot` to the front, and returns where the others begin. It overwrites
/// the same rows of `scratch`.
std::size_t partition(const PointColumns& points, const PointColumns& scratch, std::size_t begin,
                      std::size_t end, std::size_t axis, double pivot);

} // namespace corpuscle::tree
