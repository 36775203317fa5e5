#include "core/engine/stepping/edge_contact.h"

namespace corpuscle {

namespace {

using Point = Piecewise::Point;

/// In radians. A steeper path may be entering a layer that is thinner than the depth.
constexpr double glancing = 0.01;
/// A force is continuous if it changes by less than this share of what it does over the depth.
constexpr double negligible = 1e-3;

Point shifted(Point point, const Vec3& shift) {
    point.position += shift;
    return point;
}

} // namespace

Vec3 alongMotion(const Path& path, double distance) {
    const auto [low, high] = path.corners();
    Vec3 distances;
    for (std::size_t axis = 0; axis < 3; ++axis)
        distances[axis] = low.position[axis] != high.position[axis] ? distance : 0;
    return distances;
}

bool isBesideEdge(const Piecewise& law, const Point& point, const Vec3& distance) {
    return law.survey(shifted(point, -distance), shifted(point, distance)).edge;
}

bool grazesKink(const Piecewise& law, const Path& piece, const Vec3& depth) {
    const Point& here = piece.to;
    if (here.velocity == Vec3{} ||
        !isBesideEdge(law, shifted(here, normalized(here.velocity) * (largestComponent(depth) / glancing)),
                      depth))
        return false;
    const Piecewise::Jump jump = law.jumpBetween(piece.from, here);
    double ofForce = 0, ofField = 0;
    bool inSpace = false;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Point low = shifted(here, unitVector(axis) * -depth[axis]),
                    high = shifted(here, unitVector(axis) * depth[axis]);
        const Piecewise::Jump change = law.jumpBetween(low, high);
        ofForce = std::max(ofForce, length(change.force));
        ofField = std::max(ofField, length(change.magneticField));
        inSpace |= law.pieceAt(low) != law.pieceAt(high);
    }
    return inSpace && jump.energy == 0 && length(jump.force) <= negligible * ofForce &&
           length(jump.magneticField) <= negligible * ofField;
}

Vec3 nudgeAcross(const Piecewise& law, const Path& path, double share, const Point& beyond,
                 const Vec3& distance) {
    if (!isBesideEdge(law, path.from, distance))
        return {};
    // One that has just left an edge is as near to it, but not when it is halfway to the next.
    const Point halfway = path.at(share / 2);
    const std::uint64_t goal = law.pieceAt(beyond);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double most = distance[axis],
                     gap = std::clamp(beyond.position[axis] - path.from.position[axis], -most, most);
        for (const double size : {gap, most, -most}) {
            const Vec3 nudge = unitVector(axis) * size;
            if (law.pieceAt(shifted(path.from, nudge)) == goal &&
                law.pieceAt(shifted(halfway, unitVector(axis) * std::copysign(most, size))) !=
                    law.pieceAt(path.from))
                return nudge;
        }
    }
    return {};
}

} // namespace corpuscle
