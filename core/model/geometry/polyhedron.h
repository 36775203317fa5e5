#pragma once

#include "core/model/geometry/triangle_tree.h"

namespace corpuscle {

/// A surface of triangles, in coordinates of its own.
struct Faces {
    TriangleTree tree;
    /// It bounds a solid, and its triangles face outwards.
    bool closed = false;
    /// Lines that show it.
    std::vector<Polyline> lines;
};

/// A solid or a sheet with flat faces, put in its place.
class Polyhedron : public Shape {
public:
    struct Placement {
        /// Where the origin of the faces lies.
        Vec3 centre;
        /// About x, then y, then z.
        Vec3 degrees;
        /// In metres.
        double unit = 1;
    };

    bool contains(const Vec3& point) const override;
    double distance(const Vec3& point) const override;
    Crossings crossings(const Vec3& from, const Vec3& to) const override;
    double scale() const override;
    bool isSheet() const override { return !faces_->closed; }
    std::vector<Triangle> surfaceMesh(int sides) const override;
    std::vector<Polyline> wireframe() const override;

protected:
    Polyhedron(std::shared_ptr<const Faces> faces, const Placement& placement);

    const Faces& faces() const { return *faces_; }
    Vec3 toLocal(const Vec3& point) const;
    Vec3 toWorld(const Vec3& local) const { return centre() + turned(local * unit_); }

private:
    Vec3 turned(const Vec3& v) const { return axes_[0] * v[0] + axes_[1] * v[1] + axes_[2] * v[2]; }

    std::shared_ptr<const Faces> faces_;
    std::array<Vec3, 3> axes_;
    double unit_;
};

/// An outline in the plane z = 0, drawn out by half the depth to either side.
class Prism final : public Polyhedron {
public:
    /// Throws InputError.
    Prism(const Polyline& outline, double depth, const Placement& placement);

    std::vector<Handle> handles() const override;

private:
    Polyline outline_;
    double depth_;
};

/// The surface in an STL or OBJ file.
class Mesh final : public Polyhedron {
public:
    /// It is `magnified` beyond what the unit says. Throws InputError.
    Mesh(const QByteArray& content, double magnified, const Placement& placement);

    std::vector<Handle> handles() const override;

private:
    double magnified_;
};

} // namespace corpuscle
