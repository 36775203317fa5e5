#pragma once

#include "core/api/piecewise.h"
#include "core/base/periodic.h"

namespace corpuscle {

/// A particle's way through a stretch of time, as a cubic Bézier curve. It stays within the box of its
/// control points, and can be halved without loss (de Casteljau).
struct Path {
    using Point = Piecewise::Point;

    Point from, to;
    /// The two inner control points.
    Vec3 leaving, arriving;

    /// Hermite's curve, which has the velocities of both ends.
    static Path curved(const Point& from, const Point& to, double duration) {
        return {from, to, from.position + from.velocity * (duration / 3),
                to.position - to.velocity * (duration / 3)};
    }

    static Path straight(const Point& from, const Point& to) {
        const Vec3 third = (to.position - from.position) / 3;
        return {from, to, from.position + third, to.position - third};
    }

    /// As another particle sees it, at its nearest image.
    Path seenFrom(const Path& other, const Vec3& period) const {
        const Vec3 apart = from.position - other.from.position, image = wrapped(apart, period) - apart;
        const auto relative = [&image](Point point, const Point& partner) {
            point.position = point.position - partner.position + image;
            point.velocity -= partner.velocity;
            point.partnerMass = partner.mass;
            point.partnerCharge = partner.charge;
            return point;
        };
        return {relative(from, other.from), relative(to, other.to), leaving - other.leaving + image,
                arriving - other.arriving + image};
    }

    /// Where it is after this share of its time.
    Point at(double share) const {
        const double rest = 1 - share;
        Point point = from;
        point.position += (leaving - from.position) * (3 * share * rest * rest) +
                          (arriving - from.position) * (3 * share * share * rest) +
                          (to.position - from.position) * (share * share * share);
        point.velocity += (to.velocity - from.velocity) * share;
        point.time += (to.time - from.time) * share;
        return point;
    }

    std::array<Path, 2> halves() const {
        const auto mean = [](const Vec3& a, const Vec3& b) { return a + (b - a) / 2; };
        const Vec3 first = mean(from.position, leaving), inner = mean(leaving, arriving),
                   last = mean(arriving, to.position);
        const Vec3 before = mean(first, inner), after = mean(inner, last);
        Point middle = from;
        middle.position = mean(before, after);
        middle.velocity = mean(from.velocity, to.velocity);
        middle.time += (to.time - from.time) / 2;
        return {Path{from, middle, first, before}, Path{middle, to, after, last}};
    }

    /// The lowest and the highest corner of its box.
    std::array<Point, 2> corners() const {
        std::array box{from, to};
        widen(box);
        return box;
    }

    /// Moves such corners apart until they hold its positions and velocities.
    void widen(std::array<Point, 2>& box) const {
        auto& [low, high] = box;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double a = from.position[axis], b = leaving[axis], c = arriving[axis],
                         d = to.position[axis];
            const double u = from.velocity[axis], v = to.velocity[axis];
            low.position[axis] = std::min(low.position[axis], std::min(std::min(a, b), std::min(c, d)));
            high.position[axis] = std::max(high.position[axis], std::max(std::max(a, b), std::max(c, d)));
            low.velocity[axis] = std::min(low.velocity[axis], std::min(u, v));
            high.velocity[axis] = std::max(high.velocity[axis], std::max(u, v));
        }
    }
};

} // namespace corpuscle
