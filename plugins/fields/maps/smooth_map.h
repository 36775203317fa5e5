#pragma once

#include "core/api/field_source.h"
#include "plugins/fields/maps/spline.h"

namespace corpuscle::maps {

/// A table's fields at any point of its own frame.
class SmoothMap {
public:
    explicit SmoothMap(FieldTable table);

    /// Of the splines' cells. Half a cell of it may lie beyond the axis of a round map.
    const Grid& grid() const { return grid_; }
    bool hasPotential() const { return !potential_.empty(); }
    bool hasElectric() const;
    bool hasMagnetic() const;

    Vec3 coordinatesOf(const Vec3& point) const;
    bool contains(const Vec3& point) const;
    /// For a point that it contains. Only what `wanted` has room for is worked out.
    FieldValue at(const Vec3& point, const Fields& wanted) const;

private:
    Grid grid_;
    std::array<Spline, 3> electric_, magnetic_;
    Spline potential_;
};

} // namespace corpuscle::maps
