#include "plugins/visualizations/slice.h"

#include "core/base/text.h"

namespace corpuscle {

Region::Region(const ViewFrame& view, const World& world) {
    const Vec3 extent = world.dimensions == 2 ? Vec3{view.width, view.height, 0}
                                              : Vec3{1.2 * view.height, 1.2 * view.height, 1.2 * view.height};
    for (std::size_t axis = 0; axis < world.dimensions; ++axis) {
        const double wall =
            world.boundary == Boundary::Open ? std::numeric_limits<double>::infinity() : world.size[axis] / 2;
        low[axis] = std::max(view.target[axis] - extent[axis] / 2, -wall);
        high[axis] = std::min(view.target[axis] + extent[axis] / 2, wall);
    }
}

bool Region::contains(const Vec3& point) const {
    return std::ranges::equal(low, point, std::less_equal()) &&
           std::ranges::equal(point, high, std::less_equal());
}

Region Region::around(ViewFrame view, const World& world) {
    view.width *= 2.5;
    view.height *= 2.5;
    return {view, world};
}

Vec3 Region::lastInside(const Vec3& from, const Vec3& to) const {
    double share = 1;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (const double wall = std::min(std::max(to[axis], low[axis]), high[axis]); wall != to[axis])
            share = std::min(share, (wall - from[axis]) / (to[axis] - from[axis]));
    return share < 1 ? from + (to - from) * std::max(share, 0.0) : to;
}

std::vector<Field::Value> pictureOf(Field& field, std::span<const Vec3> points, double faintest) {
    std::vector<Field::Value> values = field.roughlyAt(points);
    for (Field::Value& value : values)
        if (length(value.vector) < faintest)
            value.vector = {};
    return values;
}

double arrowSpacing(const ViewFrame& view) {
    return view.gridSpacing * std::exp2(std::round(std::log2(30 * view.metresPerPixel / view.gridSpacing)));
}

std::vector<double> SampledPlane::strengths() const {
    std::vector<double> sizes(values.size());
    std::ranges::transform(values, sizes.begin(),
                           [](const Field::Value& value) { return std::sqrt(squaredLength(value.vector)); });
    return sizes;
}

std::vector<double> SampledPlane::potentialSizes() const {
    std::vector<double> sizes(values.size());
    std::ranges::transform(values, sizes.begin(),
                           [](const Field::Value& value) { return std::abs(value.potential); });
    return sizes;
}

Parameters Slice::parameters() {
    return {
        parameter::choice({"plane", Text::tr("Slice"), Text::tr("The plane that is shown of a 3D world.")},
                          {{"xy", Text::tr("xy")}, {"xz", Text::tr("xz")}, {"yz", Text::tr("yz")}}),
        parameter::number(
            {"offset", Text::tr("Slice offset"), Text::tr("Moves that plane away from the origin.")},
            dimension::length, 0)};
}

Slice::Slice(const Values& values, const World& world) : world_(world) {
    if (world.dimensions == 2)
        return;
    normal_ = static_cast<std::size_t>(QStringList{"yz", "xz", "xy"}.indexOf(values.text("plane")));
    offset_ = values.number("offset");
}

SampledPlane Slice::sample(Field& field, const ViewFrame& view, double spacing, bool centred) const {
    const Region region(view, world_);
    SampledPlane plane{.spacing = spacing, .across = normal_ == 0 ? 1U : 0U, .up = normal_ == 2 ? 1U : 2U};
    const auto ticks = [&](std::size_t axis) {
        const double low = region.low[axis], high = region.high[axis];
        const double first = centred ? std::ceil(low / spacing - 0.5) + 0.5 : std::floor(low / spacing);
        const double last = centred ? high / spacing : std::ceil(high / spacing);
        std::vector<double> places;
        for (int tick = 0; tick <= last - first && low < high; ++tick)
            places.push_back(std::clamp((first + tick) * spacing, low, high));
        return places;
    };
    const std::vector<double> columns = ticks(plane.across), rows = ticks(plane.up);
    plane.columns = columns.size();
    plane.rows = rows.size();
    Vec3 point{};
    point[normal_] = offset_;
    for (const double row : rows)
        for (const double column : columns) {
            point[plane.across] = column;
            point[plane.up] = row;
            plane.points.push_back(point);
        }
    plane.values = pictureOf(field, plane.points, field.apparatus().faintest);
    return plane;
}

} // namespace corpuscle
