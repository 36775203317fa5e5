#pragma once

#include "core/numerics/vectors.h"

#include <QString>

namespace corpuscle {

/// Something that particles cross, and that records them as they do.
struct Surface {
    enum class Shape { Plane, Cylinder, Sphere };

    QString name;
    Shape shape = Shape::Sphere;
    Vec3 centre{};
    /// A unit vector: a plane's normal, or a cylinder's axis.
    Vec3 axis{};
    /// A plane is a disc.
    double radius = 0;
    /// Of a cylinder, which is open at both ends.
    double length = 0;
    bool absorbs = false;
    bool seesNeutrals = true;
};

/// A sphere that swallows whatever is in it and not on its way out, and whatever is in its core.
struct Sink {
    Vec3 centre{};
    double radius = 0;
    double coreRadius = 0;
};

} // namespace corpuscle
