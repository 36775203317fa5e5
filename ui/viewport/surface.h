#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

/// Triangles that are ready to be lit.
struct Surface {
    using Normal = std::array<std::int8_t, 3>;

    explicit Surface(std::vector<Triangle> mesh = {});

    std::vector<Triangle> triangles;
    /// For each corner. They are smooth over gentle bends, and break at edges.
    std::vector<Normal> normals;
    Bounds bounds;
    double area = 0;
};

/// At right angles to it, and as long as it is large.
inline Vec3 vectorAreaOf(const Triangle& corners) {
    return cross(corners[1] - corners[0], corners[2] - corners[0]) / 2;
}

} // namespace corpuscle
