#include "core/model/geometry/triangle_tree.h"

#include "core/model/geometry/pieces.h"
#include "core/model/geometry/predicates.h"

#include <numeric>

namespace corpuscle {
namespace {

constexpr std::uint32_t leafSize = 4;

double squaredDistanceTo(const Bounds& box, const Vec3& point) {
    Vec3 beyond;
    for (std::size_t axis = 0; axis < 3; ++axis)
        beyond[axis] = std::max({box.low[axis] - point[axis], point[axis] - box.high[axis], 0.0});
    return squaredLength(beyond);
}

double distanceTo(const Triangle& corners, const Vec3& point) {
    const Vec3 normal = areaNormal(corners);
    double least = HUGE_VAL;
    for (std::size_t k = 0; k < 3; ++k)
        if (const Vec3 &a = corners[k], &b = corners[(k + 1) % 3]; dot(cross(b - a, point - a), normal) <= 0)
            least = std::min(least, distanceToEdge(point, a, b));
    return least < HUGE_VAL ? least : std::abs(dot(point - corners[0], normal)) / length(normal);
}

/// The slab method, with a margin so that rounding never hides a box.
bool mayMeet(const Bounds& box, const Vec3& from, const Vec3& way) {
    double entry = 0, exit = 1;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double low = box.low[axis] - from[axis], high = box.high[axis] - from[axis];
        if (way[axis] != 0) {
            const double first = low / way[axis], second = high / way[axis];
            entry = std::max(entry, std::min(first, second));
            exit = std::min(exit, std::max(first, second));
        } else if (low > 0 || high < 0) {
            return false;
        }
    }
    return entry <= exit + 1e-14;
}

} // namespace

TriangleTree::TriangleTree(std::vector<Triangle> triangles)
    : triangles_(std::move(triangles)), order_(triangles_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::vector<Vec3> middles;
    middles.reserve(triangles_.size());
    for (const auto& [a, b, c] : triangles_)
        middles.push_back((a + b + c) / 3);
    build(0, static_cast<std::uint32_t>(order_.size()), middles);
}

/// Halves the triangles along the axis on which their middles are spread the most.
void TriangleTree::build(std::uint32_t begin, std::uint32_t end, const std::vector<Vec3>& middles) {
    const std::size_t own = nodes_.size();
    nodes_.push_back({{}, begin, end});
    if (end - begin <= leafSize) {
        for (std::uint32_t k = begin; k < end; ++k)
            for (const Vec3& corner : triangles_[order_[k]])
                nodes_[own].box.add(corner);
        return;
    }
    Bounds spread;
    for (std::uint32_t k = begin; k < end; ++k)
        spread.add(middles[order_[k]]);
    const Vec3 size = spread.high - spread.low;
    const auto axis = static_cast<std::size_t>(std::ranges::max_element(size) - size.begin());
    const std::uint32_t half = std::midpoint(begin, end);
    std::ranges::nth_element(order_.begin() + begin, order_.begin() + half, order_.begin() + end, {},
                             [&](std::uint32_t index) { return middles[index][axis]; });
    build(begin, half, middles);
    nodes_[own].second = static_cast<std::uint32_t>(nodes_.size());
    build(half, end, middles);
    nodes_[own].box = nodes_[own + 1].box;
    nodes_[own].box.add(nodes_[nodes_[own].second].box);
}

double TriangleTree::distance(const Vec3& point) const {
    double least = HUGE_VAL;
    QVarLengthArray<std::pair<double, std::uint32_t>, 32> waiting{{0.0, 0U}};
    while (!waiting.isEmpty()) {
        const auto [squaredGap, index] = waiting.back();
        waiting.removeLast();
        if (squaredGap > least * least)
            continue;
        if (const Node& node = nodes_[index]; node.second == 0) {
            for (std::uint32_t k = node.begin; k < node.end; ++k)
                least = std::min(least, distanceTo(triangles_[order_[k]], point));
        } else {
            const std::pair first{squaredDistanceTo(nodes_[index + 1].box, point), index + 1},
                second{squaredDistanceTo(nodes_[node.second].box, point), node.second};
            waiting << std::max(first, second) << std::min(first, second);
        }
    }
    return least;
}

TriangleTree::Indices TriangleTree::crossedBy(const Vec3& from, const Vec3& to) const {
    Indices crossed;
    const Vec3 way = to - from;
    QVarLengthArray<std::uint32_t, 32> waiting{0};
    while (!waiting.isEmpty()) {
        const std::uint32_t index = waiting.back();
        waiting.removeLast();
        const Node& node = nodes_[index];
        if (!mayMeet(node.box, from, way))
            continue;
        if (node.second != 0)
            waiting << node.second << index + 1;
        else
            for (std::uint32_t k = node.begin; k < node.end; ++k)
                if (passesThrough(from, to, triangles_[order_[k]]))
                    crossed << order_[k];
    }
    return crossed;
}

TriangleTree::Indices TriangleTree::crossedOnLeaving(const Vec3& from) const {
    // A point at the very end counts as beyond it.
    return crossedBy(from, {std::max(from[0], bounds().high[0]), from[1], from[2]});
}

} // namespace corpuscle
