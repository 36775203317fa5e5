#include "core/numerics/box_grid.h"

#include "core/base/cancellation.h"
#include "core/base/parallel.h"
#include "core/base/periodic.h"

#include <bit>
#include <numeric>
#include <utility>

namespace corpuscle {
namespace {

/// A cell is this many half-widths wide, so a search within one level covers two cells along each axis.
constexpr double cellWidth = 4;
/// Spheres that do not overlap put fewer than twice so many into a cell.
constexpr std::size_t halfOfFullCell = 32;

std::int64_t cellOf(double x, double cellsPerMetre) {
    const double scaled = std::clamp(x * cellsPerMetre, -1e18, 1e18);
    const auto truncated = static_cast<std::int64_t>(scaled);
    return truncated - (static_cast<double>(truncated) > scaled ? 1 : 0);
}

/// Half again as large as the smaller boxes, so that boxes of similar size share one level.
double typicalSmallHalf(std::size_t count, const std::function<Box(BoxGrid::Item)>& boxOf) {
    std::vector<double> sample;
    for (const std::size_t stride : {1 + count / 61, std::size_t{1}})
        for (std::size_t i = sample.empty() ? 0 : count; i < count; i += stride)
            if (const double half = boxOf(static_cast<BoxGrid::Item>(i)).half; half > 0)
                sample.push_back(half);
    std::ranges::sort(sample);
    return sample.empty() ? 1 : 1.5 * sample[sample.size() / 8];
}

} // namespace

void BoxGrid::assign(std::size_t count, const std::function<Box(Item)>& boxOf,
                     std::function<Family(Item)> familyOf) {
    familyOf_ = std::move(familyOf);
    smallestHalf_ = typicalSmallHalf(count, boxOf);
    levels_.clear();
    usedLevels_.clear();
    buckets_.assign(std::bit_ceil(2 * count + 1), 0);

    // A counting sort by bucket puts neighbours side by side, so that searches stream through memory. Each
    // item's bucket, and then its place, is noted where its node's will be.
    current_.assign(count, none);
    for (Item item = 0; item < count; ++item) {
        if (item % 4096 == 0)
            throwIfCancelled();
        if (const Box box = boxOf(item); box.half >= 0)
            current_[item] = static_cast<std::uint32_t>(bucketOf(nodeFor(item, box).key));
    }
    std::size_t placed = 0;
    for (const std::uint32_t bucket : current_)
        if (bucket != none) {
            ++buckets_[bucket];
            ++placed;
        }
    std::exclusive_scan(buckets_.begin(), buckets_.end(), buckets_.begin(), std::uint32_t{0});
    for (std::uint32_t& place : current_)
        place = place != none ? buckets_[place]++ : none;
    resizeForReuse(nodes_, placed);
    // Every level is in use by now, so making a node changes nothing else.
    parallelRanges(count, [&](std::size_t begin, std::size_t end) {
        for (auto item = static_cast<Item>(begin); item < end; ++item)
            if (current_[item] != none)
                nodes_[current_[item]] = nodeFor(item, boxOf(item));
    });
    std::ranges::fill(buckets_, none);
    for (std::uint32_t index = 0; index < nodes_.size(); ++index)
        link(index);

    sample_.clear();
    for (std::size_t index = halfOfFullCell; index < nodes_.size(); index += halfOfFullCell)
        if (nodes_[index].key == nodes_[index - halfOfFullCell].key)
            sample_.push_back(nodes_[index].item);
}

void BoxGrid::release() {
    constexpr std::size_t large = 200'000;
    if (nodes_.size() > large)
        *this = BoxGrid(dimensions_, period_);
}

std::uint32_t BoxGrid::levelFor(double half, Family family) {
    const int index = half <= smallestHalf_ ? 0 : std::min(std::ilogb(half / smallestHalf_), 1000) + 1;
    const auto number = static_cast<std::uint32_t>(index) * (familyOf_ ? Family::groups * Family::kinds : 1) +
                        family.group * Family::kinds + family.kind;
    if (number >= levels_.size())
        levels_.resize(number + 1);
    if (Level& level = levels_[number]; !level.used) {
        level.used = true;
        level.family = family;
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
    for (std::size_t axis = 0; axis < dimensions_; ++axis) {
        // Cells of wrapped positions lie less than two periods from 0.
        if (const std::int64_t cells = levels_[level].wrap[axis]; cells != 0) {
            while (cell[axis] < 0)
                cell[axis] += cells;
            while (cell[axis] >= cells)
                cell[axis] -= cells;
        }
    }
    // Linear, so that going through the buckets in order goes through their neighbours in order too.
    return level * 0xd6e8feb86659fd93 + static_cast<std::uint64_t>(cell[0]) +
           static_cast<std::uint64_t>(cell[1]) * 0x9e3779b97f4a7c15 +
           static_cast<std::uint64_t>(cell[2]) * 0xc2b2ae3d27d4eb4f;
}

BoxGrid::Node BoxGrid::nodeFor(Item item, const Box& box) {
    Node node{.box = {wrapped(box.centre, period_), box.half},
              .item = item,
              .level = levelFor(box.half, familyOf_ ? familyOf_(item) : Family())};
    Cell cell{};
    for (std::size_t axis = 0; axis < dimensions_; ++axis)
        cell[axis] = cellOf(node.box.centre[axis], levels_[node.level].cellsPerMetre[axis]);
    node.key = keyOf(node.level, cell);
    return node;
}

void BoxGrid::link(std::uint32_t index) {
    Node& node = nodes_[index];
    Level& level = levels_[node.level];
    node.next = std::exchange(buckets_[bucketOf(node.key)], index);
    if (node.next != none)
        nodes_[node.next].previous = index;
    node.rank = static_cast<std::uint32_t>(level.nodes.size());
    level.nodes.push_back(index);
    level.largestHalf = std::max(level.largestHalf, node.box.half);
}

void BoxGrid::unlink(std::uint32_t index) {
    const Node& node = nodes_[index];
    (node.previous != none ? nodes_[node.previous].next : buckets_[bucketOf(node.key)]) = node.next;
    if (node.next != none)
        nodes_[node.next].previous = node.previous;
    std::vector<std::uint32_t>& list = levels_[node.level].nodes;
    nodes_[list.back()].rank = node.rank;
    list[node.rank] = list.back();
    list.pop_back();
    current_[node.item] = none;
    nodes_[index].box.half = -1;
}

void BoxGrid::place(Item item, const Box& box) {
    current_.resize(std::max<std::size_t>(current_.size(), item + 1), none);
    std::uint32_t index = current_[item];
    if (index != none)
        unlink(index);
    if (box.half < 0)
        return;
    if (index == none) {
        index = static_cast<std::uint32_t>(nodes_.size());
        nodes_.emplace_back();
    }
    nodes_[index] = nodeFor(item, box);
    current_[item] = index;
    link(index);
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
        if (const Node& node = nodes_[index]; overlap(box, node.box))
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
                for (std::uint32_t at = buckets_[bucketOf(key)]; at != none; at = nodes_[at].next)
                    if (nodes_[at].key == key)
                        offer(at);
            }
}

/// The smaller of two boxes finds the larger, whose cells are the coarser.
template <class Visit>
void BoxGrid::forEachPairFrom(std::size_t begin, std::size_t end, const Visit& visit) const {
    for (const Node& node : std::span(nodes_).subspan(begin, end - begin))
        for (const std::uint32_t level : usedLevels_)
            if (level >= node.level && node.box.half >= 0 && mayPair(node.level, level))
                search(node.box, level, [&](Item other) {
                    if (level > node.level || other > node.item)
                        visit(std::min(node.item, other), std::max(node.item, other));
                });
}

void BoxGrid::forEachPair(const std::function<void(Item, Item)>& visit,
                          const std::function<bool(Item, Item)>& matters) const {
    constexpr std::size_t fewNodes = 2048, tasksAtOnce = 32;
    // A node of a full cell may have very many pairs, which take time and memory.
    const std::size_t share = sample_.empty() ? 512 : 16;
    if (nodes_.size() <= fewNodes)
        return forEachPairFrom(0, nodes_.size(), visit);
    std::array<std::vector<std::pair<Item, Item>>, tasksAtOnce> found;
    for (std::size_t first = 0; first < nodes_.size(); first += share * tasksAtOnce) {
        parallelFor(tasksAtOnce, [&](std::size_t task) {
            const std::size_t begin = std::min(first + task * share, nodes_.size());
            found[task].clear();
            forEachPairFrom(begin, std::min(begin + share, nodes_.size()),
                            [&](Item i, Item j) { found[task].emplace_back(i, j); });
            // Apart from the search, the reads for many pairs can be under way at once.
            if (matters)
                std::erase_if(found[task],
                              [&](const auto& pair) { return !matters(pair.first, pair.second); });
        });
        for (const auto& pairs : found)
            for (const auto& [i, j] : pairs)
                visit(i, j);
    }
}

void BoxGrid::forEachNeighbour(Item item, const std::function<void(Item)>& visit) const {
    if (item >= current_.size() || current_[item] == none)
        return;
    const Node& node = nodes_[current_[item]];
    for (const std::uint32_t level : usedLevels_)
        if (mayPair(node.level, level))
            search(node.box, level, [&](Item other) {
                if (other != item)
                    visit(other);
            });
}

} // namespace corpuscle
