#include "core/model/geometry/cuboid.h"

#include "core/model/geometry/pieces.h"

namespace corpuscle {

Cuboid::Cuboid(const Vec3& centre, const Vec3& size, const Vec3& degrees)
    : Shape(centre), half_(size / 2), axes_(turnedAxes(degrees)), turned_(degrees != Vec3{}) {}

double Cuboid::distance(const Vec3& point) const {
    const Vec3 local = toLocal(point);
    Vec3 beyond;
    double deepest = -HUGE_VAL;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double excess = std::abs(local[axis]) - half_[axis];
        beyond[axis] = std::max(excess, 0.0);
        deepest = std::max(deepest, excess);
    }
    return deepest > 0 ? length(beyond) : deepest;
}

/// The slab method: the way is inside from the last of its entries between two faces to the first exit.
Crossings Cuboid::crossings(const Vec3& from, const Vec3& to) const {
    const Vec3 a = toLocal(from), b = toLocal(to);
    Crossing entry{-HUGE_VAL}, exit{HUGE_VAL};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double way = b[axis] - a[axis];
        if (way == 0) {
            if (std::abs(a[axis]) > half_[axis])
                return {};
        } else if (half_[axis] == 0) {
            const double share = -a[axis] / way;
            Vec3 onSheet = a + (b - a) * share;
            onSheet[axis] = 0;
            return (a[axis] < 0) != (b[axis] < 0) && holds(onSheet) ? Crossings{{share, axes_[axis]}}
                                                                    : Crossings();
        } else {
            const double side = std::copysign(1.0, way);
            if (const double share = (-side * half_[axis] - a[axis]) / way; share > entry.share)
                entry = {share, axes_[axis] * -side};
            if (const double share = (side * half_[axis] - a[axis]) / way; share < exit.share)
                exit = {share, axes_[axis] * side};
        }
    }
    const bool startsInside = holds(a), endsInside = holds(b);
    if (!startsInside && !endsInside && (entry.share >= exit.share || entry.share < 0 || exit.share > 1))
        return {};
    Crossings found;
    if (!startsInside)
        found.append({std::clamp(entry.share, 0.0, 1.0), entry.normal});
    if (!endsInside)
        found.append({std::clamp(exit.share, 0.0, 1.0), exit.normal});
    return found;
}

double Cuboid::scale() const {
    double least = HUGE_VAL;
    for (const double half : half_)
        least = half > 0 ? std::min(least, half) : least;
    return least;
}

Vec3 Cuboid::corner(unsigned signs) const {
    Vec3 point = centre();
    for (unsigned axis = 0; axis < 3; ++axis)
        point += axes_[axis] * ((signs >> axis & 1U) != 0 ? half_[axis] : -half_[axis]);
    return point;
}

std::vector<Triangle> Cuboid::surfaceMesh(int /*sides*/) const {
    std::vector<Triangle> mesh;
    for (unsigned axis = 0; axis < 3; ++axis) {
        const unsigned next = (axis + 1) % 3, last = (axis + 2) % 3;
        if (half_[next] == 0 || half_[last] == 0)
            continue;
        const auto addFace = [&](unsigned side, unsigned u, unsigned v) {
            mesh.push_back({corner(side), corner(side | u), corner(side | u | v)});
            mesh.push_back({corner(side), corner(side | u | v), corner(side | v)});
        };
        addFace(1U << axis, 1U << next, 1U << last);
        if (half_[axis] > 0)
            addFace(0, 1U << last, 1U << next);
    }
    return mesh;
}

std::vector<Polyline> Cuboid::wireframe() const {
    const unsigned flat = (half_[0] == 0 ? 1U : 0U) | (half_[1] == 0 ? 2U : 0U) | (half_[2] == 0 ? 4U : 0U);
    std::vector<Polyline> edges;
    for (unsigned signs = 0; signs < 8; ++signs)
        for (const unsigned along : {1U, 2U, 4U})
            if ((signs & (along | flat)) == 0 && (along & flat) == 0)
                edges.push_back({corner(signs), corner(signs | along)});
    return edges;
}

std::vector<Shape::Handle> Cuboid::handles() const {
    std::vector<Handle> all;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (half_[axis] > 0)
            all.push_back({"size", centre() + axes_[axis] * half_[axis], [this, axis](const Vec3& point) {
                               Vec3 size = half_ * 2;
                               size[axis] = 2 * std::abs(toLocal(point)[axis]);
                               return toJson(size);
                           }});
    return all;
}

} // namespace corpuscle
