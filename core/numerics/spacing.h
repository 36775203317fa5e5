#pragma once

#include "core/base/vectors.h"

#include <numeric>

namespace corpuscle {

/// The distance between neighbours if the points filled a cube, or a square, of the same mean distance from
/// the middle.
inline double meanSpacing(const ConstVectors& position, std::size_t dimensions) {
    const auto count = static_cast<double>(position[0].size()), axes = static_cast<double>(dimensions);
    double deviation = 0;
    for (const std::span<const double> axis : position) {
        const double mean = std::accumulate(axis.begin(), axis.end(), 0.0) / count;
        for (const double x : axis)
            deviation += std::abs(x - mean);
    }
    return 4 * deviation / (count * axes) / std::pow(count, 1 / axes);
}

} // namespace corpuscle
