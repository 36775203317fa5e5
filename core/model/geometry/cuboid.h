#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

/// A box, or a rectangle if one of its edges is 0.
class Cuboid final : public Shape {
public:
    /// It is turned by so many `degrees` about x, then y, then z.
    Cuboid(const Vec3& centre, const Vec3& size, const Vec3& degrees = {});

    bool contains(const Vec3& point) const override { return holds(toLocal(point)); }
    double distance(const Vec3& point) const override;
    Crossings crossings(const Vec3& from, const Vec3& to) const override;
    double scale() const override;
    bool isSheet() const override { return half_[0] == 0 || half_[1] == 0 || half_[2] == 0; }
    std::vector<Triangle> surfaceMesh(int sides) const override;
    std::vector<Polyline> wireframe() const override;
    std::vector<Handle> handles() const override;

private:
    Vec3 toLocal(const Vec3& point) const {
        const Vec3 offset = point - centre();
        return turned_ ? Vec3{dot(offset, axes_[0]), dot(offset, axes_[1]), dot(offset, axes_[2])} : offset;
    }
    bool holds(const Vec3& local) const {
        return std::abs(local[0]) <= half_[0] && std::abs(local[1]) <= half_[1] &&
               std::abs(local[2]) <= half_[2];
    }
    /// Each bit of `signs` picks the upper side along one axis.
    Vec3 corner(unsigned signs) const;

    Vec3 half_;
    std::array<Vec3, 3> axes_;
    bool turned_;
};

} // namespace corpuscle
