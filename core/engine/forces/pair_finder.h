#pragma once

#include "core/base/vectors.h"

namespace corpuscle {

/// Finds the few pairs within a reach that is far shorter than the spacing of the points. It hashes cells of
/// space, so it sorts nothing, and takes a few operations for each point.
class PairFinder {
public:
    using Pair = std::array<std::size_t, 2>;

    /// Every pair of `sources`, and of one of them with one of `others`, that is within `reach`, and some
    /// that are farther apart. The first of each is a source. They last until the next call.
    std::span<const Pair> find(const ConstVectors& position, std::span<const std::uint32_t> sources,
                               std::span<const std::uint32_t> others, double reach, double spacing,
                               const Vec3& period);

private:
    struct Entry {
        std::uint64_t cell;
        std::uint32_t row;
        /// The entry before it in its bucket, counted from 1.
        std::uint32_t previous;
    };

    void look(std::uint64_t cell, std::uint32_t row);
    void enter(std::uint64_t cell, std::uint32_t row);

    /// The last entry of each, by the high bits of a cell.
    std::vector<std::uint32_t> buckets_;
    int shift_ = 0;
    /// Only the first `count_` are in use.
    std::vector<Entry> entries_;
    std::uint32_t count_ = 0;
    std::vector<Pair> pairs_;
};

} // namespace corpuscle
