#pragma once

#include "core/model/parameters/parameter.h"

#include <QMap>
#include <QVarLengthArray>

#include <memory>
#include <optional>

namespace corpuscle {

/// Where a straight way passes through a surface.
struct Crossing {
    /// Of the way from its first end.
    double share = 0;
    /// A unit vector that points out of the solid, or to one side of a sheet.
    Vec3 normal;
};

using Crossings = QVarLengthArray<Crossing, 4>;
/// Stretches of a way, each from one share to another.
using Stretches = QVarLengthArray<std::pair<double, double>, 2>;
/// Its corners run anticlockwise, seen from outside.
using Triangle = std::array<Vec3, 3>;
using Polyline = std::vector<Vec3>;

/// The curve that sweeps out a round shape, in a half-plane whose edge is the axis through its centre.
struct Profile {
    struct Point {
        double along = 0, radius = 0;

        bool operator==(const Point&) const = default;
    };
    /// Seen with the axis pointing right and the radius up, the outside of a solid is on its left.
    struct Arc {
        Point from, to;
        /// The angle in radians by which it bends to the right; 0 for a straight piece.
        double turn = 0;
    };

    /// A unit vector. It is zero for a sphere, which is round about any axis.
    Vec3 axis;
    /// Each begins where the one before it ends. None lies along the axis.
    std::vector<Arc> arcs;
};

/// A box along the axes. It is empty at first.
struct Bounds {
    Vec3 low{HUGE_VAL, HUGE_VAL, HUGE_VAL}, high{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};

    bool empty() const { return low[0] > high[0]; }
    Vec3 middle() const { return (low + high) / 2; }
    double diagonal() const { return empty() ? 0 : length(high - low); }
    void add(const Vec3& point);
    void add(const Bounds& other);
};

/// A solid or a sheet, for detectors, regions, walls and matter alike. In a flat world it is the same solid,
/// cut by the plane z = 0. Any thread may ask.
class Shape {
public:
    /// A point by which the window changes one of the shape's values.
    struct Handle {
        QString key;
        Vec3 position;
        /// The value for a handle that has been dragged to a point. The shape must still be there.
        std::function<QJsonValue(const Vec3&)> valueAt;
    };

    /// Of a circle that is drawn.
    static constexpr int drawnSides = 96;

    explicit Shape(const Vec3& centre) : centre_(centre) {}
    virtual ~Shape() = default;

    const Vec3& centre() const { return centre_; }

    virtual bool contains(const Vec3& point) const = 0;
    /// To the nearest point of the surface; negative inside.
    virtual double distance(const Vec3& point) const = 0;
    /// That point, found from the slope of the distance.
    Vec3 nearest(const Vec3& point) const;
    /// In order. Which side a point lies on follows from the point alone, so a crossing at the joint of two
    /// ways counts exactly once.
    virtual Crossings crossings(const Vec3& from, const Vec3& to) const = 0;
    /// The parts of a way that lie inside, in order.
    Stretches stretchesInside(const Vec3& from, const Vec3& to) const;
    /// The length that a path must be followed finely against: its radius, or half its shortest edge.
    virtual double scale() const = 0;

    /// Whether it has no inside.
    virtual bool isSheet() const { return false; }
    /// None unless it is round. The mesh of any other shape is exact.
    virtual std::optional<Profile> profile() const { return std::nullopt; }
    /// A circle may bulge out of them by half a percent.
    Bounds bounds() const;

    /// A circle becomes so many `sides`.
    virtual std::vector<Triangle> surfaceMesh(int sides) const = 0;
    /// Lines that show it in space.
    virtual std::vector<Polyline> wireframe() const = 0;
    /// Lines that show where the plane z = 0 cuts it.
    std::vector<Polyline> section() const;
    /// Those that size it. It is moved by its centre.
    virtual std::vector<Handle> handles() const = 0;

private:
    Vec3 centre_;
};

namespace parameter {

/// A shape of any type. `initial` has a "type", and any other keys that differ from that type's
/// defaults.
Parameter shape(const Naming& naming, const QJsonObject& initial = {{"type", "box"}});

} // namespace parameter

/// From the values of a shape parameter. A mesh needs the world's `files`. Throws InputError.
std::shared_ptr<const Shape> shapeFrom(const Values& values, const QMap<QString, QByteArray>& files = {});

} // namespace corpuscle
