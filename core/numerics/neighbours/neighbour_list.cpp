#include "core/numerics/neighbours/neighbour_list.h"

#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/numerics/neighbours/region_search.h"
#include "core/numerics/supercell.h"

#include <QScopeGuard>

#include <bit>
#include <utility>

namespace corpuscle {
namespace {

constexpr std::size_t leafSize = 24, largestRegion = 256;

/// The largest cells that one thread searches at a time.
void findRegions(std::span<const tree::Cell> cells, const tree::Cell& cell,
                 std::vector<const tree::Cell*>& regions) {
    if (cell.count() <= largestRegion)
        return regions.push_back(&cell);
    findRegions(cells, cells[cell.child], regions);
    findRegions(cells, cells[cell.child + 1], regions);
}

/// Lists may take the memory that a scene leaves of what a million particles need. Very long ones take longer
/// to read than to find.
double mostEntriesFor(std::size_t centres, std::size_t points) {
    constexpr double bytesEach = 400, longest = 512;
    return std::clamp(bytesEach * (1e6 - static_cast<double>(points)) / sizeof(std::uint32_t), 0.0,
                      longest * static_cast<double>(centres));
}

} // namespace

void NeighbourList::forEach(const Request& request, const Visit& visit) {
    if (busy_.test_and_set())
        return NeighbourList(reach_, box_, allImages_).serve(request, visit);
    const auto release = qScopeGuard([this] { busy_.clear(); });
    serve(request, visit);
}

void NeighbourList::serve(const Request& request, const Visit& visit) {
    const std::size_t centres = request.position[0].size();
    if (centres == 0)
        return;
    const Supercell cell(box_, allImages_ ? reach_ : HUGE_VAL, centres);
    const std::size_t count = centres * cell.offsets.size();
    period_ = cell.period;
    VectorBuffer copies(count > centres ? count : 0);
    for (std::size_t k = 0; k < count && count > centres; ++k)
        setVectorAt(copies.columns(), k,
                    wrapped(vectorAt(request.position, k % centres), box_) + cell.offsets[k / centres]);
    const ConstVectors position = count > centres ? readOnly(copies.columns()) : request.position;

    if (const IndexRange rows{request.centres.begin, std::min(request.centres.end, centres)};
        std::exchange(centres_, rows) != rows)
        kept_.clear();
    const double moved = count == count_ ? placePoints(position, request) : HUGE_VAL;
    callsSinceSearch_ += moved != 0 ? 1 : 0;
    if (!kept_.empty() && (moved == 0 || 2.001 * moved < skin_))
        return parallelFor(kept_.size(), [&](std::size_t region) {
            if (!request.stop.stop_requested())
                visit(viewOf(kept_[region]));
        });

    const double mostEntries = mostEntriesFor(centres, count);
    chooseSkin(moved, mostEntries);
    count_ = callsSinceSearch_ = 0;
    if (!tree_.build({.channels = 0}, {position}, leafSize))
        return;
    placePoints(position, request);
    search(mostEntries, request.stop, visit);
    count_ = request.stop.stop_requested() ? 0 : count;
}

/// Returns the farthest that any has moved since the tree was built.
double NeighbourList::placePoints(const ConstVectors& position, const Request& request) {
    const std::size_t centres = request.position[0].size();
    std::atomic<double> farthest = 0;
    parallelRanges(position[0].size(), [&](std::size_t begin, std::size_t end) {
        double* point = tree_.spare()[0] + begin * Neighbourhoods::pointSize;
        const tree::PointColumns then = tree_.points();
        const std::array now{position[0].data(), position[1].data(), position[2].data()};
        const std::span kinds = request.kinds;
        const Vec3 period = period_;
        const auto halfOf = [](double side) { return side != 0 ? side / 2 : HUGE_VAL; };
        const Vec3 half{halfOf(period[0]), halfOf(period[1]), halfOf(period[2])};
        double most = 0, sum = 0;
        for (std::size_t k = begin; k < end; ++k, point += Neighbourhoods::pointSize) {
            const auto copy = static_cast<std::uint32_t>(then[3][k]);
            double squared = 0;
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                double x = now[axis][copy], moved = x - then[axis][k];
                if (std::max(std::abs(x), std::abs(moved)) > half[axis]) [[unlikely]] {
                    x = wrapped(x, period[axis]);
                    moved = wrapped(moved, period[axis]);
                }
                point[axis] = x;
                squared += moved * moved;
            }
            most = std::max(most, squared);
            sum += squared;
            const std::uint64_t row = copy < centres ? copy : copy % centres;
            point[3] = std::bit_cast<double>(row << 32 | (kinds.empty() ? 0 : kinds[row]));
        }
        most = std::isnan(sum) ? HUGE_VAL : most;
        for (double known = farthest; most > known && !farthest.compare_exchange_weak(known, most);) {
        }
    });
    return std::sqrt(farthest);
}

/// A thicker skin makes each call longer in proportion, and searches rarer in inverse proportion. The best
/// one therefore goes with the root of the pace. Lists that would not last are not kept, and have no skin.
void NeighbourList::chooseSkin(double moved, double mostEntries) {
    constexpr double thinnest = 0.04, thickest = 0.3, fewestCalls = 2;
    if (moved != 0)
        pace_ = moved / static_cast<double>(callsSinceSearch_);
    const double share = std::clamp(std::sqrt(1.4 * pace_ / reach_), thinnest, thickest);
    const double growth = std::isfinite(reach_) ? std::pow((1 + share) / (1 + skin_ / reach_), 3) : 1;
    const bool pays =
        2 * fewestCalls * pace_ < share * reach_ && growth * static_cast<double>(entries_) < mostEntries;
    skin_ = pays ? share * reach_ : 0;
}

void NeighbourList::search(double mostEntries, const std::stop_token& stop, const Visit& visit) {
    std::vector<const tree::Cell*> regions;
    findRegions(tree_.cells(), tree_.cells()[0], regions);
    kept_.resize(skin_ > 0 ? regions.size() : 0);
    const auto room = static_cast<std::size_t>(1.5 * mostEntries);
    std::atomic<std::size_t> found = 0;
    parallelFor(regions.size(), [&](std::size_t region) {
        if (stop.stop_requested())
            return;
        const RegionSearch task{tree_, *regions[region], centres_, reach_ + skin_, period_, !kept_.empty()};
        searchRegion(task, [&](const Lists& lists) {
            found += lists.starts.back();
            if (found <= room && task.atOnce)
                kept_[region] = lists;
            visit(viewOf(lists));
        });
    });
    entries_ = found;
    ++searches_;
    if (entries_ > room)
        kept_.clear();
}

Neighbourhoods NeighbourList::viewOf(const Lists& lists) {
    return {tree_.spare()[0], lists.centres, lists.starts.data(), lists.entries.data(), reach_, period_};
}

} // namespace corpuscle
