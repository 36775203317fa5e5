#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

class Sphere final : public Shape {
public:
    Sphere(const Vec3& centre, double radius) : Shape(centre), radius_(radius) {}

    bool contains(const Vec3& point) const override {
        return squaredLength(point - centre()) < radius_ * radius_;
    }
    double distance(const Vec3& point) const override;
    Crossings crossings(const Vec3& from, const Vec3& to) const override;
    double scale() const override { return radius_; }
    std::optional<Profile> profile() const override;
    std::vector<Triangle> surfaceMesh(int sides) const override;
    std::vector<Polyline> wireframe() const override;
    std::vector<Handle> handles() const override;

private:
    double radius_;
};

/// A rod or a thick tube. Without length it is a disc or an aperture, and with equal radii a thin tube.
class Cylinder final : public Shape {
public:
    struct Extent {
        double radius = 0, innerRadius = 0, length = 0;
    };

    /// Throws InputError.
    Cylinder(const Vec3& centre, const Vec3& axis, const Extent& extent);

    bool contains(const Vec3& point) const override;
    double distance(const Vec3& point) const override;
    Crossings crossings(const Vec3& from, const Vec3& to) const override;
    double scale() const override { return radius_; }
    bool isSheet() const override { return halfLength_ == 0 || innerRadius_ == radius_; }
    std::optional<Profile> profile() const override;
    std::vector<Triangle> surfaceMesh(int sides) const override;
    std::vector<Polyline> wireframe() const override;
    std::vector<Handle> handles() const override;

private:
    /// How far a point lies along the axis, and how far from it.
    std::pair<double, double> coordinatesOf(const Vec3& point) const;

    Vec3 axis_;
    double radius_, innerRadius_, halfLength_;
};

/// The surface that a profile sweeps out, where a whole turn becomes so many `sides`.
std::vector<Triangle> sweptMesh(const Vec3& centre, const Profile& profile, int sides);
/// The point at a share of the way along an arc.
Profile::Point pointAlong(const Profile::Arc& arc, double share);

/// A closed line about a unit `axis`.
Polyline circle(const Vec3& centre, const Vec3& axis, double radius, int sides);

} // namespace corpuscle
