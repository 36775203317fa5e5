#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

/// What a line sweeps out as it turns about an axis. It is a solid if the line is closed, or begins and ends
/// on the axis, and otherwise a sheet.
class Revolved final : public Shape {
public:
    /// Each of the `points` is (along, radius, 0). Throws InputError.
    Revolved(const Vec3& centre, const Vec3& axis, const Polyline& points);

    bool contains(const Vec3& point) const override { return holds(toLocal(point)); }
    double distance(const Vec3& point) const override;
    Crossings crossings(const Vec3& from, const Vec3& to) const override;
    double scale() const override { return bounds_.high[1]; }
    bool isSheet() const override;
    std::optional<Profile> profile() const override;
    std::vector<Triangle> surfaceMesh(int sides) const override;
    std::vector<Polyline> wireframe() const override;
    std::vector<Handle> handles() const override;

private:
    /// (along, radius, 0)
    Vec3 toLocal(const Vec3& point) const;
    bool holds(const Vec3& local) const;
    /// How far it is, and which: an edge has the index of the point at which it ends.
    std::pair<double, std::size_t> nearestEdge(const Vec3& local) const;
    Vec3 normalAt(const Vec3& point, std::size_t edge) const;
    Stretches stretchesNearSurface(const Vec3& from, const Vec3& to) const;

    Vec3 axis_;
    /// As they were given, and as a Profile has them.
    Polyline points_, line_;
    Bounds bounds_;
};

} // namespace corpuscle
