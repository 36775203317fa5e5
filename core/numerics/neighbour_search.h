#pragma once

#include "core/base/vectors.h"

#include <functional>
#include <stop_token>

namespace corpuscle {

/// Some of those that lie near one point.
struct Neighbours {
    static constexpr std::size_t capacity = 256;

    std::uint32_t centre = 0;
    std::size_t count = 0;
    /// Their rows, and how far the centre is from each, and which way.
    std::array<double, capacity + simdBlock> row, distance;
    std::array<std::array<double, capacity + simdBlock>, 3> apart;
};

/// Visits the other points within `reach` of each, on all threads. In a periodic box those are all the images
/// within a finite reach, its own too, or else the nearest ones. One thread makes all the visits for one
/// centre, in an order that follows from the positions alone. `period` is 0 along open axes. After a request
/// to `stop`, it leaves the rest out.
void forEachNeighbourhood(const ConstVectors& position, double reach, const Vec3& period,
                          const std::stop_token& stop, const std::function<void(Neighbours&)>& visit);

} // namespace corpuscle
