#include "core/numerics/neighbours/near_pairs.h"

#include "core/base/cancellation.h"

#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/neighbours/near_pairs.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/neighbours/points-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

void forEachBatch(const Neighbourhoods& near, const std::function<void(NearPairs&)>& visit) {
    constexpr std::size_t lanes = lanesOf<double>;
    const Tag d;
    const Periods periods(near.period);
    const double* points = near.points;
    const Doubles limit = all(near.reach * near.reach);
    NearPairs pairs;
    const auto deliver = [&](std::size_t count) HWY_ATTR {
        throwIfCancelled();
        for (std::size_t k = 0; k < count; k += lanes)
            Store(Sqrt(Load(d, &pairs.distance[k])), d, &pairs.distance[k]);
        pairs.count = count;
        visit(pairs);
    };

    std::size_t filled = 0;
    for (std::size_t index = 0; index < near.centres.size(); ++index) {
        const double* own = points + near.centres[index];
        const Lanes3 centre{all(own[0]), all(own[1]), all(own[2])};
        const Words row = hn::ShiftRight<32>(bitsOf(all(own[3])));
        for (std::size_t k = near.starts[index], end = near.starts[index + 1]; k < end; k += lanes) {
            const std::uint32_t* entries = near.entries + k;
            const auto [x, y, z, tag] = fourAt([&](std::size_t lane) { return points + entries[lane]; });
            const Lanes3 apart = periods.nearest(centre - Lanes3{x, y, z});
            const Doubles squared = dot(apart, apart);
            const auto kept = And(FirstN(d, std::min(end - k, lanes)), squared < limit);
            StoreU(packed(apart.x, kept), d, &pairs.apart[0][filled]);
            StoreU(packed(apart.y, kept), d, &pairs.apart[1][filled]);
            StoreU(packed(apart.z, kept), d, &pairs.apart[2][filled]);
            StoreU(packed(squared, kept), d, &pairs.distance[filled]);
            StoreU(hn::ShiftRight<32>(bitsOf(packed(tag, kept))), WordTag(), &pairs.other[filled]);
            StoreU(row, WordTag(), &pairs.centre[filled]);
            filled += CountTrue(d, kept);
            if (filled + lanes > NearPairs::capacity)
                deliver(std::exchange(filled, 0));
        }
    }
    if (filled > 0)
        deliver(filled);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(forEachBatch);

void forEachBatch(NeighbourList& list, const NeighbourList::Request& request,
                  const std::function<void(NearPairs&)>& visit) {
    list.forEach(request, [&](const Neighbourhoods& near) {
        HWY_DYNAMIC_DISPATCH(forEachBatch)(near, visit);
    });
}

void addAlongPairs(const NearPairs& pairs, const double* factor, const Vectors& sums) {
    for (std::size_t k = 0; k < pairs.count;) {
        const std::size_t centre = pairs.centre[k];
        double x = sums[0][centre], y = sums[1][centre], z = sums[2][centre];
        for (; k < pairs.count && pairs.centre[k] == centre; ++k) {
            x += pairs.apart[0][k] * factor[k];
            y += pairs.apart[1][k] * factor[k];
            z += pairs.apart[2][k] * factor[k];
        }
        setVectorAt(sums, centre, {x, y, z});
    }
}

void addOverPairs(const NearPairs& pairs, const double* term, std::span<double> sums) {
    for (std::size_t k = 0; k < pairs.count;) {
        const std::size_t centre = pairs.centre[k];
        double sum = sums[centre];
        for (; k < pairs.count && pairs.centre[k] == centre; ++k)
            sum += term[k];
        sums[centre] = sum;
    }
}

} // namespace corpuscle
#endif
