#pragma once

#include "core/numerics/box_grid.h"

#include <cstdint>

namespace corpuscle {

/// Points in an order in which each block of them lies close together, and the pairs of blocks that come
/// within some reach of each other. A short-range law can then take whole blocks at a time.
struct NeighbourBlocks {
    static constexpr std::size_t blockSize = 8 * simdBlock;

    /// Of the points at `rows`. `period` is 0 along open axes.
    NeighbourBlocks(const ConstVectors& position, std::vector<std::uint32_t> rows, double reach,
                    std::size_t dimensions, const Vec3& period);

    /// The rows, block by block.
    std::vector<std::uint32_t> order;
    /// Around each block, and wider by half the reach on every side.
    std::vector<Box> boxes;
    /// The lower block first. Each is also paired with itself.
    std::vector<std::array<std::uint32_t, 2>> pairs;
};

} // namespace corpuscle
