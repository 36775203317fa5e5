#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/display_units.h"
#include "core/base/error.h"
#include "core/model/geometry/round_shapes.h"

namespace corpuscle {
namespace {

class Detector : public BoundaryProcess {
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
            .adaptDefaults = adaptDefaults,
            .cause = {"detectors", Text::tr("Detectors")}};
    }

    Detector(const Values& values, const World& world)
        : surface_(surfaceOf(values, world)),
          name_(values.text("name").trimmed()),
          absorbs_(values.flag("absorb")),
          seesNeutrals_(values.flag("neutrals")) {}

    const Shape& shape() const override { return *surface_; }
    bool notices(const Properties& particle) const override {
        return seesNeutrals_ || particle.charge() != 0;
    }

    bool cross(Event& event, const Vec3& /*normal*/, RandomStream& /*random*/) const override {
        event.place = name_.isEmpty() ? QStringLiteral("detector") : name_;
        if (absorbs_)
            event.out.clear();
        return true;
    }

private:
    static Parameter shapeParameter() {
        return parameter::choice({"shape", Text::tr("Shape")}, {{"plane", Text::tr("Plane")},
                                                                {"cylinder", Text::tr("Cylinder")},
                                                                {"sphere", Text::tr("Sphere")}});
    }

    static std::unique_ptr<Shape> surfaceOf(const Values& values, const World& world) {
        const Vec3 centre = world.flattened(values.vector("position"));
        const double radius = values.number("radius");
        if (values.text("shape") == "sphere")
            return std::make_unique<Sphere>(centre, radius);
        return std::make_unique<Cylinder>(centre, values.vector("axis"),
                                          values.text("shape") == "plane"
                                              ? Cylinder::Extent{radius}
                                              : Cylinder::Extent{radius, radius, values.number("length")});
    }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const bool flat = canvas.world.dimensions == 2;
        // In space it has many more lines, which must not hide the tracks.
        out.addShape(*surfaceOf(values, canvas.world), flat, withOpacity(0x2fbf8f, flat ? 0.8 : 0.45),
                     (values.flag("absorb") ? 2.0F : 1.0F) * (flat ? 1.5F : 1));
    }

    static void adaptDefaults(Values& values, const Surroundings& around) {
        const double radius = roundAbove(around.size / 6, dimension::length, UnitSystem::Si);
        values.set("position", toJson(around.centre + Vec3{around.size / 4, 0, 0}));
        values.set("radius", radius);
        values.set("length", 2 * radius);
    }

    std::unique_ptr<Shape> surface_;
    QString name_;
    bool absorbs_, seesNeutrals_;
};

const Offer<Detector> offer;

} // namespace
} // namespace corpuscle
