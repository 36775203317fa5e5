#include "core/engine/events/crossings.h"

#include "core/numerics/kinematics.h"

#include <algorithm>

namespace corpuscle {
namespace {

using Shares = std::array<std::optional<double>, 2>;

/// Into and out of a ball about the origin.
Shares throughBall(const Vec3& from, const Vec3& to, double radius) {
    const bool startsInside = squaredLength(from) < radius * radius,
               endsInside = squaredLength(to) < radius * radius;
    const Vec3 way = sum(to, from, -1);
    if ((startsInside && endsInside) || way == Vec3{})
        return {};
    // Measured from the closest approach, nothing cancels for a chord that is far longer than the ball.
    const double closest = -dot(from, way) / squaredLength(way);
    const double depth = radius * radius - squaredLength(sum(from, way, closest));
    if (!startsInside && !endsInside && (depth <= 0 || closest <= 0 || closest >= 1))
        return {};
    const double half = std::sqrt(std::max(depth, 0.0) / squaredLength(way));
    const auto unless = [](bool inside, double share) {
        return inside ? std::nullopt : std::optional(std::clamp(share, 0.0, 1.0));
    };
    return {unless(startsInside, closest - half), unless(endsInside, closest + half)};
}

} // namespace

Shares crossings(const Surface& surface, const Vec3& from, const Vec3& to) {
    const Vec3 a = sum(from, surface.centre, -1), b = sum(to, surface.centre, -1);
    if (surface.shape == Surface::Shape::Sphere)
        return throughBall(a, b, surface.radius);

    const double heightA = dot(a, surface.axis), heightB = dot(b, surface.axis);
    if (surface.shape == Surface::Shape::Plane) {
        const double share = heightA / (heightA - heightB);
        const bool crosses =
            (heightA < 0) != (heightB < 0) && length(sum(scaled(a, 1 - share), b, share)) <= surface.radius;
        return {crosses ? std::optional(share) : std::nullopt};
    }
    Shares shares =
        throughBall(sum(a, surface.axis, -heightA), sum(b, surface.axis, -heightB), surface.radius);
    for (auto& share : shares)
        if (share && std::abs(std::lerp(heightA, heightB, *share)) > surface.length / 2)
            share.reset();
    return shares;
}

std::optional<double> capture(const Sink& sink, const Vec3& from, const Vec3& to) {
    const Vec3 a = sum(from, sink.centre, -1), b = sum(to, sink.centre, -1);
    const double square = squaredLength(a);
    if (square <= sink.coreRadius * sink.coreRadius ||
        (square < sink.radius * sink.radius && dot(a, b) <= square))
        return 0;
    return throughBall(a, b, sink.radius)[0];
}

} // namespace corpuscle
