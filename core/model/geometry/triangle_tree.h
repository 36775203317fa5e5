#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

/// Triangles in a hierarchy of bounding boxes.
class TriangleTree {
public:
    /// There must be at least one.
    explicit TriangleTree(std::vector<Triangle> triangles);

    const std::vector<Triangle>& triangles() const { return triangles_; }
    const Bounds& bounds() const { return nodes_[0].box; }

    /// To the nearest triangle.
    double distance(const Vec3& point) const;

    using Indices = QVarLengthArray<std::size_t, 8>;
    /// The triangles that a way passes through, in no order. At a shared edge or corner only one counts.
    Indices crossedBy(const Vec3& from, const Vec3& to) const;
    /// The same for a ray that leaves the bounds.
    Indices crossedOnLeaving(const Vec3& from) const;

private:
    /// It holds `order_` from `begin` to `end`. Its first child follows it, and a leaf has no `second`.
    struct Node {
        Bounds box;
        std::uint32_t begin = 0, end = 0, second = 0;
    };

    void build(std::uint32_t begin, std::uint32_t end, const std::vector<Vec3>& middles);

    std::vector<Triangle> triangles_;
    std::vector<std::uint32_t> order_;
    std::vector<Node> nodes_;
};

} // namespace corpuscle
