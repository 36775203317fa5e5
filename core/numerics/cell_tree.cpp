#include "core/numerics/cell_tree.h"

#include "core/base/kinematics.h"
#include "core/base/parallel.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace corpuscle::tree {
namespace {

/// One thread grows a branch of at most so many particles, which fit its cache.
constexpr std::size_t largestBranch = 4096;

double squaredDistance(const Vec3& a, const Vec3& b) {
    return squaredLength(a - b);
}

void addChildren(std::vector<Cell>& cells, std::size_t parent, std::size_t middle) {
    const Cell whole = cells[parent];
    cells[parent].child = static_cast<std::uint32_t>(cells.size());
    cells.push_back({.begin = whole.begin, .end = static_cast<std::uint32_t>(middle)});
    cells.push_back({.begin = static_cast<std::uint32_t>(middle), .end = whole.end});
}

} // namespace

/// Measures the cell, and returns where its second half begins. A cut near the middle gives compact cells and
/// parts clusters; resting it towards the mean keeps the tree shallower.
std::size_t CellTree::split(Cell& cell, bool further) {
    const Extent extent = extentOf(points_, cell.begin, cell.end);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        cell.centre[axis] = std::midpoint(extent.low[axis], extent.high[axis]);
        // The mean is not finite if any position is not.
        cell.half[axis] = (extent.high[axis] - extent.low[axis]) / 2 + 0 * extent.mean[axis];
    }
    if (!further)
        return cell.end;
    const auto axis = static_cast<std::size_t>(std::ranges::max_element(cell.half) - cell.half.begin());
    const std::size_t middle = partition(points_, scratch_, cell.begin, cell.end, axis,
                                         std::lerp(extent.mean[axis], cell.centre[axis], 0.75));
    return middle != cell.begin && middle != cell.end ? middle : cell.begin + cell.count() / 2;
}

/// `leaves` is how many the cell is to have, once that is settled. Whole groups of them fill the lanes.
void CellTree::grow(std::vector<Cell>& cells, std::size_t index, std::size_t leaves) {
    const std::size_t count = cells[index].count();
    // Halving leaves between a half and the whole of a limit.
    if (leaves == 0 && 3 * count <= 4 * leaf_ * groupWidth)
        leaves = groupWidth;
    const bool further = count > largestLeaf || (leaves != 1 && 2 * count > leaf_);
    const std::size_t middle = split(cells[index], further);
    if (!further)
        return;
    addChildren(cells, index, middle);
    const std::size_t child = cells[index].child;
    const std::size_t share =
        leaves <= 1
            ? leaves
            : std::clamp<std::size_t>((leaves * cells[child].count() + count / 2) / count, 1, leaves - 1);
    grow(cells, child, share);
    grow(cells, child + 1, leaves <= 1 ? leaves : leaves - share);
}

void CellTree::growBranches(const std::vector<std::size_t>& roots) {
    std::vector<std::vector<Cell>> grown(roots.size());
    parallelFor(roots.size(), [&](std::size_t branch) {
        grown[branch].reserve(3 * cells_[roots[branch]].count() / leaf_ + 1);
        grown[branch].push_back(cells_[roots[branch]]);
        grow(grown[branch], 0, 0);
    });
    branches_.clear();
    for (std::size_t branch = 0; branch < roots.size(); ++branch) {
        for (Cell& cell : grown[branch])
            cell.child += cell.child != 0 ? static_cast<std::uint32_t>(cells_.size() - 1) : 0;
        branches_.push_back({roots[branch], cells_.size(), cells_.size() + grown[branch].size() - 1});
        cells_[roots[branch]] = grown[branch].front();
        cells_.insert(cells_.end(), grown[branch].begin() + 1, grown[branch].end());
    }
}

