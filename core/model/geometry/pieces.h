#pragma once

#include "core/model/geometry/shape.h"

#include <numbers>

// What the shapes that are made of many edges or faces have in common.

namespace corpuscle {

inline double distanceToEdge(const Vec3& point, const Vec3& a, const Vec3& b) {
    const Vec3 edge = b - a;
    return length(point - a - edge * std::clamp(dot(point - a, edge) / squaredLength(edge), 0.0, 1.0));
}

/// It points outwards, and is twice as long as the area is large.
inline Vec3 areaNormal(const Triangle& corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]);
}

/// Whether its corners lie on one line, but for rounding.
inline bool hasNoArea(const Triangle& corners) {
    return length(areaNormal(corners)) <=
           1e-14 * (squaredLength(corners[1] - corners[0]) + squaredLength(corners[2] - corners[0]));
}

/// Sorts them. A way that grazes an edge of a solid enters and leaves at one place, and rounding must not
/// decide which comes first.
inline void putInOrder(Crossings& found, const Shape& shape, const Vec3& from, const Vec3& to) {
    if (found.size() < 2)
        return;
    std::ranges::sort(found, {}, &Crossing::share);
    if (shape.isSheet())
        return;
    bool inside = shape.contains(from);
    for (auto* next = found.begin(); next != found.end(); ++next, inside = !inside) {
        auto* due = std::find_if(next, found.end(), [&](const Crossing& crossing) {
            return (dot(crossing.normal, to - from) > 0) == inside;
        });
        if (due != found.end() && due->share - next->share < 1e-9)
            std::swap(next->normal, due->normal);
    }
}

/// Where a triangle passes through the plane at `level` on one axis; empty if it does not.
inline Polyline cutThrough(const Triangle& corners, std::size_t axis, double level) {
    Polyline cut;
    for (std::size_t k = 0; k < 3; ++k)
        if (const Vec3 &a = corners[k], &b = corners[(k + 1) % 3]; (a[axis] < level) != (b[axis] < level))
            cut.push_back(a + (b - a) * ((a[axis] - level) / (a[axis] - b[axis])));
    return cut.empty() || cut[0] == cut[1] ? Polyline() : cut;
}

/// The axes x, y and z, turned by so many `degrees` about x, then y, then z.
inline std::array<Vec3, 3> turnedAxes(const Vec3& degrees) {
    std::array<Vec3, 3> axes;
    for (std::size_t edge = 0; edge < 3; ++edge) {
        axes[edge] = unitVector(edge);
        for (std::size_t axis = 0; axis < 3; ++axis)
            axes[edge] = rotated(axes[edge], unitVector(axis), degrees[axis] * std::numbers::pi / 180);
    }
    return axes;
}

} // namespace corpuscle
