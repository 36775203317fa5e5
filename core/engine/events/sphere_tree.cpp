#include "core/engine/events/sphere_tree.h"

#include "core/base/cancellation.h"
#include "core/base/periodic.h"

#include <algorithm>

namespace corpuscle {
namespace {

constexpr std::size_t largestLeaf = 8;
/// Radii that differ by more than this factor go into different branches, or the large ones would draw every
/// search to the small ones among them.
constexpr double radiusRatio = 4;

} // namespace

struct SphereTree::Query {
    Vec3 centre;
    double radius, share;
    const std::function<Next(Item)>& visit;

    bool reaches(const Vec3& gap, double otherRadius) const {
        const double reach = share * (radius + otherRadius);
        return squaredLength(gap) <= reach * reach;
    }
};

SphereTree::SphereTree(std::vector<Entry> entries, const Vec3& period)
    : period_(period), entries_(std::move(entries)) {
    for (Entry& entry : entries_)
        entry.centre = wrapped(entry.centre, period_);
    nodes_.push_back({.left = static_cast<std::uint32_t>(entries_.size())});
    if (!entries_.empty())
        grow(0);
}

void SphereTree::grow(std::size_t index) {
    throwIfCancelled();
    Node node = nodes_[index];
    const auto entries = std::span(entries_).subspan(node.begin, node.left);
    Vec3 low = entries[0].centre, high = low;
    double smallestRadius = HUGE_VAL;
    for (const Entry& entry : entries) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], entry.centre[axis]);
            high[axis] = std::max(high[axis], entry.centre[axis]);
        }
        smallestRadius = std::min(smallestRadius, entry.radius);
        node.largestRadius = std::max(node.largestRadius, entry.radius);
    }
    node.centre = (low + high) / 2;
    // With room for the rounding of the centre.
    for (std::size_t axis = 0; axis < 3; ++axis)
        node.half[axis] = (high[axis] - low[axis]) / 2 + 1e-15 * (std::abs(low[axis]) + std::abs(high[axis]));
    node.child = entries.size() > largestLeaf ? static_cast<std::uint32_t>(nodes_.size()) : 0;
    nodes_[index] = node;
    if (node.child == 0)
        return;

    auto middle = entries.begin() + node.left / 2;
    if (const double least = node.largestRadius / radiusRatio; smallestRadius < least) {
        middle = std::ranges::partition(entries, [least](const Entry& entry) {
                     return entry.radius >= least;
                 }).begin();
    } else {
        const auto axis = static_cast<std::size_t>(std::ranges::max_element(node.half) - node.half.begin());
        std::ranges::nth_element(entries, middle, {}, [axis](const Entry& entry) {
            return std::pair(entry.centre[axis], entry.item);
        });
    }
    const auto first = static_cast<std::uint32_t>(middle - entries.begin());
    nodes_.push_back({.begin = node.begin, .left = first});
    nodes_.push_back({.begin = node.begin + first, .left = node.left - first});
    grow(node.child);
    grow(node.child + 1);
}

bool SphereTree::search(const Vec3& centre, double radius, double share,
                        const std::function<Next(Item)>& visit) {
    throwIfCancelled();
    return search(nodes_[0], {wrapped(centre, period_), radius, share, visit});
}

bool SphereTree::search(Node& node, const Query& query) {
    if (node.left == 0)
        return false;
    Vec3 gap = separation(query.centre, node.centre, period_);
    for (std::size_t axis = 0; axis < 3; ++axis)
        gap[axis] = std::max(0.0, std::abs(gap[axis]) - node.half[axis]);
    if (!query.reaches(gap, node.largestRadius))
        return false;

    if (node.child != 0) {
        Node &first = nodes_[node.child], &second = nodes_[node.child + 1];
        const bool stopped = search(first, query) || search(second, query);
        node.left = first.left + second.left;
        return stopped;
    }
    for (std::uint32_t k = node.left; k-- > 0;) {
        Entry& entry = entries_[node.begin + k];
        if (!query.reaches(separation(query.centre, entry.centre, period_), entry.radius))
            continue;
        const Next next = query.visit(entry.item);
        if (next == Next::Stop)
            return true;
        if (next == Next::RemoveAndGoOn)
            entry = entries_[node.begin + --node.left];
    }
    return false;
}

} // namespace corpuscle
