#include "core/api/offer.h"
#include "core/base/display_units.h"
#include "plugins/fields/magnets/magnetic_source.h"

namespace corpuscle::magnetics {
namespace {

using std::numbers::pi;

Winding windingOf(const Values& values) {
    if (values.vector("axis") == Vec3{})
        throw InputError(Text::tr("the axis of a coil must not be zero"));
    return {Frame::about(values.vector("position"), normalized(values.vector("axis"))),
            values.number("radius"), values.number("length")};
}

/// With a wall between these shares of its radius.
std::shared_ptr<const Shape> tubeOf(const Winding& winding, double inner, double outer, double length) {
    return std::make_shared<Cylinder>(
        winding.frame.origin, winding.frame.axes[2],
        Cylinder::Extent{outer * winding.radius, inner * winding.radius, length});
}

/// A loop, or a solenoid as a sheet of current. An alternating current induces E = −∂A/∂t. There is no
/// retardation, so the scene must be small against the wavelength.
class Coil : public MagneticSource {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "coil",
            .label = Text::tr("Coil"),
            .help = Text::tr("A loop or a solenoid. An alternating current also induces an electric field."),
            .parameters = {withSlider(number(
                               {"current", Text::tr("Current"),
                                Text::tr("In each turn. A positive current makes B point along the axis.")},
                               dimension::current, 1)),
                           number({"turns", Text::tr("Turns")}, dimension::none, 1, positive),
                           withHandle(vector({"position", Text::tr("Centre")}, dimension::length)),
                           withAim(vector({"axis", Text::tr("Axis")}, dimension::none, {0, 0, 1})),
                           number({"radius", Text::tr("Radius")}, dimension::length, 1, positive),
                           number({"length", Text::tr("Length"), Text::tr("0 makes a loop.")},
                                  dimension::length, 0, notNegative),
                           withSlider(number({"amplitude", Text::tr("Amplitude"),
                                              Text::tr("Adds amplitude · cos(2πft + phase) to the current.")},
                                             dimension::current, 0)),
                           number({"frequency", Text::tr("Frequency")}, dimension::frequency, 0, notNegative),
                           number({"phase", Text::tr("Phase"), Text::tr("In degrees.")}, dimension::none, 0)},
            .sketch = sketch,
            .solids = solids,
            .adaptDefaults = adaptDefaults};
    }

    Coil(const Values& values, const World& world) : Coil(windingOf(values), values, world) {}

    FieldTraits fieldTraits() const override {
        const bool alternates = amplitude_ != 0 && angularFrequency_ != 0;
        return {.electric = alternates,
                .magnetic = steady_ != 0 || amplitude_ != 0,
                .timeDependent = alternates,
                .nonconservative = alternates};
    }

    void addFields(const ConstVectors& points, double time, const Fields& fields) const override {
        const double angle = angularFrequency_ * time + phase_;
        addWinding(winding_, steady_ + amplitude_ * std::cos(angle),
                   -amplitude_ * angularFrequency_ * std::sin(angle), points, fields);
    }

    /// A step of whole periods would take the current for a steady one.
    Survey survey(const Point& low, const Point& high) const override {
        Survey found = MagneticSource::survey(low, high);
        if (low.charge != 0 && amplitude_ != 0)
            found.steepness = std::max(found.steepness, angularFrequency_ * (high.time - low.time) / pi);
        return found;
    }

private:
    Coil(const Winding& winding, const Values& values, const World& world)
        : MagneticSource(winding.length > 0 ? tubeOf(winding, 0, 1, winding.length) : nullptr),
          winding_(winding),
          steady_(permeabilityOf(world) * values.number("turns") * values.number("current")),
          amplitude_(permeabilityOf(world) * values.number("turns") * values.number("amplitude")),
          angularFrequency_(2 * pi * values.number("frequency")),
          phase_(values.number("phase") * pi / 180) {}

    double steepnessOf(const Way& way) const override {
        const double width = edgeWidth * std::min(winding_.length, winding_.radius);
        return way.steepnessBeside(winding_, std::max(width, core * winding_.radius));
    }

    static std::vector<Solid> solids(const Values& values, const World& /*world*/) {
        const Winding winding = windingOf(values);
        return {{tubeOf(winding, 0.98, 1.02, std::max(winding.length, 0.04 * winding.radius)), copper}};
    }

    /// A few turns, with the sense of the current.
    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        if (values.vector("axis") == Vec3{})
            return;
        const auto [frame, radius, length] = windingOf(values);
        const double current = values.number("current");
        const double sense = std::copysign(1.0, current != 0 ? current : values.number("amplitude"));
        const int turns = static_cast<int>(std::clamp(length / (24 * canvas.metresPerPixel), 1.0, 16.0));
        const bool cut = canvas.world.dimensions == 2 && std::abs(frame.axes[2][2]) < 1;
        for (int turn = 0; turn < turns; ++turn) {
            const Vec3 centre = frame.origin + frame.axes[2] * (length * ((turn + 0.5) / turns - 0.5));
            out.addCircle(centre, frame.axes[2], radius, withOpacity(copper, cut ? 0.3 : 0.9), 1.5F);
            for (const double side : {-1.0, 1.0})
                if (const Vec3 place = centre + frame.axes[0] * (side * radius); cut)
                    sketchPiercing(place, side * sense > 0, canvas, out);
                else if (turn == 0 || turn == turns - 1)
                    sketchCurrent(place, frame.axes[1] * (side * sense), canvas, out);
        }
    }

    /// In a flat world, it lies across the plane, so that its lines of B lie in it.
    static void adaptDefaults(Values& values, const Surroundings& around) {
        constexpr double turns = 100;
        const double radius = fittingLength(around, 0.15);
        values.set("position", toJson(around.centre));
        values.set("axis", toJson({1, 0, 0}));
        values.set("radius", radius);
        values.set("turns", turns);
        const double current = 2 * radius * fittingField(around).value_or(0) / permeabilityOf(around.world);
        if (std::isnormal(current))
            values.set("current", roundAbove(current / turns, dimension::current, UnitSystem::Si));
    }

    Winding winding_;
    /// μ₀ times the current of all turns.
    double steady_, amplitude_;
    double angularFrequency_, phase_;
};

const Offer<Coil> offer;

} // namespace
} // namespace corpuscle::magnetics
