// The parts that a scene lists: electrodes, dielectrics and plates.

#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/display_units.h"
#include "core/model/scene/settings.h"
#include "plugins/fields/electrodes/image_forces.h"

namespace corpuscle::bem {
namespace {

using namespace parameter;

constexpr Color glass = 0x7fd8c8;

/// A grid is a boundary too, so that steps end where the field jumps.
class Surface final : public BoundaryProcess {
public:
    Surface(Member member, QString group, const World& world)
        : member_(std::move(member)),
          group_(std::move(group)),
          flat_(world.dimensions == 2),
          kinematics_(world.kinematics) {}

    const Shape& shape() const override { return *member_.body.shape; }
    bool notices(const Properties& particle) const override {
        return (group_.isEmpty() || particle.group() == group_) &&
               (member_.surface != Member::Surface::Pass || particle.charge() != 0);
    }

    bool cross(Event& event, const Vec3& normal, RandomStream& /*random*/) const override {
        // One that starts on the surface, as from a cathode, is leaving it.
        const Particle& particle = event.in[0];
        const bool leaves = shape().isSheet() || dot(particle.momentum, normal) >= 0;
        if (leaves &&
            length(kinematics_.velocity(particle.mass, particle.momentum)) * (event.time - particle.born) <
                1e-9 * shape().scale())
            return false;
        event.place = member_.body.name;
        if (member_.surface == Member::Surface::Absorb)
            event.out.clear();
        else if (member_.surface == Member::Surface::Bounce)
            event.out[0].momentum -= inWorld(normal) * (2 * dot(event.in[0].momentum, inWorld(normal)));
        return member_.surface != Member::Surface::Pass;
    }

private:
    /// In a flat world, a particle bounces off the line in which the plane cuts the surface.
    Vec3 inWorld(const Vec3& normal) const { return flat_ ? normalized({normal[0], normal[1], 0}) : normal; }

    Member member_;
    QString group_;
    bool flat_;
    Kinematics kinematics_;
};

std::unique_ptr<Part> makeField(const QString& type, const Values& values, const Context& context) {
    std::optional<Apparatus> apparatus = apparatusLedBy(type, values, context);
    if (!apparatus)
        return std::make_unique<Interaction>();
    QStringList coulombGroups;
    for (const Component& force :
         context.physics() != nullptr ? enabledAmong(context.physics()->forces) : QList<Component>())
        if (force.type == "coulomb")
            coulombGroups << force.group();
    if (coulombGroups.isEmpty())
        return std::make_unique<ElectrodeField>(std::move(*apparatus), context);
    return std::make_unique<FieldWithImages>(std::move(*apparatus), context, coulombGroups);
}

std::vector<std::unique_ptr<Part>> surfacesOf(const QString& type, const Values& values,
                                              const Context& context) {
    const Apparatus apparatus = apparatusLedBy(type, values, context).value_or(Apparatus());
    std::vector<std::unique_ptr<Part>> surfaces;
    surfaces.reserve(apparatus.members.size());
    for (const Member& member : apparatus.members)
        surfaces.push_back(std::make_unique<Surface>(member, apparatus.group, context.world()));
    return surfaces;
}

Color colorOf(const Member& member) {
    if (member.body.permittivity)
        return withOpacity(glass, 0.35);
    const bool alternates = member.supply.amplitude != 0 || !member.supply.waveform.isEmpty();
    const Color color =
        alternates ? 0xffd9b45a : Sprite::colorOf(member.charge.value_or(member.supply.voltage));
    return member.surface == Member::Surface::Pass ? withOpacity(color, 0.4) : color;
}

QString captionOf(const Member& member) {
    if (member.body.permittivity)
        return Text::tr("εr = %1").arg(formatNumber(*member.body.permittivity, 3));
    if (member.charge)
        return *member.charge == 0 ? Text::tr("floating") : formatQuantity(*member.charge, dimension::charge);
    const Supply& supply = member.supply;
    QStringList terms;
    if (supply.voltage != 0 || (supply.amplitude == 0 && supply.waveform.isEmpty()))
        terms << (supply.voltage > 0 ? "+" : "") + formatQuantity(supply.voltage, dimension::voltage);
    if (supply.amplitude != 0)
        terms << "∿ " + formatQuantity(std::abs(supply.amplitude), dimension::voltage);
    if (!supply.waveform.isEmpty())
        terms << Text::tr("V(t)");
    return terms.join(' ');
}

/// What the three types have in common.
Description completed(Description description) {
    const QString type = description.name;
    description.parameters << choice(
        {"surface", Text::tr("Surface"), Text::tr("What happens to a particle that meets it.")},
        {{"absorb", Text::tr("Absorbs")},
         {"bounce", Text::tr("Reflects")},
         {"pass", Text::tr("Lets pass, as a grid")}});
    description.sketch = [type](const Values& values, const Canvas& canvas, Primitives& out) {
        for (const Member& member : membersOf(type, values, canvas.world)) {
            const Bounds bounds = member.body.shape->bounds();
            // A little to the right, so that a level hoop has one nearest point.
            const Vec3 top =
                member.body.shape->nearest(bounds.middle() + Vec3{0.01, 1, 0} * bounds.diagonal());
            out.labels.push_back({canvas.world.flattened(top + Vec3{0, 12 * canvas.metresPerPixel, 0}),
                                  captionOf(member), canvas.ink, -1});
        }
    };
    description.solids = [type](const Values& values, const World& world) {
        std::vector<Solid> solids;
        for (const Member& member : membersOf(type, values, world))
            solids.push_back({member.body.shape, colorOf(member)});
        return solids;
    };
    description.processes = std::bind_front(surfacesOf, type);
    description.cause = {"electrodes", Text::tr("Electrodes")};
    return description;
}

Parameters alternatingParameters() {
    return {withSlider(number({"amplitude", Text::tr("Amplitude"),
                               Text::tr("Adds amplitude · cos(2π · frequency · t + phase).")},
                              dimension::voltage, 0)),
            number({"frequency", Text::tr("Frequency")}, dimension::frequency, 0, notNegative),
            number({"phase", Text::tr("Phase"), Text::tr("In degrees.")}, dimension::none, 0)};
}

double roundShareOf(const Surroundings& around, double share) {
    return roundAbove(around.size * share, dimension::length, UnitSystem::Si);
}

void placeSphere(Values& values, const Surroundings& around) {
    values.set("shape", QJsonObject{{"type", "sphere"},
                                    {"position", toJson(around.centre)},
                                    {"radius", roundShareOf(around, 0.08)}});
}

struct Electrode : Interaction {
    static Description describe() {
        return completed(
            {.name = "electrode",
             .label = Text::tr("Electrode"),
             .help = Text::tr("A conductor that is held at a voltage, or floats with a charge."),
             .parameters =
                 Parameters{
                     line({"name", Text::tr("Name"),
                           Text::tr("Its hits and its charge are listed under this.")},
                          "electrode"),
                     withSlider(number(
                         {"voltage", Text::tr("Voltage"), Text::tr("Against a ground that is far away.")},
                         dimension::voltage, 0)),
                     blankAtFirst(number({"charge", Text::tr("Floating charge"),
                                          Text::tr("If this is given, even as 0, the electrode floats with "
                                                   "this charge, and its voltages are not used.")},
                                         dimension::charge, 0)),
                     shape({"shape", Text::tr("Shape")}, {{"type", "sphere"}})} +
                 alternatingParameters() +
                 Parameters{formula(
                     {"waveform", Text::tr("Waveform"), Text::tr("More volts, as a formula in t.")}, {"t"})},
             .order = 90,
             .adaptDefaults = placeSphere});
    }

