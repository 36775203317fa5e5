#include "core/numerics/neighbours/near_cells.h"
#include "core/numerics/neighbours/region_search.h"

#include <bit>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/neighbours/region_candidates.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/neighbours/points-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

struct Keys {
    std::vector<std::uint64_t> keys, spareKeys;
    std::size_t found = 0;

    /// Adds the keys of the cell's points that come within reach of the region's box.
    void gather(const RegionSearch& task, const tree::Cell& cell) {
        const tree::Cell& region = task.region;
        const double limit = 1.001 * task.reach * task.reach;
        const Tag d;
        const tree::PointColumns points = task.tree.points();
        const Periods periods(task.period);
        std::uint64_t* to = roomFor(keys, found + cell.count());
        std::size_t count = found;
        for (std::size_t i = cell.begin; i < cell.end; i += lanesOf<double>) {
            const auto outside = [&](std::size_t axis) HWY_ATTR {
                const Doubles apart = LoadU(d, points[axis] + i) - all(region.centre[axis]);
                return Max(Abs(periods.nearest(apart, axis)) - all(region.half[axis]), all(0));
            };
            const Lanes3 beyond{outside(0), outside(1), outside(2)};
            const auto kept =
                And(FirstN(d, std::min(cell.end - i, lanesOf<double>)), dot(beyond, beyond) <= all(limit));
            // A whole number that is added to 2⁵² lies in the low bits.
            const Words key = Or(hn::ShiftLeft<32>(bitsOf(LoadU(d, points[3] + i) + all(0x1p52))),
                                 bitsOf(indicesFrom(i) + all(0x1p52)) - bitsOf(all(0x1p52)));
            StoreU(bitsOf(packed(BitCast(d, key), kept)), WordTag(), to + count);
            count += CountTrue(d, kept);
        }
        found = count;
    }

    /// A radix sort, from the lowest digit.
    void sort(std::size_t rows) {
        constexpr unsigned mostBits = 10;
        const auto bits = static_cast<unsigned>(std::bit_width(rows));
        const unsigned passes = (bits + mostBits - 1) / mostBits, digit = (bits + passes - 1) / passes;
        const std::uint64_t mask = (1U << digit) - 1;
        for (unsigned shift = 32; shift < 32 + bits; shift += digit) {
            const std::span unsorted(keys.data(), found);
            std::uint64_t* sorted = roomFor(spareKeys, found);
            std::array<std::uint32_t, 1U << mostBits> places;
            std::fill_n(places.begin(), mask + 1, 0);
            for (const std::uint64_t key : unsorted)
                ++places[key >> shift & mask];
            std::exclusive_scan(places.begin(), places.begin() + mask + 1, places.begin(), 0U);
            for (const std::uint64_t key : unsorted)
                sorted[places[key >> shift & mask]++] = key;
            std::swap(keys, spareKeys);
        }
    }
};

} // namespace

std::span<const std::uint64_t> findCandidates(const RegionSearch& search) {
    thread_local Keys near;
    near.found = 0;
    const NearCells cells{search.tree.cells(), search.region.centre, search.region.half, 1.001 * search.reach,
                          search.period};
    cells.forEach([&](const tree::Cell& cell) HWY_ATTR { near.gather(search, cell); });
    near.sort(search.tree.cells()[0].count());
    return {near.keys.data(), near.found};
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(findCandidates);

std::span<const std::uint64_t> candidatesFor(const RegionSearch& search) {
    return HWY_DYNAMIC_DISPATCH(findCandidates)(search);
}

} // namespace corpuscle
#endif
