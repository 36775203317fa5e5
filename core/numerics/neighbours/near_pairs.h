#pragma once

#include "core/numerics/neighbours/neighbour_list.h"

namespace corpuscle {

/// Some pairs that are within reach. Each comes twice, once for either of its points as the centre.
struct NearPairs {
    static constexpr std::size_t capacity = 256;
    template <class T>
    using Column = std::array<T, capacity + simdBlock>;

    std::size_t count = 0;
    /// Their rows.
    alignas(64) Column<std::uint64_t> centre, other;
    /// How far the centre is from the other, and which way.
    alignas(64) Column<double> distance;
    alignas(64) std::array<Column<double>, 3> apart;
};

/// One thread gets all pairs of a centre, in an order that follows from the positions alone. Where a batch
/// ends does not, so a sum must take one term after the other if it is to have the same bits every time.
void forEachBatch(NeighbourList& list, const NeighbourList::Request& request,
                  const std::function<void(NearPairs&)>& visit);

/// Adds `apart` times a factor for each pair to the vector of its centre, in that way.
void addAlongPairs(const NearPairs& pairs, const double* factor, const Vectors& sums);
/// The same for a number.
void addOverPairs(const NearPairs& pairs, const double* term, std::span<double> sums);

} // namespace corpuscle
