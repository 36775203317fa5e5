#include "core/model/particle_fields.h"

#include "core/model/display_units.h"
#include "core/model/error.h"
#include "core/numerics/periodic.h"

#include <algorithm>

namespace corpuscle {
namespace {

bool finite(const Vec3& vector) {
    return std::ranges::all_of(vector, [](double value) { return std::isfinite(value); });
}

QString faultOf(const Particles& particles, std::size_t i, const World& world) {
    const Vec3 position = vectorAt(particles.position, i);
    const Vec3 momentum = vectorAt(particles.momentum, i);
    const double mass = particles.mass[i];
    if (!finite(position) || !finite(momentum) || !finite({mass, particles.charge[i], particles.radius[i]}))
        return Text::tr("its position, momentum, mass, charge and radius must be finite");
    if (mass < 0)
        return Text::tr("its mass must not be negative");
    if (particles.radius[i] < 0)
        return Text::tr("its radius must not be negative");
    if (mass == 0 && !world.kinematics.relativistic())
        return Text::tr("it has no mass, which needs relativity; for a test particle, make it a tracer");
    if (mass == 0 && momentum == Vec3{})
        return Text::tr("it has no mass, so it needs a momentum; for a test particle, make it a tracer");
    if (particles.fixed[i] != 0 && momentum != Vec3{})
        return Text::tr("it is pinned, so its momentum must be 0");
    if (world.dimensions == 2 && (position[2] != 0 || momentum[2] != 0))
        return Text::tr("the world has two dimensions, so its z and its velocity along z must be 0");
    for (std::size_t axis = 0; axis < world.dimensions && world.boundary == Boundary::Reflect; ++axis)
        if (std::abs(position[axis]) > world.size[axis] / 2 * (1 + 1e-9))
            return Text::tr("it is outside the reflecting box");
    return {};
}

} // namespace

const Parameters& particleParameters() {
    using namespace parameter;
    static const Parameters parameters{
        line({"name", Text::tr("Name"), Text::tr("Shown beside the particle.")}),
        vector({"position", Text::tr("Position")}, dimension::length),
        vector({"velocity", Text::tr("Velocity")}, dimension::velocity),
        vector({"momentum", Text::tr("Momentum")}, dimension::momentum),
        number({"mass", Text::tr("Mass"), Text::tr("Rest mass.")}, dimension::mass, 1, notNegative),
        number({"charge", Text::tr("Charge")}, dimension::charge, 0),
        number({"radius", Text::tr("Radius")}, dimension::length, 0, notNegative),
        flag({"fixed", Text::tr("Pinned"), Text::tr("Stays at rest, whatever the force on it.")}, false),
        flag({"tracer", Text::tr("Tracer"), Text::tr("Feels forces but exerts none.")}, false),
        line({"group", Text::tr("Group"), Text::tr("A force can be limited to one group.")}),
        color({"color", Text::tr("Colour"), Text::tr("Leave it empty to let the view choose.")}),
        integer({"species", Text::tr("Species"), Text::tr("Particle Data Group code, or 0.")}, 0,
                {-2e9, 2e9}),
        integer({"id", Text::tr("Id")}, noParticle, {noParticle})};
    return parameters;
}

Values valuesOf(const Particle& particle, const Kinematics& kinematics) {
    return Values({{"name", particle.name},
                   {"position", toJson(particle.position)},
                   {"velocity", toJson(kinematics.velocity(particle.mass, particle.momentum))},
                   {"momentum", toJson(particle.momentum)},
                   {"mass", particle.mass},
                   {"charge", particle.charge},
                   {"radius", particle.radius},
                   {"fixed", particle.fixed},
                   {"tracer", particle.tracer},
                   {"group", particle.group},
                   {"color", colorText(particle.color)},
                   {"species", particle.species},
                   {"id", qint64{particle.id}}});
}

void applyValues(Particle& particle, const Values& values, const Kinematics& kinematics) {
    const double formerMass = particle.mass;
    particle.mass = values["mass"].toDouble(particle.mass);
    particle.charge = values["charge"].toDouble(particle.charge);
    particle.radius = values["radius"].toDouble(particle.radius);
    particle.fixed = values["fixed"].toBool(particle.fixed);
    particle.tracer = values["tracer"].toBool(particle.tracer);
    particle.name = values["name"].toString(particle.name);
    particle.group = values["group"].toString(particle.group);
    particle.species = values["species"].toInt(particle.species);
    particle.id = values["id"].toInteger(particle.id);
    if (values.contains("color"))
        particle.color = parseColor(values.text("color"));
    if (values.contains("position"))
        particle.position = values.vector("position");

    if (particle.fixed)
        particle.momentum = {};
    else if (values.contains("momentum"))
        particle.momentum = values.vector("momentum");
    else if (values.contains("velocity"))
        setVelocity(particle, values.vector("velocity"), kinematics);
    else if (formerMass > 0 && particle.mass > 0)
        for (double& component : particle.momentum)
            component *= particle.mass / formerMass;
}

void setVelocity(Particle& particle, const Vec3& velocity, const Kinematics& kinematics) {
    if (length(velocity) * kinematics.inverseLightSpeed >= 1)
        throw InputError(Text::tr("a velocity of %1 is not below the speed of light, %2")
                             .arg(formatQuantity(length(velocity), dimension::velocity),
                                  formatQuantity(1 / kinematics.inverseLightSpeed, dimension::velocity)));
    particle.momentum = kinematics.momentum(particle.mass, velocity);
}

void checkSpeciesIsDescribed(std::int32_t species, bool hasMassAndCharge) {
    if (species != 0 && !hasMassAndCharge)
        throw InputError(Text::tr("the species %1 is not known; give its mass and charge").arg(species));
}

void keepWithinWalls(Particle& particle, const World& world) {
    for (std::size_t axis = 0; axis < world.dimensions && world.boundary == Boundary::Reflect; ++axis) {
        const double limit = std::max(0.0, world.size[axis] / 2 - particle.radius);
        particle.position[axis] = std::clamp(particle.position[axis], -limit, limit);
    }
}

void wrapParticles(Particles& particles, const World& world) {
    const Vec3 period = world.period();
    for (std::size_t axis = 0; axis < 3 && period[axis] != 0; ++axis)
        for (std::size_t i = 0; i < particles.size(); ++i)
            particles.position[axis].set(i, wrapped(particles.position[axis][i], period[axis]));
}

void checkParticles(const Particles& particles, const World& world) {
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const QString fault = faultOf(particles, i, world); !fault.isEmpty())
            throw InputError(Text::tr("%1: %2").arg(describeParticle(particles, i), fault));
}

} // namespace corpuscle
