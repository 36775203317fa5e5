// The candidates of a whole region are sorted by row once. Those of each leaf, and then of each centre, are
// sifted from them in that order, in floats.

#include "core/numerics/neighbours/region_search.h"

#include "core/base/cancellation.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/neighbours/region_search.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/neighbours/points-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

using Floats = VectorOf<float>;
constexpr std::size_t width = lanesOf<float>;

/// x, y and z about the region's centre, in units that keep them below 1, and the offset of each point.
struct Candidates {
    std::size_t count = 0;
    std::array<std::vector<float>, 3> place;
    std::vector<std::uint32_t> offset;

    void reserve(std::size_t most) {
        for (std::vector<float>& column : place)
            roomFor(column, most);
        roomFor(offset, most);
    }
};

struct Scratch {
    Candidates ofRegion, ofLeaf;
    std::vector<std::uint32_t> entries;
    NeighbourList::Lists lists;
};

class Search {
public:
    Search(const RegionSearch& task, Scratch& scratch,
           const std::function<void(const NeighbourList::Lists&)>& deliver)
        : task_(task),
          scratch_(scratch),
          deliver_(deliver),
          points_(task.tree.points()),
          scale_(1 / (largestComponent(task.region.half) + task.reach)) {
        // The margin covers the rounding of floats. If all are neighbours, all lie at 0.
        const double reach = (scale_ != 0 ? task.reach * scale_ : 0) + 4e-6;
        limit_ = static_cast<float>(reach * reach);
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (2.01 * (task.region.half[axis] + task.reach) > task.period[axis])
                period_[axis] = task.period[axis] * scale_;
    }

    void run() {
        clearLists();
        if (!hasCentres(task_.region))
            return flush();
        const std::span keys = candidatesFor(task_);
        Candidates& near = scratch_.ofRegion;
        near.reserve(near.count = keys.size());
        scratch_.ofLeaf.reserve(keys.size());
        for (std::size_t k = 0; k < keys.size(); ++k) {
            const auto row = static_cast<std::uint32_t>(keys[k]);
            const Vec3 place = local(vectorAt(points_, row));
            near.place[0][k] = static_cast<float>(place[0]);
            near.place[1][k] = static_cast<float>(place[1]);
            near.place[2][k] = static_cast<float>(place[2]);
            near.offset[k] = row * Neighbourhoods::pointSize;
        }
        period_ == Vec3{} ? listLeavesOf<false>(task_.region) : listLeavesOf<true>(task_.region);
        flush();
    }

private:
    bool hasCentres(const tree::Cell& cell) const {
        return std::any_of(points_[3] + cell.begin, points_[3] + cell.end, [this](double row) {
            return task_.centres.contains(static_cast<std::uint32_t>(row));
        });
    }

    HWY_INLINE Vec3 local(const Vec3& position) const {
        const auto along = [&](std::size_t axis) {
            const double apart = position[axis] - task_.region.centre[axis], period = task_.period[axis];
            return (period != 0 ? apart - period * std::nearbyint(apart / period) : apart) * scale_;
        };
        return {along(0), along(1), along(2)};
    }

    /// Hands `keep` each block of candidates, and which of them are within reach of a box or a point.
    template <bool Wraps, bool IsBox, class Keep>
    HWY_INLINE void sift(const Candidates& from, const Vec3& centre, const Vec3& half,
                         const Keep& keep) const {
        const TagOf<float> d;
        const auto lanes = [](const Vec3& v) HWY_ATTR {
            return std::array{all<float>(v[0]), all<float>(v[1]), all<float>(v[2])};
        };
        const auto middle = lanes(centre), extent = lanes(half), period = lanes(period_),
                   inverse = lanes(Wraps ? Periods::inverseOf(period_) : Vec3{});
        const std::array<const float*, 3> place{from.place[0].data(), from.place[1].data(),
                                                from.place[2].data()};
        const Floats limit = Set(d, limit_);
        const auto within = [&](std::size_t k) HWY_ATTR {
            const auto along = [&](std::size_t axis) HWY_ATTR {
                Floats apart = LoadU(d, place[axis] + k) - middle[axis];
                if constexpr (Wraps)
                    apart = NegMulAdd(Round(apart * inverse[axis]), period[axis], apart);
                return IsBox ? Max(Abs(apart) - extent[axis], Zero(d)) : apart;
            };
            const Floats x = along(0), y = along(1), z = along(2);
            return Not(MulAdd(z, z, MulAdd(y, y, x * x)) > limit);
        };
        std::size_t k = 0;
        const std::size_t count = from.count;
        for (; k + width < count; k += width)
            keep(k, within(k));
        keep(k, And(within(k), FirstN(d, count - k)));
    }

