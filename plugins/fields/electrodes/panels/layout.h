#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle::bem {

struct Body {
    QString name;
    std::shared_ptr<const Shape> shape;
    /// Relative; none for an electrode.
    std::optional<double> permittivity;
};

/// The bodies of a scene, and how they lie to each other. All its points are measured from its origin, so
/// that small parts far from the world's origin keep their digits.
class Layout {
public:
    explicit Layout(std::vector<Body> bodies);

    const std::vector<Body>& bodies() const { return bodies_; }
    const Vec3& origin() const { return origin_; }
    /// The diagonal of the box around all bodies, or around one.
    double size() const { return size_; }
    double sizeOf(std::size_t body) const { return bounds_[body].diagonal(); }
    /// If all are round about one axis. It passes through the origin.
    const std::optional<Vec3>& axis() const { return axis_; }

    /// Electrodes that touch are one conductor.
    std::size_t conductors() const { return conductors_; }
    /// None for a dielectric.
    std::optional<std::size_t> conductorOf(std::size_t body) const { return conductorOf_[body]; }

    /// As Shape::distance().
    double distance(std::size_t body, const Vec3& point) const {
        return bodies_[body].shape->distance(point + origin_);
    }
    struct Nearest {
        std::size_t body = 0;
        double distance = HUGE_VAL;
    };
    Nearest nearestTo(const Vec3& point) const;
    /// Whether a point lies on a body's surface, to rounding.
    bool isOn(std::size_t body, const Vec3& point) const { return std::abs(distance(body, point)) <= slack_; }
    /// The last dielectric that holds a point, which is the one that counts. A body's surface is not in it.
    std::optional<std::size_t> dielectricAt(const Vec3& point) const;
    double permittivityAt(const Vec3& point) const;

private:
    void findAxis();
    void joinConductors();
    bool touch(std::size_t first, std::size_t second) const;

    std::vector<Body> bodies_;
    std::vector<Bounds> bounds_;
    Vec3 origin_;
    double size_ = 0, slack_ = 0;
    std::optional<Vec3> axis_;
    std::size_t conductors_ = 0;
    std::vector<std::optional<std::size_t>> conductorOf_;
};

} // namespace corpuscle::bem
