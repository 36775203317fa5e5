#pragma once

#include "core/api/view/visualization.h"
#include "core/model/parameters/parameter.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// The part of the world that is worth drawing a field in: what the camera sees of the box.
struct Region {
    Region(const ViewFrame& view, const World& world);

    /// A wider one, since lines may leave the view and come back.
    static Region around(ViewFrame view, const World& world);

    bool contains(const Vec3& point) const;
    /// Of a straight way that begins inside.
    Vec3 lastInside(const Vec3& from, const Vec3& to) const;

    Vec3 low{}, high{};
};

/// The rough field, which is zero wherever it may be nothing but error.
std::vector<Field::Value> pictureOf(Field& field, std::span<const Vec3> points, double faintest);

/// About 30 pixels, and in step with the grid.
double arrowSpacing(const ViewFrame& view);

/// The field on a lattice in one plane. The lattice is fixed in the world, so it holds still while the view
/// pans.
struct SampledPlane {
    std::size_t columns = 0, rows = 0;
    double spacing = 0;
    /// The axes along which columns and rows count.
    std::size_t across = 0, up = 1;
    /// Row by row.
    std::vector<Vec3> points;
    std::vector<Field::Value> values;

    /// How large the field, or the potential, is at each point.
    std::vector<double> strengths() const;
    std::vector<double> potentialSizes() const;
};

/// The plane of a 2D world, or one that the user moves through a 3D world.
class Slice {
public:
    static Parameters parameters();

    Slice(const Values& values, const World& world);

    /// With `centred`, points lie in the middles of the lattice's cells, and all within the region.
    SampledPlane sample(Field& field, const ViewFrame& view, double spacing, bool centred) const;

private:
    World world_;
    std::size_t normal_ = 2;
    double offset_ = 0;
};

} // namespace corpuscle
