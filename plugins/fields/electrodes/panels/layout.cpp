#include "plugins/fields/electrodes/panels/layout.h"

#include <numeric>

namespace corpuscle::bem {
namespace {

/// Whether an edge of one shape's mesh ends on the other or passes through it. A chord may cut a shape that
/// its arc does not, so each suspect point is moved to and fro between the two true surfaces.
bool reaches(const Shape& from, const Shape& to, double slack) {
    constexpr int sides = 48, mostMoves = 200, mostSuspects = 64;
    const auto leadsToContact = [&](Vec3 point) {
        for (int move = 0; move < mostMoves; ++move) {
            point = from.nearest(point);
            if (std::abs(to.distance(point)) <= slack)
                return true;
            point = to.nearest(point);
        }
        return false;
    };
    int suspects = 0;
    std::pair<double, Vec3> closest{HUGE_VAL, {}};
    for (const Triangle& corners : from.surfaceMesh(sides))
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 &a = corners[k], &b = corners[(k + 1) % 3];
            const double gap = std::abs(to.distance(a));
            if (gap <= slack)
                return true;
            closest = std::min(closest, {gap, a});
            if (gap <= length(b - a) && suspects < mostSuspects)
                for (const Crossing& crossing : to.crossings(a, b))
                    if (++suspects; leadsToContact(a + (b - a) * crossing.share))
                        return true;
        }
    return leadsToContact(closest.second);
}

} // namespace

Layout::Layout(std::vector<Body> bodies) : bodies_(std::move(bodies)) {
    Bounds all;
    for (const Body& body : bodies_)
        all.add(bounds_.emplace_back(body.shape->bounds()));
    origin_ = all.middle();
    size_ = all.diagonal();
    slack_ = 1e-11 * size_ + 1e-14 * length(origin_);
    findAxis();
    joinConductors();
}

void Layout::findAxis() {
    const Vec3 first = bodies_[0].shape->centre();
    Vec3 axis, farthest;
    for (const Body& body : bodies_) {
        const std::optional<Profile> profile = body.shape->profile();
        if (!profile || length(cross(axis, profile->axis)) > 1e-12)
            return;
        axis = axis != Vec3{} ? axis : profile->axis;
        if (const Vec3 apart = body.shape->centre() - first; length(apart) > length(farthest))
            farthest = apart;
    }
    if (axis == Vec3{})
        axis = farthest != Vec3{} ? normalized(farthest) : unitVector(2);
    for (const Body& body : bodies_)
        if (length(cross(axis, body.shape->centre() - first)) > slack_)
            return;
    axis_ = axis;
    origin_ = first + axis * dot(axis, origin_ - first);
}

bool Layout::touch(std::size_t first, std::size_t second) const {
    const double smaller = std::min(sizeOf(first), sizeOf(second));
    // The bounds of a circle may be a little too small.
    const double margin = 0.01 * (sizeOf(first) + sizeOf(second));
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (bounds_[first].low[axis] > bounds_[second].high[axis] + margin ||
            bounds_[second].low[axis] > bounds_[first].high[axis] + margin)
            return false;
    const Shape &a = *bodies_[first].shape, &b = *bodies_[second].shape;
    return reaches(a, b, 1e-7 * smaller + slack_) || reaches(b, a, 1e-7 * smaller + slack_);
}

void Layout::joinConductors() {
    // Each electrode is labelled by the first of those that it is joined to.
    std::vector<std::size_t> labels(bodies_.size());
    std::iota(labels.begin(), labels.end(), 0);
    for (std::size_t second = 0; second < bodies_.size(); ++second)
        for (std::size_t first = 0; first < second; ++first)
            if (!bodies_[first].permittivity && !bodies_[second].permittivity && touch(first, second)) {
                const auto [kept, dropped] = std::minmax({labels[first], labels[second]});
                std::ranges::replace(labels, dropped, kept);
            }
    conductorOf_.resize(bodies_.size());
    for (std::size_t body = 0; body < bodies_.size(); ++body)
        if (!bodies_[body].permittivity)
            conductorOf_[body] = labels[body] == body ? conductors_++ : conductorOf_[labels[body]];
}

Layout::Nearest Layout::nearestTo(const Vec3& point) const {
    Nearest nearest;
    for (std::size_t body = 0; body < bodies_.size(); ++body)
        if (const double gap = std::abs(distance(body, point)); gap < nearest.distance)
            nearest = {body, gap};
    return nearest;
}

std::optional<std::size_t> Layout::dielectricAt(const Vec3& point) const {
    for (std::size_t body = bodies_.size(); body-- > 0;)
        if (bodies_[body].permittivity && distance(body, point) < -slack_)
            return body;
    return std::nullopt;
}

double Layout::permittivityAt(const Vec3& point) const {
    const auto body = dielectricAt(point);
    return body ? bodies_[*body].permittivity.value_or(1) : 1;
}

} // namespace corpuscle::bem
