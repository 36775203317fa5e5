#include "core/model/geometry/round_shapes.h"

#include "core/base/error.h"

#include <numbers>

namespace corpuscle {

namespace {

/// Into and out of a ball about the origin.
Crossings throughBall(const Vec3& from, const Vec3& to, double radius) {
    const bool startsInside = squaredLength(from) < radius * radius,
               endsInside = squaredLength(to) < radius * radius;
    const Vec3 way = to - from;
    if ((startsInside && endsInside) || way == Vec3{})
        return {};

    // Measured from the closest approach, nothing cancels for a chord that is far longer than the ball.
    const double closest = -dot(from, way) / squaredLength(way);
    const Vec3 nearest = from + way * closest;
    const double depth = radius * radius - squaredLength(nearest);
    if (!startsInside && !endsInside && (depth <= 0 || closest <= 0 || closest >= 1))
        return {};
    const double half = std::sqrt(std::max(depth, 0.0) / squaredLength(way));
    Crossings found;
    if (!startsInside)
        found.append({std::clamp(closest - half, 0.0, 1.0), normalized(nearest - way * half)});
    if (!endsInside)
        found.append({std::clamp(closest + half, 0.0, 1.0), normalized(nearest + way * half)});
    return found;
}

} // namespace

Profile::Point pointAlong(const Profile::Arc& arc, double share) {
    const double along = arc.to.along - arc.from.along, out = arc.to.radius - arc.from.radius;
    if (arc.turn == 0 || share == 1)
        return {std::lerp(arc.from.along, arc.to.along, share),
                std::lerp(arc.from.radius, arc.to.radius, share)};
    // The chord to that point is the whole chord, shortened and turned to the left.
    const double size = std::sin(share * arc.turn / 2) / std::sin(arc.turn / 2),
                 angle = (1 - share) * arc.turn / 2;
    return {arc.from.along + size * (along * std::cos(angle) - out * std::sin(angle)),
            arc.from.radius + size * (along * std::sin(angle) + out * std::cos(angle))};
}

std::vector<Triangle> sweptMesh(const Vec3& centre, const Profile& profile, int sides) {
    const Vec3 axis = profile.axis != Vec3{} ? profile.axis : unitVector(2);
    const auto ringAt = [&](const Profile::Point& point) {
        return circle(centre + axis * point.along, axis, point.radius, sides);
    };
    std::vector<Triangle> mesh;
    for (const Profile::Arc& arc : profile.arcs) {
        const int bands =
            arc.turn == 0 ? 1
                          : std::max(2, static_cast<int>(std::abs(arc.turn) / std::numbers::pi * sides / 2));
        for (int band = 0; band < bands; ++band) {
            const Profile::Point from = pointAlong(arc, 1.0 * band / bands),
                                 to = pointAlong(arc, (band + 1.0) / bands);
            const Polyline behind = ringAt(from), ring = ringAt(to);
            for (std::size_t k = 0; k + 1 < ring.size(); ++k) {
                if (from.radius > 0)
                    mesh.push_back({behind[k], behind[k + 1], ring[k + 1]});
                if (to.radius > 0)
                    mesh.push_back({behind[k], ring[k + 1], ring[k]});
            }
        }
    }
    return mesh;
}

Polyline circle(const Vec3& centre, const Vec3& axis, double radius, int sides) {
    const auto [across, up] = perpendicularsOf(axis);
    Polyline points;
    for (int k = 0; k <= sides; ++k) {
        const double angle = 2 * std::numbers::pi * (k % sides) / sides;
        points.push_back(centre + across * (radius * std::cos(angle)) + up * (radius * std::sin(angle)));
    }
    return points;
}

double Sphere::distance(const Vec3& point) const {
    return length(point - centre()) - radius_;
}

Crossings Sphere::crossings(const Vec3& from, const Vec3& to) const {
    return throughBall(from - centre(), to - centre(), radius_);
}

std::optional<Profile> Sphere::profile() const {
    return Profile{{}, {{{-radius_, 0}, {radius_, 0}, std::numbers::pi}}};
}

std::vector<Triangle> Sphere::surfaceMesh(int sides) const {
    return sweptMesh(centre(), profile().value_or(Profile()), sides);
}

std::vector<Polyline> Sphere::wireframe() const {
    std::vector<Polyline> lines{circle(centre(), unitVector(2), radius_, drawnSides)};
    for (const double angle : {0.0, 0.25, 0.5, 0.75})
        lines.push_back(circle(centre(), rotated(unitVector(0), unitVector(2), angle * std::numbers::pi),
                               radius_, drawnSides));
    return lines;
}

std::vector<Shape::Handle> Sphere::handles() const {
    return {{"radius", centre() + unitVector(0) * radius_,
             [this](const Vec3& point) { return length(point - centre()); }}};
}

Cylinder::Cylinder(const Vec3& centre, const Vec3& axis, const Extent& extent)
    : Shape(centre),
      axis_(axis * (1 / length(axis))),
      radius_(extent.radius),
      innerRadius_(extent.innerRadius),
      halfLength_(extent.length / 2) {
    if (axis == Vec3{})
        throw InputError(Text::tr("its axis must have a direction"));
    if (innerRadius_ > radius_)
        throw InputError(Text::tr("its inner radius must not be larger than its radius"));
}

std::pair<double, double> Cylinder::coordinatesOf(const Vec3& point) const {
    const Vec3 offset = point - centre();
    const double along = dot(offset, axis_);
    return {along, length(offset - axis_ * along)};
}

bool Cylinder::contains(const Vec3& point) const {
    const auto [along, across] = coordinatesOf(point);
    return along >= -halfLength_ && along < halfLength_ && across >= innerRadius_ && across < radius_;
}

double Cylinder::distance(const Vec3& point) const {
    const auto [along, across] = coordinatesOf(point);
    const double axial = std::abs(along) - halfLength_;
    const double radial =
        innerRadius_ > 0 ? std::max(across - radius_, innerRadius_ - across) : across - radius_;
    return axial > 0 && radial > 0 ? std::hypot(axial, radial) : std::max(axial, radial);
}

Crossings Cylinder::crossings(const Vec3& from, const Vec3& to) const {
    const Vec3 a = from - centre(), b = to - centre();
    const double heightA = dot(a, axis_), heightB = dot(b, axis_);
    Crossings found;
    const auto addWall = [&](double radius, double outwards) {
        for (const Crossing& wall : throughBall(a - axis_ * heightA, b - axis_ * heightB, radius))
            if (std::abs(std::lerp(heightA, heightB, wall.share)) <= halfLength_)
                found.append({wall.share, wall.normal * outwards});
    };
    const auto addEnd = [&](double outwards) {
        const double height = outwards * halfLength_;
        if ((heightA < height) == (heightB < height))
            return;
        const double share = (heightA - height) / (heightA - heightB);
        if (const double across = length(a * (1 - share) + b * share - axis_ * height);
            across >= innerRadius_ && across <= radius_)
            found.append({share, axis_ * outwards});
    };

    const bool thick = innerRadius_ < radius_;
    if (thick)
        addEnd(1);
    if (halfLength_ == 0)
        return found;
    addWall(radius_, 1);
    if (thick)
        addEnd(-1);
    if (thick && innerRadius_ > 0)
        addWall(innerRadius_, -1);
    std::ranges::sort(found, {}, &Crossing::share);
    return found;
}

std::optional<Profile> Cylinder::profile() const {
    const double end = halfLength_;
    std::vector<Profile::Point> corners{{-end, radius_}, {end, radius_}, {end, innerRadius_}};
    if (!isSheet())
        corners = {
            {-end, innerRadius_}, {-end, radius_}, {end, radius_}, {end, innerRadius_}, {-end, innerRadius_}};
    Profile profile{axis_};
    for (std::size_t k = 1; k < corners.size(); ++k)
        if (corners[k] != corners[k - 1] && corners[k].radius + corners[k - 1].radius > 0)
            profile.arcs.push_back({corners[k - 1], corners[k]});
    return profile;
}

std::vector<Triangle> Cylinder::surfaceMesh(int sides) const {
    return sweptMesh(centre(), profile().value_or(Profile()), sides);
}

std::vector<Polyline> Cylinder::wireframe() const {
    std::vector<Polyline> lines;
    const Vec3 half = axis_ * halfLength_;
    const auto addRims = [&](double radius) {
        lines.push_back(circle(centre() + half, axis_, radius, drawnSides));
        if (halfLength_ > 0)
            lines.push_back(circle(centre() - half, axis_, radius, drawnSides));
    };
    addRims(radius_);
    if (innerRadius_ > 0 && innerRadius_ < radius_)
        addRims(innerRadius_);

    // Lines along its wall, or the spokes of a disc.
    const int count = halfLength_ > 0 ? 12 : 4;
    const Polyline outer = circle(centre(), axis_, radius_, count),
                   inner = circle(centre(), axis_, innerRadius_, count);
    for (std::size_t k = 1; k < outer.size(); ++k)
        lines.push_back({halfLength_ > 0 ? outer[k] - half : inner[k], outer[k] + half});
    return lines;
}

std::vector<Shape::Handle> Cylinder::handles() const {
    std::vector<Handle> all{
        {"radius", centre() + perpendicularsOf(axis_)[0] * radius_,
         [this](const Vec3& point) { return std::max(innerRadius_, coordinatesOf(point).second); }}};
    if (halfLength_ > 0)
        all.push_back({"length", centre() + axis_ * halfLength_,
                       [this](const Vec3& point) { return 2 * std::abs(coordinatesOf(point).first); }});
    return all;
}

} // namespace corpuscle
