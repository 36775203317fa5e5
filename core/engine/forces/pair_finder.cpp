#include "core/engine/forces/pair_finder.h"

#include "core/base/periodic.h"

#include <bit>
#include <optional>
#include <utility>

namespace corpuscle {
namespace {

/// Numbers the cells of space, which fit a whole number of times into half a period.
class Cells {
public:
    Cells(double side, const Vec3& period) : period_(period) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            scale_[axis] =
                period[axis] != 0 ? std::floor(period[axis] / (2 * side)) * 2 / period[axis] : 1 / side;
    }

    std::uint64_t at(const Vec3& point) const {
        return along(0, point[0]) + along(1, point[1]) + along(2, point[2]);
    }

    /// One axis's part of that.
    std::uint64_t along(std::size_t axis, double x) const {
        const double index = wrapped(x, period_[axis]) * scale_[axis];
        return std::abs(index) < mostIndex ? hashed(axis, static_cast<std::int64_t>(index)) : 0;
    }

    /// The cell of a point that is farther than `reach` from all its faces. It is the quick way for most.
    std::optional<std::uint64_t> wellWithin(const Vec3& point, double reach) const {
        std::uint64_t cell = 0;
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double index = wrapped(point[axis], period_[axis]) * scale_[axis];
            if (!(std::abs(index) < mostIndex))
                return std::nullopt;
            const auto whole = static_cast<std::int64_t>(index);
            if (std::abs(std::abs(index - static_cast<double>(whole)) - 0.5) >= 0.5 - reach * scale_[axis])
                return std::nullopt;
            cell += hashed(axis, whole);
        }
        return cell;
    }

private:
    static constexpr double mostIndex = 1e18;

    /// Multiples of large odd numbers spread the cells over the high bits.
    static std::uint64_t hashed(std::size_t axis, std::int64_t index) {
        constexpr std::array<std::uint64_t, 3> spread{0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f,
                                                      0x6a09e667f3bcc909};
        return static_cast<std::uint64_t>(index) * spread[axis];
    }

    Vec3 period_, scale_;
};

} // namespace

inline void PairFinder::look(std::uint64_t cell, std::uint32_t row) {
    for (std::uint32_t k = buckets_[cell >> shift_]; k != 0; k = entries_[k - 1].previous)
        if (entries_[k - 1].cell == cell)
            pairs_.push_back({entries_[k - 1].row, row});
}

inline void PairFinder::enter(std::uint64_t cell, std::uint32_t row) {
    Entry& entry = entries_[count_++];
    entry.cell = cell;
    entry.row = row;
    entry.previous = std::exchange(buckets_[cell >> shift_], count_);
}

/// A source is entered in each cell that its reach touches, which is mostly one, so a point need only look in
/// its own.
std::span<const PairFinder::Pair> PairFinder::find(const ConstVectors& position,
                                                   std::span<const std::uint32_t> sources,
                                                   std::span<const std::uint32_t> others, double reach,
                                                   double spacing, const Vec3& period) {
    // Cells are far wider than the reach, unless they would then hold many points.
    const Cells cells(std::max({4 * reach, std::min(256 * reach, spacing / 8), 1e-9 * spacing}), period);
    buckets_.assign(std::bit_ceil(8 * sources.size() + 2), 0);
    shift_ = 64 - std::countr_zero(buckets_.size());
    entries_.resize(std::max(entries_.size(), sources.size()));
    count_ = 0;
    pairs_.clear();

    for (std::size_t left = sources.size(); const std::uint32_t row : sources) {
        --left;
        const Vec3 point = vectorAt(position, row);
        if (const auto cell = cells.wellWithin(point, reach)) {
            look(*cell, row);
            enter(*cell, row);
            continue;
        }
        look(cells.at(point), row);
        entries_.resize(std::max(entries_.size(), count_ + 8 + left));
        const auto endsAlong = [&](std::size_t axis) {
            return std::array{cells.along(axis, point[axis] - reach), cells.along(axis, point[axis] + reach)};
        };
        const auto distinct = [](const std::array<std::uint64_t, 2>& ends) {
            return std::span(ends.data(), ends[0] == ends[1] ? 1 : 2);
        };
        const std::array ends{endsAlong(0), endsAlong(1), endsAlong(2)};
        for (const std::uint64_t x : distinct(ends[0]))
            for (const std::uint64_t y : distinct(ends[1]))
                for (const std::uint64_t z : distinct(ends[2]))
                    enter(x + y + z, row);
    }
    for (const std::uint32_t row : others)
        look(cells.at(vectorAt(position, row)), row);
    return pairs_;
}

} // namespace corpuscle
