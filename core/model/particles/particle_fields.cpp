#include "core/model/particles/particle_fields.h"

#include "core/base/display_units.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/periodic.h"

#include <algorithm>

namespace corpuscle {
namespace {

/// In kilograms, 6e-61: far below any real mass, and a power of two, so that a velocity is kept exactly.
constexpr double testBodyMass = 0x1p-200;

} // namespace

void makeTestBody(Particle& particle) {
    if (particle.mass == 0 && particle.tracer && particle.species == 0 && particle.charge == 0)
        particle.mass = testBodyMass;
}

QString faultOf(const Particle& particle, const World& world) {
    const Vec3 &position = particle.position, &momentum = particle.momentum;
    const double mass = particle.mass;
    if (!isFinite(position) || !isFinite(momentum) || !isFinite({mass, particle.charge, particle.radius}))
        return Text::tr("its position, momentum, mass, charge and radius must be finite");
    if (!(particle.properTime >= 0) || !isFinite({particle.properTime, particle.born}))
        return Text::tr("its proper time and its time of birth must be finite, and the first not negative");
    if (mass < 0)
        return Text::tr("its mass must not be negative");
    if (particle.radius < 0)
        return Text::tr("its radius must not be negative");
    if (mass == 0 && !world.kinematics.relativistic())
        return particle.species != 0 ? Text::tr("it moves at the speed of light, which needs relativity")
                                     : Text::tr("it has no mass, which needs relativity; for a test "
                                                "particle, make it a neutral tracer with a velocity");
    if (mass == 0 && momentum == Vec3{})
        return particle.species != 0 ? Text::tr("it has no mass, so it needs a momentum or an energy")
                                     : Text::tr("it has no mass, so it needs a momentum; for a test "
                                                "particle, make it a neutral tracer with a velocity");
    if (particle.fixed && momentum != Vec3{})
        return Text::tr("it is pinned, so its momentum must be 0");
    if (world.dimensions == 2 && (position[2] != 0 || momentum[2] != 0))
        return Text::tr("the world has two dimensions, so its z and its velocity along z must be 0");
    for (std::size_t axis = 0; axis < world.dimensions && world.boundary == Boundary::Reflect; ++axis)
        if (std::abs(position[axis]) > world.size[axis] / 2 * (1 + 1e-9))
            return Text::tr("it is outside the reflecting box");
    return {};
}

const Parameters& particleParameters() {
    static const Parameters all = [] {
        Parameters parameters;
        for (const ParticleColumn& column : builtInColumns())
            parameters << column.parameter;
        return parameters << parameter::vector({"velocity", Text::tr("Velocity")}, dimension::velocity);
    }();
    return all;
}

Parameters particleParameters(const Particles& particles) {
    Parameters parameters = particleParameters();
    for (const AddedColumn& column : particles.added)
        parameters << column.parameter;
    return parameters;
}

Values valuesOf(const Particle& particle, const Kinematics& kinematics) {
    Values values({{"velocity", toJson(kinematics.velocity(particle.mass, particle.momentum))}});
    for (const ParticleColumn& column : builtInColumns())
        values.set(column.parameter.key, column.valueOf(particle));
    for (const auto& [key, value] : particle.added.asKeyValueRange())
        values.set(key, value);
    return values;
}

ParticleChange::ParticleChange(const Values& values, const World& world, const Particles& among)
    : kinematics(world.kinematics), catalogue(world.catalogue) {
    const QList<ParticleColumn> columns = columnsOf(among);
    for (const ParticleColumn& column : columns) {
        const QString& key = column.parameter.key;
        const QJsonValue value = values[key];
        if (value.isUndefined() || value.isNull() || column.parameter.kind == Parameter::Kind::Vector)
            continue;
        if (key == "mass" || key == "charge") {
            (key == "mass" ? mass : charge) = value.toDouble();
        } else if (key == "species") {
            species = catalogue.codeOf(value);
        } else {
            column.set(model, value);
            others << column;
        }
    }
    for (const auto& [key, member] :
         {std::pair("position", &position), {"momentum", &momentum}, {"velocity", &velocity}})
        if (const QJsonValue given = values[key]; given.isArray())
            for (qsizetype axis = 0; auto& component : member->emplace())
                if (const QJsonValue value = given[axis++]; !value.isNull())
                    component = value.toDouble();
}

void ParticleChange::operator()(Particle& particle) const {
    const double formerMass = particle.mass, formerCharge = particle.charge;
    const auto set = [](const auto& value, auto& member) {
        if (value)
            member = *value;
    };
    const auto setVector = [&set](const Components& components, Vec3& vector) {
        for (std::size_t axis = 0; axis < 3 && components; ++axis)
            set((*components)[axis], vector[axis]);
    };
    set(mass, particle.mass);
    set(charge, particle.charge);
    for (const ParticleColumn& column : others)
        column.copy(model, particle);
    set(species, particle.species);
    if (species)
        completeFromSpecies(particle, mass.has_value(), charge.has_value(), catalogue);
    else if (particle.mass != formerMass || particle.charge != formerCharge)
        particle.species = 0;
    setVector(position, particle.position);
    const bool wasLight = formerMass == 0 && particle.momentum != Vec3{};
    if (particle.fixed || (!momentum && (velocity || !wasLight)))
        makeTestBody(particle);

    if (particle.fixed) {
        particle.momentum = {};
    } else if (momentum) {
        setVector(momentum, particle.momentum);
    } else if (velocity) {
        Vec3 whole = kinematics.velocity(formerMass, particle.momentum);
        setVector(velocity, whole);
        setVelocity(particle, whole, kinematics);
    } else if (formerMass > 0 && particle.mass > 0) {
        particle.momentum = particle.momentum * (particle.mass / formerMass);
    }
}

void setVelocity(Particle& particle, const Vec3& velocity, const Kinematics& kinematics) {
    if (length(velocity) * kinematics.inverseLightSpeed >= 1)
        throw InputError(Text::tr("a velocity of %1 is not below the speed of light, %2")
                             .arg(formatQuantity(length(velocity), dimension::velocity),
                                  formatQuantity(1 / kinematics.inverseLightSpeed, dimension::velocity)));
    if (velocity != Vec3{})
        makeTestBody(particle);
    particle.momentum = kinematics.momentum(particle.mass, velocity);
}

Particle particleFrom(const Values& settings, const World& world) {
    Values properties;
    for (const char* key : {"mass", "charge", "radius", "fixed", "tracer", "group", "color"})
        if (settings.contains(key))
            properties.set(key, settings[key]);
    Particle particle;
    applyValues(particle, properties, world);
    // Whether it is light or a test body shows only when it is set moving.
    if (particle.mass == testBodyMass)
        particle.mass = 0;
    if (const Species* species = world.catalogue.chosen(settings["species"]))
        applyValues(particle, Values({{"species", species->code}}), world);
    return particle;
}

void conjugate(Particle& particle, const Catalogue& catalogue) {
    const Species* species = catalogue.find(particle.species);
    particle.species =
        species != nullptr && species->antiparticle != nullptr ? species->antiparticle->code : 0;
    particle.charge = 0 - particle.charge;
}

void completeFromSpecies(Particle& particle, bool hasMass, bool hasCharge, const Catalogue& catalogue) {
    if (particle.species == 0 || (hasMass && hasCharge))
        return;
    const Species* species = catalogue.find(particle.species);
    if (species == nullptr)
        throw InputError(
            Text::tr("the species %1 is not known; give its mass and charge").arg(particle.species));
    particle.mass = hasMass ? particle.mass : species->mass;
    particle.charge = hasCharge ? particle.charge : species->charge;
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

void checkParticleLimit(std::size_t count, const World& world) {
    if (count > world.particleLimit)
        throw RunError(Text::tr("there would be more than %1 particles, which is the scene's particle limit")
                           .arg(world.particleLimit));
}

void checkParticles(const Particles& particles, const World& world) {
    std::atomic<bool> sound = true;
    parallelRanges(particles.size(), [&](std::size_t begin, std::size_t end) {
        Particle particle;
        for (std::size_t i = begin; i < end && sound; ++i) {
            particles.copyNumbers(i, particle);
            if (!faultOf(particle, world).isEmpty())
                sound = false;
        }
    });
    for (std::size_t i = 0; i < particles.size() && !sound; ++i)
        if (const QString fault = faultOf(particles[i], world); !fault.isEmpty())
            throw InputError(Text::tr("%1: %2").arg(describeParticle(particles, i), fault));
}

} // namespace corpuscle