void CellTree::complete(Cell& cell, const PairLaw& law, const Sources& original) {
    if (cell.child == 0) {
        double farthest = 0;
        for (std::size_t row = cell.begin; row < cell.end; ++row) {
            farthest = std::max(farthest, squaredDistance(vectorAt(points_, row), cell.centre));
            for (std::size_t channel = 0; channel < law.channels; ++channel)
                strength_[channel][row] = original.strength[channel][originalRow(row)];
            if (radius_ != nullptr)
                radius_[row] = original.radius[originalRow(row)];
        }
        cell.radius = std::sqrt(farthest);
        if (radius_ != nullptr) {
            const auto [least, most] = std::minmax_element(radius_ + cell.begin, radius_ + cell.end);
            cell.smallest = *least;
            cell.largest = *most;
        }
        return;
    }
    const Cell &a = cells_[cell.child], &b = cells_[cell.child + 1];
    const auto reachOf = [&cell](const Cell& part) {
        return std::sqrt(squaredDistance(part.centre, cell.centre)) + part.radius;
    };
    cell.radius = std::min(std::sqrt(squaredLength(cell.half)), std::max(reachOf(a), reachOf(b)));
    cell.smallest = std::min(a.smallest, b.smallest);
    cell.largest = std::max(a.largest, b.largest);
    cell.rank = std::max({std::uint16_t{1}, a.rank, b.rank});
    cell.width = (a.rank == cell.rank ? a.width : 1) + (b.rank == cell.rank ? b.width : 1);
    if (cell.width > groupWidth) {
        ++cell.rank;
        cell.width = 2;
    }
}

bool CellTree::build(const PairLaw& law, const Sources& particles, std::size_t leaf) {
    const std::size_t count = particles.size(), stride = padded(count) + simdBlock;
    const bool sized = law.contactFraction != 0;
    leaf_ = leaf;
    resizeForReuse(storage_, stride * (points_.size() + scratch_.size() + law.channels + (sized ? 1 : 0)));
    auto take = [next = storage_.data(), stride]() mutable { return std::exchange(next, next + stride); };
    std::ranges::generate(points_, std::ref(take));
    std::ranges::generate(scratch_, std::ref(take));
    strength_ = {law.channels > 0 ? take() : nullptr, law.channels == 2 ? take() : nullptr};
    radius_ = sized ? take() : nullptr;
    sorted_ = {{{{points_[0], count}, {points_[1], count}, {points_[2], count}}},
               radius_,
               {strength_[0], strength_[1]}};
    parallelFor(points_.size(), [&](std::size_t column) {
        if (column < 3)
            std::ranges::copy(particles.position[column], points_[column]);
        else
            std::iota(points_[column], points_[column] + count, 0);
    });

    cells_.assign(1, {.end = static_cast<std::uint32_t>(count)});
    std::vector<std::size_t> roots;
    for (std::size_t begin = 0, end = 1; begin < end; begin = std::exchange(end, cells_.size())) {
        std::vector<std::size_t> middles(end - begin);
        parallelFor(middles.size(), [&](std::size_t k) {
            if (cells_[begin + k].count() > largestBranch)
                middles[k] = split(cells_[begin + k], true);
        });
        for (std::size_t index = begin; index < end; ++index)
            middles[index - begin] != 0 ? addChildren(cells_, index, middles[index - begin])
                                        : roots.push_back(index);
    }
    growBranches(roots);
    upwards([&](std::size_t index) { complete(cells_[index], law, particles); });
    return std::isfinite(squaredLength(cells_[0].half));
}

void CellTree::upwards(const std::function<void(std::size_t)>& visit) const {
    parallelFor(branches_.size(), [&](std::size_t number) {
        const Branch& branch = branches_[number];
        for (std::size_t index = branch.end; index-- > branch.begin;)
            visit(index);
        visit(branch.root);
    });
    for (std::size_t index = branches_.front().begin; index-- > 0;)
        if (cells_[index].count() > largestBranch)
            visit(index);
}

const Cell& CellTree::leafAt(const Vec3& point) const {
    const auto gapTo = [&point](const Cell& cell) {
        Vec3 outside{};
        for (std::size_t axis = 0; axis < 3; ++axis)
            outside[axis] = std::max(0.0, std::abs(point[axis] - cell.centre[axis]) - cell.half[axis]);
        return squaredLength(outside);
    };
    const Cell* cell = cells_.data();
    while (cell->child != 0)
        cell = &cells_[cell->child + (gapTo(cells_[cell->child + 1]) < gapTo(cells_[cell->child]) ? 1 : 0)];
    return *cell;
}

} // namespace corpuscle::tree
