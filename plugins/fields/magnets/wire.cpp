#include "core/api/offer.h"
#include "core/base/display_units.h"
#include "plugins/fields/magnets/magnetic_source.h"

#include <QJsonArray>

namespace corpuscle::magnetics {
namespace {

constexpr std::size_t mostCorners = 100'000;
/// A wire with more corners than this is drawn only as a line.
constexpr std::size_t mostSolidCorners = 100;

/// Without those that repeat the one before.
Polyline cornersOf(const Values& values) {
    Polyline corners;
    for (const QJsonArray points = values["points"].toArray(); const auto& point : points)
        if (const Vec3 corner = toVec3(point); corners.empty() || corner != corners.back())
            corners.push_back(corner);
    return corners;
}

Bounds boundsOf(const Polyline& corners) {
    Bounds bounds;
    for (const Vec3& corner : corners)
        bounds.add(corner);
    return bounds;
}

/// Straight pieces, each with its field by Biot and Savart's law.
class Wire : public MagneticSource {
public:
    static Description describe() {
        using namespace parameter;
        Parameter points = list(
            {"points", Text::tr("Points"), Text::tr("Repeat the first at the end to close the circuit.")},
            withHandle(vector({"point", Text::tr("Point")}, dimension::length)));
        points.initial = QJsonArray{toJson({-1, 0, 0}), toJson({1, 0, 0})};
        return {.name = "wire",
                .label = Text::tr("Wire"),
                .help = Text::tr("A steady current along straight pieces from point to point."),
                .parameters = {withSlider(number({"current", Text::tr("Current"),
                                                  Text::tr("From the first point to the last.")},
                                                 dimension::current, 1)),
                               points},
                .sketch = sketch,
                .solids = solids,
                .adaptDefaults = adaptDefaults};
    }

    Wire(const Values& values, const World& world)
        : corners_(cornersOf(values)),
          bounds_(boundsOf(corners_)),
          current_(permeabilityOf(world) * values.number("current")) {
        if (corners_.size() < 2)
            throw InputError(Text::tr("a wire needs at least two different points"));
        if (corners_.size() > mostCorners)
            throw InputError(Text::tr("a wire may have at most %1 points").arg(mostCorners));
    }

    FieldTraits fieldTraits() const override { return {.magnetic = current_ != 0}; }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        addPolyline(corners_, bounds_.diagonal(), current_, points, fields);
    }

private:
    double steepnessOf(const Way& way) const override {
        const double size = bounds_.diagonal();
        if (const double fromAfar =
                way.steepnessAt(length(way.middle - bounds_.middle()) - size / 2, core * size);
            fromAfar < 0.5)
            return fromAfar;
        double steepness = 0;
        for (std::size_t k = 0; k + 1 < corners_.size(); ++k)
            steepness = std::max(steepness, way.steepnessBeside(corners_[k], corners_[k + 1], core * size));
        return steepness;
    }

    static std::vector<Solid> solids(const Values& values, const World& /*world*/) {
        const Polyline corners = cornersOf(values);
        const double radius = boundsOf(corners).diagonal() / 1000;
        std::vector<Solid> rods;
        for (std::size_t k = 0; k + 1 < corners.size() && corners.size() <= mostSolidCorners; ++k) {
            const Vec3 way = corners[k + 1] - corners[k];
            rods.push_back({std::make_shared<Cylinder>(corners[k] + way / 2, way,
                                                       Cylinder::Extent{radius, 0, length(way)}),
                            copper});
        }
        return rods;
    }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const Polyline corners = cornersOf(values);
        const double sense = std::copysign(1.0, values.number("current"));
        out.addPolyline(corners, copper, 3);
        double sinceArrow = HUGE_VAL;
        for (std::size_t k = 0; k + 1 < corners.size(); ++k) {
            const Vec3 &from = corners[k], way = corners[k + 1] - from;
            sinceArrow += length(way);
            if (canvas.world.dimensions == 2 && (from[2] < 0) != (corners[k + 1][2] < 0)) {
                sketchPiercing(from - way * (from[2] / way[2]), sense * way[2] > 0, canvas, out);
            } else if (sinceArrow > 100 * canvas.metresPerPixel) {
                sketchCurrent(from + way / 2, normalized(way) * sense, canvas, out);
                sinceArrow = 0;
            }
        }
    }

    static void adaptDefaults(Values& values, const Surroundings& around) {
        const Vec3 half{fittingLength(around, 0.4), 0, 0};
        values.set("points", QJsonArray{toJson(around.centre - half), toJson(around.centre + half)});
        const double current = around.size * fittingField(around).value_or(0) / permeabilityOf(around.world);
        if (std::isnormal(current))
            values.set("current", roundAbove(current / 2, dimension::current, UnitSystem::Si));
    }

    Polyline corners_;
    Bounds bounds_;
    /// μ₀I.
    double current_;
};

const Offer<Wire> offer;

} // namespace
} // namespace corpuscle::magnetics
