#include "core/api/force.h"
#include "core/api/offer.h"
#include "core/model/display_units.h"

namespace corpuscle {
namespace {

using namespace parameter;

/// Uniform fields inside a box, and none outside. With such sharp edges no potential fits E everywhere, so
/// its work is booked instead of stored; the potential that probes show holds within the box.
class BoxedField : public Force {
public:
    struct Shape {
        Vec3 centre{}, size{}, electric{}, magnetic{};
    };

    BoxedField(const Shape& shape, const World& world) : shape_(shape), world_(world) {}

    Traits traits() const override {
        const bool electric = shape_.electric != Vec3{};
        return {.varying = electric,
                .electric = electric,
                .magnetic = shape_.magnetic != Vec3{},
                .edgesApart = std::ranges::min(std::span(shape_.size).first(world_.dimensions))};
    }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            if (!contains(vectorAt(bodies.position, i)))
                continue;
            const Vec3 velocity = world_.kinematics.velocity(bodies.mass[i], vectorAt(bodies.momentum, i));
            for (std::size_t axis = 0; axis < 3; ++axis) {
                rates.force[axis][i] = bodies.charge[i] * shape_.electric[axis];
                rates.power += rates.force[axis][i] * velocity[axis];
            }
        }
    }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        for (std::size_t i = 0; i < points[0].size(); ++i)
            for (std::size_t axis = 0; axis < 3 && contains(vectorAt(points, i)); ++axis) {
                if (!fields.electric[axis].empty())
                    fields.electric[axis][i] += shape_.electric[axis];
                if (!fields.magnetic[axis].empty())
                    fields.magnetic[axis][i] += shape_.magnetic[axis];
                if (!fields.potential.empty())
                    fields.potential[i] -= shape_.electric[axis] * (points[axis][i] - shape_.centre[axis]);
            }
    }

private:
    bool contains(const Vec3& point) const {
        for (std::size_t axis = 0; axis < world_.dimensions; ++axis)
            if (std::abs(point[axis] - shape_.centre[axis]) > shape_.size[axis] / 2)
                return false;
        return true;
    }

    Shape shape_;
    World world_;
};

Parameter centreParameter() {
    return withHandle(vector({"position", Text::tr("Centre")}, dimension::length));
}

BoxedField::Shape boxOf(const Values& values, const World& world) {
    BoxedField::Shape shape{values.vector("position"), values.vector("size")};
    if (world.dimensions == 2)
        shape.centre[2] = shape.size[2] = 0;
    return shape;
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
                const Shape box = boxOf(values, canvas.world);
                out.addBox(box.centre, box.size, withOpacity(canvas.ink, 0.45), 1.5F);
            }};
    }

    FieldRegion(const Values& values, const World& world)
        : BoxedField(
              {values.vector("position"), values.vector("size"), values.vector("E"), values.vector("B")},
              world) {}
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

    Plates(const Values& values, const World& world) : BoxedField(shapeOf(values, world), world) {}

private:
    static std::size_t axisOf(const Values& values) { return values.text("across") == "x" ? 0 : 1; }

    static Shape shapeOf(const Values& values, const World& world) {
        Shape shape = boxOf(values, world);
        shape.electric[axisOf(values)] = -values.number("voltage") / shape.size[axisOf(values)];
        return shape;
    }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const std::size_t axis = axisOf(values);
        for (const double side : {-0.5, 0.5}) {
            Shape plate = boxOf(values, canvas.world);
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
