#include "core/numerics/box_grid.h"

#include "core/numerics/periodic.h"

#include <bit>
#include <utility>

namespace corpuscle {
namespace {

/// A cell is this many half-widths wide, so a search within one level covers two cells along each axis.
constexpr double cellWidth = 4;

std::int64_t cellOf(double x, double cellsPerMetre) {
    const double scaled = std::clamp(x * cellsPerMetre, -1e18, 1e18);
    const auto truncated = static_cast<std::int64_t>(scaled);
    return truncated - (static_cast<double>(truncated) > scaled ? 1 : 0);
}

/// Half again as large as the smaller boxes, so that boxes of similar size share one level.
double typicalSmallHalf(std::span<const Box> boxes) {
    std::vector<double> sample;
    for (std::size_t i = 0; i < boxes.size(); i += 1 + boxes.size() / 61)
        if (boxes[i].half > 0)
            sample.push_back(boxes[i].half);
    if (sample.empty())
        std::ranges::for_each(boxes,
                              [&](const Box& box) { box.half > 0 ? sample.push_back(box.half) : void(); });
    std::ranges::sort(sample);
    return sample.empty() ? 1 : 1.5 * sample[sample.size() / 8];
}

} // namespace

void BoxGrid::assign(std::span<const Box> boxes) {
    smallestHalf_ = typicalSmallHalf(boxes);
    levels_.clear();
    usedLevels_.clear();
    nodes_.clear();
    buckets_.assign(std::bit_ceil(4 * boxes.size() + 1), none);
    current_.assign(boxes.size(), none);
    for (Item item = 0; item < boxes.size(); ++item)
        place(item, boxes[item]);
}

std::uint32_t BoxGrid::levelFor(double half) {
    const int index = half <= smallestHalf_ ? 0 : std::min(std::ilogb(half / smallestHalf_), 1000) + 1;
    const auto number = static_cast<std::uint32_t>(index);
    levels_.resize(std::max<std::size_t>(levels_.size(), number + 1));
    Level& level = levels_[number];
    if (level.nodes.empty()) {
        usedLevels_.push_back(number);
        const double density = 1 / std::ldexp(cellWidth * smallestHalf_, index);
        for (std::size_t axis = 0; axis < dimensions_; ++axis) {
            const double cells = std::clamp(std::floor(period_[axis] * density), 1.0, 1e15);
            level.wrap[axis] = period_[axis] == 0 ? 0 : static_cast<std::int64_t>(cells);
            level.cellsPerMetre[axis] = period_[axis] == 0 ? density : cells / period_[axis];
        }
    }
    return number;
}

std::uint64_t BoxGrid::keyOf(std::uint32_t level, Cell cell) const {
    constexpr std::array<std::uint64_t, 3> mixers{0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 0x165667b19e3779f9};
    std::uint64_t key = level * 0xd6e8feb86659fd93;
    for (std::size_t axis = 0; axis < dimensions_; ++axis) {
        // Cells of wrapped positions lie less than two periods from 0.
        if (const std::int64_t cells = levels_[level].wrap[axis]; cells != 0) {
            while (cell[axis] < 0)
                cell[axis] += cells;
            while (cell[axis] >= cells)
                cell[axis] -= cells;
        }
        key += static_cast<std::uint64_t>(cell[axis]) * mixers[axis];
    }
    return key ^ (key >> 32U);
}

void BoxGrid::place(Item item, const Box& box) {
    current_.resize(std::max<std::size_t>(current_.size(), item + 1), none);
    current_[item] = none;
    if (box.half < 0)
        return;
    Node node{.box = {wrapped(box.centre, period_), box.half}, .item = item, .level = levelFor(box.half)};
    Level& level = levels_[node.level];
    Cell cell{};
    for (std::size_t axis = 0; axis < dimensions_; ++axis)
        cell[axis] = cellOf(node.box.centre[axis], level.cellsPerMetre[axis]);
    node.key = keyOf(node.level, cell);
    current_[item] = static_cast<std::uint32_t>(nodes_.size());
    node.next = std::exchange(buckets_[node.key & (buckets_.size() - 1)], current_[item]);
    level.largestHalf = std::max(level.largestHalf, box.half);
    level.nodes.push_back(current_[item]);
    nodes_.push_back(node);
}

bool BoxGrid::overlap(const Box& a, const Box& b) const {
    for (std::size_t axis = 0; axis < dimensions_; ++axis) {
        const double gap = std::abs(a.centre[axis] - b.centre[axis]);
        if ((period_[axis] == 0 ? gap : std::min(gap, period_[axis] - gap)) > a.half + b.half)
            return false;
    }
    return true;
}

template <class Visit>
void BoxGrid::search(const Box& box, std::uint32_t level, const Visit& visit) const {
    const Level& grid = levels_[level];
    const auto offer = [&](std::uint32_t index) {
        if (const Node& node = nodes_[index]; overlap(box, node.box) && current_[node.item] == index)
            visit(node.item);
    };
    const double reach = box.half + grid.largestHalf;
    Cell low{}, high{};
    double cells = 1;
    for (std::size_t axis = 0; axis < dimensions_; ++axis) {
        low[axis] = cellOf(box.centre[axis] - reach, grid.cellsPerMetre[axis]);
        high[axis] = cellOf(box.centre[axis] + reach, grid.cellsPerMetre[axis]);
        if (grid.wrap[axis] != 0 && high[axis] - low[axis] >= grid.wrap[axis]) {
            low[axis] = 0;
            high[axis] = grid.wrap[axis] - 1;
        }
        cells *= static_cast<double>(high[axis] - low[axis] + 1);
    }
    if (cells >= static_cast<double>(grid.nodes.size())) {
        std::ranges::for_each(grid.nodes, offer);
        return;
    }
    for (std::int64_t z = low[2]; z <= high[2]; ++z)
        for (std::int64_t y = low[1]; y <= high[1]; ++y)
            for (std::int64_t x = low[0]; x <= high[0]; ++x) {
                const std::uint64_t key = keyOf(level, {x, y, z});
                for (std::uint32_t at = buckets_[key & (buckets_.size() - 1)]; at != none;
                     at = nodes_[at].next)
                    if (nodes_[at].key == key)
                        offer(at);
            }
}

void BoxGrid::forEachPair(const std::function<void(Item, Item)>& visit) const {
    // The smaller of two boxes finds the larger, whose cells are the coarser.
    for (Item item = 0; item < current_.size(); ++item) {
        if (current_[item] == none)
            continue;
        const Node& node = nodes_[current_[item]];
        for (const std::uint32_t level : usedLevels_)
            if (level >= node.level)
                search(node.box, level, [&](Item other) {
                    if (level > node.level || other > item)
                        visit(std::min(item, other), std::max(item, other));
                });
    }
}

void BoxGrid::forEachNeighbour(Item item, const std::function<void(Item)>& visit) const {
    if (item >= current_.size() || current_[item] == none)
        return;
    for (const std::uint32_t level : usedLevels_)
        search(nodes_[current_[item]].box, level, [&](Item other) {
            if (other != item)
                visit(other);
        });
}

} // namespace corpuscle
