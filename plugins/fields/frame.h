#pragma once

#include "core/model/geometry/pieces.h"

namespace corpuscle {

/// The place and the axes of a piece of apparatus.
struct Frame {
    Vec3 origin;
    std::array<Vec3, 3> axes{unitVector(0), unitVector(1), unitVector(2)};

    /// By so many `degrees` about x, then y, then z, as a box is.
    static Frame turned(const Vec3& origin, const Vec3& degrees) { return {origin, turnedAxes(degrees)}; }

    /// With a unit `axis` as its z.
    static Frame about(const Vec3& origin, const Vec3& axis) {
        const auto [first, second] = perpendicularsOf(axis);
        return {origin, {first, second, axis}};
    }

    Vec3 toLocal(const Vec3& v) const { return {dot(v, axes[0]), dot(v, axes[1]), dot(v, axes[2])}; }
    Vec3 toWorld(const Vec3& v) const { return axes[0] * v[0] + axes[1] * v[1] + axes[2] * v[2]; }
};

} // namespace corpuscle
