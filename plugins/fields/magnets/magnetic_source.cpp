#include "plugins/fields/magnets/magnetic_source.h"

#include "core/base/display_units.h"

namespace corpuscle::magnetics {

double Way::steepnessAt(double distance, double width) const {
    return reach / std::max(distance - reach, width);
}

double Way::steepnessBeside(const Vec3& from, const Vec3& to, double width) const {
    const Vec3 along = normalized(to - from), offset = middle - from;
    const double nearest = std::clamp(dot(offset, along), 0.0, length(to - from));
    const double anyway = steepnessAt(length(offset - along * nearest), width);
    if (anyway < 0.1)
        return anyway;
    double sideways = 0;
    for (std::size_t axis = 0; axis < 3; ++axis)
        sideways += length(cross(along, unitVector(axis))) * half[axis];
    const double atEnds = steepnessAt(std::min(length(offset), length(middle - to)), width);
    return std::min(anyway,
                    std::max(atEnds, sideways / std::max(length(cross(offset, along)) - sideways, width)));
}

double Way::steepnessBeside(const Winding& winding, double width) const {
    const Vec3 local = winding.frame.toLocal(middle - winding.frame.origin);
    return steepnessAt(
        length({length({local[0], local[1]}) - winding.radius, std::abs(local[2]) - winding.length / 2}),
        width);
}

Piecewise::Survey MagneticSource::survey(const Point& low, const Point& high) const {
    if (low.charge == 0)
        return {};
    const Way way(low, high);
    // The margin is for the rounding of a way that ends on the surface.
    return {body_ && std::abs(body_->distance(way.middle)) <= 1.01 * way.reach, steepnessOf(way)};
}

std::uint64_t MagneticSource::pieceAt(const Point& point) const {
    return body_ && point.charge != 0 && body_->contains(point.position) ? 1 : 0;
}

Piecewise::Jump MagneticSource::jumpBetween(const Point& before, const Point& after) const {
    VectorBuffer places(2), field(2);
    setVectorAt(places.columns(), 0, before.position);
    setVectorAt(places.columns(), 1, after.position);
    addFields(readOnly(places.columns()), after.time, {.magnetic = field.columns()});
    return {.magneticField = vectorAt(field.columns(), 1) - vectorAt(field.columns(), 0)};
}

double permeabilityOf(const World& world) {
    return 4 * std::numbers::pi * world.coulombConstant / (world.lightSpeed * world.lightSpeed);
}

std::optional<double> fittingField(const Surroundings& around) {
    const double field = length(around.typical.momentum) / std::abs(around.typical.charge * around.size / 4);
    return std::isnormal(field) ? std::optional(field) : std::nullopt;
}

double fittingLength(const Surroundings& around, double share) {
    return roundAbove(share * around.size / 1.5, dimension::length, UnitSystem::Si);
}

void sketchCurrent(const Vec3& place, const Vec3& direction, const Canvas& canvas, Primitives& out) {
    const Vec3 half = direction * (8 * canvas.metresPerPixel);
    out.arrows.push_back({place - half, place + half, canvas.ink, 2});
}

void sketchPiercing(const Vec3& place, bool upward, const Canvas& canvas, Primitives& out) {
    const double pixel = canvas.metresPerPixel;
    out.addPolyline(circle(place, {0, 0, 1}, 7 * pixel, 16), copper, 2);
    if (upward)
        return out.addPolyline(circle(place, {0, 0, 1}, pixel, 6), canvas.ink, 3);
    for (const Vec3& arm : {Vec3{4, 4}, Vec3{4, -4}})
        out.addLine(place - arm * pixel, place + arm * pixel, canvas.ink, 1.5F);
}

} // namespace corpuscle::magnetics
