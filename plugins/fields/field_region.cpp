#include "core/api/field_source.h"
#include "core/api/offer.h"
#include "core/api/piecewise.h"
#include "core/base/display_units.h"

namespace corpuscle {
namespace {

using namespace parameter;

/// Uniform fields inside a box, and none outside. With such sharp edges no potential fits E everywhere, so
/// its work is booked instead of stored; the potential that probes show holds within the box.
class BoxedField : public FieldSource, public Piecewise {
public:
    struct Region {
        Vec3 centre, size, electric, magnetic;
    };

    explicit BoxedField(const Region& region) : region_(region), box_(region.centre, region.size) {}

    FieldTraits fieldTraits() const override {
        return {.electric = region_.electric != Vec3{},
                .magnetic = region_.magnetic != Vec3{},
                .nonconservative = true};
    }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        for (std::size_t i = 0; i < points[0].size(); ++i)
            if (const Vec3 point = vectorAt(points, i); box_.contains(point))
                fields.add(
                    i, {region_.electric, region_.magnetic, -dot(region_.electric, point - region_.centre)});
    }

    Features features() const override { return {.edges = true}; }

    Survey survey(const Point& low, const Point& high) const override {
        if (low.charge == 0)
            return {};
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (low.position[axis] - region_.centre[axis] > region_.size[axis] / 2 ||
                region_.centre[axis] - high.position[axis] > region_.size[axis] / 2)
                return {};
        return {.edge = !box_.contains(low.position) || !box_.contains(high.position)};
    }

    std::uint64_t pieceAt(const Point& point) const override { return box_.contains(point.position) ? 1 : 0; }

    Jump jumpBetween(const Point& /*before*/, const Point& after) const override {
        const double sense = box_.contains(after.position) ? 1 : -1;
        return {region_.electric * (sense * after.charge), region_.magnetic * sense, true};
    }

private:
    Region region_;
    Cuboid box_;
};

Parameter centreParameter() {
    return withHandle(vector({"position", Text::tr("Centre")}, dimension::length));
}

BoxedField::Region boxOf(const Values& values, const World& world) {
    return {world.flattened(values.vector("position")), world.flattened(values.vector("size"))};
}

class FieldRegion : public BoxedField {
public:
    static Description describe() {
        return {
            .name = "field-region",
            .label = Text::tr("Field region"),
            .help = Text::tr("Uniform electric and magnetic fields inside a box that can be dragged."),
            .parameters = {withSlider(vector({"E", Text::tr("Electric field")}, dimension::electricField)),
                           withSlider(
                               axialVector({"B", Text::tr("Magnetic field")}, dimension::magneticField)),
                           centreParameter(),
                           vector({"size", Text::tr("Size")}, dimension::length, {4, 4, 4}, positive)},
            .sketch = [](const Values& values, const Canvas& canvas, Primitives& out) {
                const Region box = boxOf(values, canvas.world);
                out.addBox(box.centre, box.size, withOpacity(canvas.ink, 0.45), 1.5F);
            }};
    }

    FieldRegion(const Values& values, const World& world)
        : BoxedField({boxOf(values, world).centre, boxOf(values, world).size, values.vector("E"),
                      values.vector("B")}) {}
};

/// An ideal capacitor: E = V/d between the plates. Particles pass through the plates.
class Plates : public BoxedField {
public:
    static Description describe() {
        return {.name = "plates",
                .label = Text::tr("Plates"),
                .help = Text::tr("Two parallel plates with a voltage between them."),
                .parameters = {withSlider(number({"voltage", Text::tr("Voltage"),
                                                  Text::tr("Of the upper or right plate against the other.")},
                                                 dimension::voltage, 1e4)),
                               choice({"across", Text::tr("Gap along")},
                                      {{"y", Text::tr("y")}, {"x", Text::tr("x")}}),
                               centreParameter(),
                               vector({"size", Text::tr("Size")}, dimension::length, {6, 4, 4}, positive)},
                .sketch = sketch};
    }

    Plates(const Values& values, const World& world) : BoxedField(regionOf(values, world)) {}

private:
    static std::size_t axisOf(const Values& values) { return values.text("across") == "x" ? 0 : 1; }

    static Region regionOf(const Values& values, const World& world) {
        Region region = boxOf(values, world);
        region.electric[axisOf(values)] = -values.number("voltage") / region.size[axisOf(values)];
        return region;
    }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const std::size_t axis = axisOf(values);
        for (const double side : {-0.5, 0.5}) {
            Region plate = boxOf(values, canvas.world);
            plate.centre[axis] += side * std::exchange(plate.size[axis], 0);
            const double volts = side * values.number("voltage");
            out.addBox(plate.centre, plate.size, Sprite::colorOf(volts), 5);
            plate.centre[1 - axis] += plate.size[1 - axis] / 2;
            out.labels.push_back({plate.centre,
                                  (volts > 0 ? "+" : "") + formatQuantity(volts, dimension::voltage),
                                  canvas.ink});
        }
    }
};

const Offer<FieldRegion> offerFieldRegion;
const Offer<Plates> offerPlates;

} // namespace
} // namespace corpuscle
