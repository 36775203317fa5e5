#include "core/numerics/neighbour_search.h"

#include "core/base/cancellation.h"
#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/numerics/cell_tree.h"
#include "core/numerics/supercell.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/neighbour_search.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

HWY_INLINE Doubles nearestImage(Doubles apart, double period) {
    return period != 0 ? NegMulAdd(Round(apart * all(1 / period)), all(period), apart) : apart;
}

/// Gathers x, y, z and the row of the points that come within reach of the leaf's box, and returns how many.
std::size_t gatherCandidates(const tree::CellTree& tree, const tree::Cell& leaf,
                             std::span<const tree::Cell* const> near, double reach, const Vec3& period,
                             const std::array<double*, 4>& candidates) {
    const Tag d;
    const tree::PointColumns points = tree.points();
    std::size_t count = 0;
    for (const tree::Cell* cell : near)
        for (std::size_t i = cell->begin; i < cell->end; i += lanesOf<double>) {
            Doubles gap = all(0);
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Doubles outside =
                    Max(Abs(nearestImage(LoadU(d, points[axis] + i) - all(leaf.centre[axis]), period[axis])) -
                            all(leaf.half[axis]),
                        all(0));
                gap = MulAdd(outside, outside, gap);
            }
            const auto kept =
                And(FirstN(d, std::min(cell->end - i, lanesOf<double>)), gap <= all(1.001 * reach * reach));
#pragma GCC unroll 4
            for (std::size_t column = 0; column < points.size(); ++column)
                StoreU(packed(LoadU(d, points[column] + i), kept), d, candidates[column] + count);
            count += CountTrue(d, kept);
        }
    return count;
}

void visitLeaf(const tree::CellTree& tree, const tree::Cell& leaf, std::span<const tree::Cell* const> near,
               double reach, Vec3 period, std::size_t centres,
               const std::function<void(Neighbours&)>& visit) {
    const Tag d;
    std::size_t most = simdBlock;
    for (const tree::Cell* cell : near)
        most += cell->count();
    thread_local AlignedDoubles storage;
    storage.resize(std::max(storage.size(), 4 * padded(most)));
    const std::array candidates{storage.data(), &storage[padded(most)], &storage[2 * padded(most)],
                                &storage[3 * padded(most)]};
    const std::size_t count = gatherCandidates(tree, leaf, near, reach, period, candidates);

    Neighbours found;
    for (std::size_t row = leaf.begin; row < leaf.end; ++row) {
        if (tree.originalRow(row) >= centres)
            continue;
        if (count > 4096)
            throwIfCancelled();
        const Vec3 centre = vectorAt(tree.points(), row);
        const Doubles own = all(tree.points()[3][row]);
        for (std::size_t j = 0; j < count;) {
            std::size_t filled = 0;
            for (; j < count && filled + lanesOf<double> <= Neighbours::capacity; j += lanesOf<double>) {
                const Doubles x = nearestImage(all(centre[0]) - Load(d, candidates[0] + j), period[0]);
                const Doubles y = nearestImage(all(centre[1]) - Load(d, candidates[1] + j), period[1]);
                const Doubles z = nearestImage(all(centre[2]) - Load(d, candidates[2] + j), period[2]);
                const Doubles squared = MulAdd(z, z, MulAdd(y, y, x * x)), other = Load(d, candidates[3] + j);
                const auto kept = AndNot(other == own, And(FirstN(d, std::min(count - j, lanesOf<double>)),
                                                           squared < all(reach * reach)));
                StoreU(packed(x, kept), d, &found.apart[0][filled]);
                StoreU(packed(y, kept), d, &found.apart[1][filled]);
                StoreU(packed(z, kept), d, &found.apart[2][filled]);
                StoreU(packed(squared, kept), d, &found.distance[filled]);
                StoreU(packed(other, kept), d, &found.row[filled]);
                filled += CountTrue(d, kept);
            }
            for (std::size_t k = 0; k < filled; k += lanesOf<double>)
                StoreU(Sqrt(LoadU(d, &found.distance[k])), d, &found.distance[k]);
            found.centre = static_cast<std::uint32_t>(tree.originalRow(row));
            if (found.count = filled; filled > 0)
                visit(found);
        }
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {
namespace {

void findNear(const tree::CellTree& tree, const tree::Cell& cell, const tree::Cell& leaf, double reach,
              const Vec3& period, std::vector<const tree::Cell*>& near) {
    const Vec3 apart = separation(cell.centre, leaf.centre, period);
    double gap = 0;
    for (std::size_t axis = 0; axis < 3; ++axis)
        gap += std::pow(std::max(0.0, std::abs(apart[axis]) - cell.half[axis] - leaf.half[axis]), 2);
    if (gap > 1.001 * reach * reach)
        return;
    if (cell.count() <= tree::largestLeaf)
        return near.push_back(&cell);
    findNear(tree, tree.cells()[cell.child], leaf, reach, period, near);
    findNear(tree, tree.cells()[cell.child + 1], leaf, reach, period, near);
}

HWY_EXPORT(visitLeaf);

/// Around the first so many `centres`, with the nearest images.
void search(const ConstVectors& position, double reach, const Vec3& period, std::size_t centres,
            const std::stop_token& stop, const std::function<void(Neighbours&)>& visit) {
    constexpr std::size_t leafSize = 20, leavesInTask = 16;
    tree::CellTree tree;
    // A position that is not finite is for the engine to report.
    if (position[0].empty() || !tree.build({.channels = 0}, {position}, leafSize))
        return;
    const std::span cells(tree.cells());
    parallelFor((cells.size() + 2 * leavesInTask - 1) / (2 * leavesInTask), [&](std::size_t task) {
        std::vector<const tree::Cell*> near;
        for (std::size_t index = task * 2 * leavesInTask;
             index < std::min(cells.size(), (task + 1) * 2 * leavesInTask); ++index)
            if (cells[index].child == 0 && !stop.stop_requested()) {
                near.clear();
                findNear(tree, cells[0], cells[index], reach, period, near);
                HWY_DYNAMIC_DISPATCH(visitLeaf)(tree, cells[index], near, reach, period, centres, visit);
            }
    });
}

} // namespace

void forEachNeighbourhood(const ConstVectors& position, double reach, const Vec3& period,
                          const std::stop_token& stop, const std::function<void(Neighbours&)>& visit) {
    const std::size_t count = position[0].size();
    const Supercell cell(period, reach, count);
    if (cell.offsets.size() == 1)
        return search(position, reach, period, count, stop, visit);

    VectorBuffer copies(count * cell.offsets.size());
    for (std::size_t k = 0; k < count * cell.offsets.size(); ++k)
        setVectorAt(
            copies.columns(), k,
            wrapped(wrapped(vectorAt(position, k % count), period) + cell.offsets[k / count], cell.period));
    search(readOnly(copies.columns()), reach, cell.period, count, stop, [&](Neighbours& near) {
        for (double& row : std::span(near.row).first(near.count))
            row = static_cast<double>(static_cast<std::size_t>(row) % count);
        visit(near);
    });
}

} // namespace corpuscle
#endif