    static std::unique_ptr<Part> make(const Values& values, const Context& context) {
        return makeField("electrode", values, context);
    }
};

struct Dielectric : Interaction {
    static Description describe() {
        return completed(
            {.name = "dielectric",
             .label = Text::tr("Dielectric"),
             .help = Text::tr("An insulator, which an electric field polarises."),
             .parameters = {line({"name", Text::tr("Name"), Text::tr("Its hits are listed under this.")},
                                 "dielectric"),
                            number({"permittivity", Text::tr("Permittivity"),
                                    Text::tr("Relative to that of empty space.")},
                                   dimension::none, 4, {1, 1e4}),
                            shape({"shape", Text::tr("Shape")}, {{"type", "sphere"}})},
             .adaptDefaults = placeSphere});
    }

    static std::unique_ptr<Part> make(const Values& values, const Context& context) {
        return makeField("dielectric", values, context);
    }
};

struct Plates : Interaction {
    static Description describe() {
        return completed(
            {.name = "plates",
             .label = Text::tr("Plates"),
             .help = Text::tr("Two parallel plates with a voltage between them."),
             .parameters =
                 Parameters{
                     withSlider(number({"voltage", Text::tr("Voltage"),
                                        Text::tr("Of the upper or right plate against the other.")},
                                       dimension::voltage, 1e4)),
                     choice({"across", Text::tr("Gap along")}, {{"y", Text::tr("y")}, {"x", Text::tr("x")}}),
                     withHandle(vector({"position", Text::tr("Centre")}, dimension::length)),
                     vector({"size", Text::tr("Size")}, dimension::length, {6, 4, 4}, positive)} +
                 alternatingParameters(),
             .adaptDefaults = [](Values& values, const Surroundings& around) {
                 const double gap = roundShareOf(around, 0.15);
                 values.set("position", toJson(around.centre));
                 values.set("size", toJson({3 * gap, gap, 3 * gap}));
             }});
    }

    static std::unique_ptr<Part> make(const Values& values, const Context& context) {
        return makeField("plates", values, context);
    }
};

const Offer<Electrode> offerElectrode;
const Offer<Dielectric> offerDielectric;
const Offer<Plates> offerPlates;

} // namespace
} // namespace corpuscle::bem
