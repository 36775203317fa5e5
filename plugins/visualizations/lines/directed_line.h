#pragma once

#include "core/api/view/primitives.h"

namespace corpuscle {

/// Draws a field line with arrows on it. `sense` is −1 if its points run against the field.
inline void drawDirectedLine(const Polyline& points, double sense, Color color, double pixel,
                             Primitives& out) {
    if (points.size() < 2)
        return;
    out.addPolyline(points, color, 1.2F);
    double sinceArrow = 90 * pixel;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec3 step = points[i] - points[i - 1];
        sinceArrow += length(step);
        if (sinceArrow > 150 * pixel) {
            const Vec3 half = normalized(step) * (6 * pixel * sense);
            out.arrows.push_back({points[i] - half, points[i] + half, color, 1.2F});
            sinceArrow = 0;
        }
    }
}

/// The corner of the cell of a lattice that holds a point, in cells.
inline Vec3 cellOf(const Vec3& point, double cell) {
    return {std::floor(point[0] / cell), std::floor(point[1] / cell), std::floor(point[2] / cell)};
}

} // namespace corpuscle
