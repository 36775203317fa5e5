#include "core/api/laws/acting_pairs.h"

#include <utility>

namespace corpuscle {
namespace {

template <class T>
bool allZero(std::span<const T> values) {
    T any = 0;
#pragma omp simd reduction(| : any)
    for (std::size_t i = 0; i < values.size(); ++i)
        any |= values[i];
    return any == 0;
}

} // namespace

ActingPairs::ActingPairs(const Bodies& bodies)
    : bodies_(bodies), all_(allZero(bodies.tracer) && allZero(bodies.brood)) {}

void ActingPairs::select(NearPairs& pairs) const {
    if (all_)
        return;
    const std::size_t found = std::exchange(pairs.count, 0);
    for (std::size_t k = 0; k < found; ++k) {
        const std::size_t i = pairs.centre[k], j = pairs.other[k];
        if (i == j ? bodies_.tracer[i] != 0 : !bodies_.interact(i, j))
            continue;
        pairs.centre[pairs.count] = i;
        pairs.other[pairs.count] = j;
        pairs.distance[pairs.count] = pairs.distance[k];
        for (auto& axis : pairs.apart)
            axis[pairs.count] = axis[k];
        ++pairs.count;
    }
}

void ActingPairs::addForces(const NearPairs& pairs, double* push, const Vectors& force,
                            const Vectors& withheld) const {
    if (!all_) {
        NearPairs::Column<double> ofTracers;
        for (std::size_t k = 0; k < pairs.count; ++k)
            ofTracers[k] = bodies_.tracer[pairs.other[k]] != 0 ? std::exchange(push[k], 0) : 0;
        if (!withheld[0].empty())
            addAlongPairs(pairs, ofTracers.data(), withheld);
    }
    addAlongPairs(pairs, push, force);
}

} // namespace corpuscle
