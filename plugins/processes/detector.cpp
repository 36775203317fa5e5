#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/model/display_units.h"
#include "core/model/error.h"

namespace corpuscle {
namespace {

class Detector : public Process {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "detector",
            .label = Text::tr("Detector"),
            .help = Text::tr("Records each particle that crosses it. Histogram and Events show the hits."),
            .parameters =
                {line({"name", Text::tr("Name"), Text::tr("Its hits are listed under this.")}, "detector"),
                 shapeParameter(), withHandle(vector({"position", Text::tr("Centre")}, dimension::length)),
                 vector({"axis", Text::tr("Axis"),
                         Text::tr("The normal of a plane, or the axis of a cylinder.")},
                        dimension::none, {1, 0, 0}),
                 number({"radius", Text::tr("Radius"), Text::tr("A plane is a disc.")}, dimension::length, 3,
                        positive),
                 number({"length", Text::tr("Length"), Text::tr("Of a cylinder, whose ends are open.")},
                        dimension::length, 6, positive),
                 flag({"absorb", Text::tr("Absorbs"), Text::tr("Particles end where they hit it.")}, false),
                 flag({"neutrals", Text::tr("Sees neutral particles"), Text::tr("It never sees neutrinos.")},
                      true)},
            .sketch = sketch,
            .suit = suit};
    }

    Detector(const Values& values, const World& world) : surface_(surfaceOf(values, world)) {}

    Traits traits() const override { return {.surface = surface_}; }

private:
    static Parameter shapeParameter() {
        return parameter::choice({"shape", Text::tr("Shape")}, {{"plane", Text::tr("Plane")},
                                                                {"cylinder", Text::tr("Cylinder")},
                                                                {"sphere", Text::tr("Sphere")}});
    }

    static Surface surfaceOf(const Values& values, const World& world) {
        const Vec3 axis = values.vector("axis");
        if (axis == Vec3{})
            throw InputError(Text::tr("its axis must have a direction"));
        const QString name = values.text("name").trimmed();
        return {name.isEmpty() ? "detector" : name,
                shapeParameter().chosen<Surface::Shape>(values),
                world.flattened(values.vector("position")),
                scaled(axis, 1 / length(axis)),
                values.number("radius"),
                values.number("length"),
                values.flag("absorb"),
                values.flag("neutrals")};
    }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const Surface surface = surfaceOf(values, canvas.world);
        const Color color = withOpacity(0x2fbf8f, 0.8), faint = withOpacity(color, 0.3);
        const float width = surface.absorbs ? 3 : 1.5F;
        const bool flat = canvas.world.dimensions == 2;
        const auto circle = [&](const Vec3& axis, double along, double radius, bool bold) {
            out.addCircle(sum(surface.centre, axis, along), axis, radius, bold ? color : faint,
                          bold ? width : 1);
        };
        const auto [across, up] = perpendicularsOf(surface.axis);
        const double radius = surface.radius, half = surface.length / 2;

        if (surface.shape == Surface::Shape::Sphere) {
            circle({0, 0, 1}, 0, radius, true);
            for (const double angle : {0.0, 0.25, 0.5, 0.75})
                if (!flat)
                    circle({std::cos(angle * std::numbers::pi), std::sin(angle * std::numbers::pi), 0}, 0,
                           radius, false);
        } else if (surface.shape == Surface::Shape::Plane) {
            circle(surface.axis, 0, radius, true);
            for (const Vec3& spoke : {across, up})
                out.addLine(sum(surface.centre, spoke, -radius), sum(surface.centre, spoke, radius), faint,
                            1);
        } else {
            for (const double end : {-half, half})
                circle(surface.axis, end, radius, !flat || surface.axis[2] != 0);
            for (int k = 0; k < 12; k += flat ? 6 : 1) {
                const double angle = k * std::numbers::pi / 6;
                const Vec3 middle =
                    sum(sum(surface.centre, across, radius * std::cos(angle)), up, radius * std::sin(angle));
                out.addLine(sum(middle, surface.axis, -half), sum(middle, surface.axis, half),
                            flat ? color : faint, flat ? width : 1);
            }
        }
    }

    static void suit(Values& values, const Surroundings& around) {
        const double radius = roundAbove(around.size / 6, dimension::length, UnitSystem::Si);
        values.set("position", toJson(sum(around.centre, {around.size / 4, 0, 0})));
        values.set("radius", radius);
        values.set("length", 2 * radius);
    }

    Surface surface_;
};

const Offer<Detector> offer;

} // namespace
} // namespace corpuscle