    template <bool Wraps>
    void listLeavesOf(const tree::Cell& cell) {
        if (!hasCentres(cell))
            return;
        if (cell.child != 0) {
            listLeavesOf<Wraps>(task_.tree.cells()[cell.child]);
            return listLeavesOf<Wraps>(task_.tree.cells()[cell.child + 1]);
        }
        const TagOf<float> d;
        const TagOf<std::uint32_t> whole;
        const Candidates& from = scratch_.ofRegion;
        Candidates& near = scratch_.ofLeaf;
        std::size_t count = 0;
        const std::array<const float*, 3> source{from.place[0].data(), from.place[1].data(),
                                                 from.place[2].data()};
        const std::array target{near.place[0].data(), near.place[1].data(), near.place[2].data()};
        const std::uint32_t* offset = from.offset.data();
        std::uint32_t* nearOffset = near.offset.data();
        sift<Wraps, true>(from, local(cell.centre), cell.half * scale_,
                          [&](std::size_t k, auto kept) HWY_ATTR {
#pragma GCC unroll 3
                              for (std::size_t axis = 0; axis < 3; ++axis)
                                  StoreU(packed(LoadU(d, source[axis] + k), kept), d, target[axis] + count);
                              StoreU(BitCast(whole, packed(BitCast(d, LoadU(whole, offset + k)), kept)),
                                     whole, nearOffset + count);
                              count += CountTrue(d, kept);
                          });
        near.count = count;
        for (std::uint32_t row = cell.begin; row < cell.end; ++row)
            if (task_.centres.contains(task_.tree.originalRow(row)))
                listNeighboursOf<Wraps>(row);
    }

    template <bool Wraps>
    HWY_INLINE void listNeighboursOf(std::uint32_t row) {
        constexpr std::size_t manyEntries = 1 << 15;
        const TagOf<float> d;
        const TagOf<std::uint32_t> whole;
        NeighbourList::Lists& lists = scratch_.lists;
        const std::uint32_t own = row * Neighbourhoods::pointSize, *offset = scratch_.ofLeaf.offset.data();
        std::size_t count = lists.starts.back();
        std::uint32_t* entries = roomFor(scratch_.entries, count + scratch_.ofLeaf.count);
        sift<Wraps, false>(
            scratch_.ofLeaf, local(vectorAt(points_, row)), {}, [&](std::size_t k, auto within) HWY_ATTR {
                const auto other = LoadU(whole, offset + k);
                const auto kept = And(within, RebindMask(d, other != Set(whole, own)));
                StoreU(BitCast(whole, packed(BitCast(d, other), kept)), whole, entries + count);
                count += CountTrue(d, kept);
            });
        longest_ = std::max(longest_, count - lists.starts.back());
        lists.centres.push_back(own);
        lists.starts.push_back(static_cast<std::uint32_t>(count));
        if (!task_.atOnce && count > manyEntries && lists.centres.size() % simdBlock == 0)
            flush();
    }

    void flush() {
        throwIfCancelled();
        NeighbourList::Lists& lists = scratch_.lists;
        lists.entries.assign(scratch_.entries.begin(), scratch_.entries.begin() + lists.starts.back());
        lists.entries.resize(lists.entries.size() + longest_ + simdBlock);
        deliver_(lists);
        clearLists();
    }

    void clearLists() {
        scratch_.lists.centres.clear();
        scratch_.lists.starts.assign(1, 0);
        longest_ = 0;
    }

    const RegionSearch& task_;
    Scratch& scratch_;
    const std::function<void(const NeighbourList::Lists&)>& deliver_;
    const tree::PointColumns points_;
    double scale_;
    /// The squared reach in local units, and the period along the axes on which it matters.
    float limit_ = 0;
    Vec3 period_;
    std::size_t longest_ = 0;
};

} // namespace

void searchRegion(const RegionSearch& search,
                  const std::function<void(const NeighbourList::Lists&)>& deliver) {
    thread_local Scratch scratch;
    Search(search, scratch, deliver).run();
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(searchRegion);

void searchRegion(const RegionSearch& search,
                  const std::function<void(const NeighbourList::Lists&)>& deliver) {
    HWY_DYNAMIC_DISPATCH(searchRegion)(search, deliver);
}

} // namespace corpuscle
#endif
