#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

/// A plane across one of the world's axes.
struct PlaneCut {
    using Edge = std::array<Vec3, 2>;

    std::size_t axis = 2;
    double level = 0;

    /// Where it cuts a triangle, if it does.
    std::optional<Edge> edgeOf(const Triangle& corners) const;
    std::vector<Edge> edgesOf(std::span<const Triangle> surface) const;
    /// Triangles that fill what those edges enclose, and leave its holes open.
    std::vector<Triangle> filled(std::vector<Edge> edges) const;
};

} // namespace corpuscle
