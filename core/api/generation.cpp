#include "core/api/generation.h"

#include "core/api/generator.h"
#include "core/api/guard.h"
#include "core/base/constants.h"
#include "core/model/particles/particle_fields.h"
#include "core/numerics/thermal_motion.h"

namespace corpuscle {
namespace {

using Purpose = RandomStream::Purpose;

const QStringList copiedKeys{"species", "mass", "charge", "radius", "fixed", "tracer", "group", "color"};

} // namespace

Parameters generationParameters() {
    using namespace parameter;
    Parameters parameters{
        integer({"count", Text::tr("Count")}, 20, {1, maxParticles}),
        vector({"position", Text::tr("Centre")}, dimension::length),
        vector({"velocity", Text::tr("Bulk velocity")}, dimension::velocity),
        number({"temperature", Text::tr("Temperature"),
                Text::tr("Adds Maxwell's random motion. It suits atoms; for larger "
                         "bodies, give a spread of speed.")},
               dimension::temperature, 0, notNegative),
        number({"speed_spread", Text::tr("Speed spread"),
                Text::tr("Adds random motion: its rms speed along each axis.")},
               dimension::velocity, 0, notNegative),
        number({"energy", Text::tr("Kinetic energy"),
                Text::tr("Adds this much motion to each, in a random direction.")},
               dimension::energy, 0, notNegative),
        number({"mass_spread", Text::tr("Mass spread"),
                Text::tr("The standard deviation of the masses, as a share of their mean.")},
               dimension::none, 0, {0, 10}),
        choice({"signs", Text::tr("Signs")},
               {{"same", Text::tr("All the same")}, {"alternating", Text::tr("Alternating")}})};
    for (const QString& key : copiedKeys)
        parameters << findParameter(particleParameters(), key);
    return parameters;
}

void generateParticles(Particles& particles, const Component& generator, const World& world,
                       const Registry& registry) {
    const Values values =
        readValues(registry.require(Family::Generator, generator.type).parameters, generator.values.json());
    const auto count = static_cast<std::size_t>(values.integer("count"));
    checkParticleCount(particles.size() + count);
    Particle model = particleFrom(values, world);
    if (values.number("energy") == 0)
        makeTestBody(model);
    if (model.species != 0 && values.number("mass_spread") != 0)
        throw InputError(
            Text::tr("the particles of a species have one mass, so their mass spread must be 0"));

    const ParticleId first = particles.nextId;
    const auto streamOf = [&](std::size_t i, std::uint64_t use) {
        return RandomStream(world.seed, first + static_cast<ParticleId>(i), Purpose::Properties, use);
    };
    std::vector<double> masses(count);
    const double massSpread = values.number("mass_spread");
    for (std::size_t i = 0; i < count; ++i)
        masses[i] = model.mass * (massSpread > 0 ? streamOf(i, 0).logNormal(massSpread) : 1);
    RandomStream random(world.seed, first, Purpose::Arrangement);
    const auto places = guarded(generator.type, [&] {
        return registry.create<Generator>(generator, world)->arrange(masses, random);
    });
    if (places.size() != count)
        throw RunError(Text::tr("the generator “%1” gave %2 places for %3 particles")
                           .arg(generator.type)
                           .arg(places.size())
                           .arg(count));

    // Wrapping would pile them onto each other.
    for (std::size_t axis = 0; axis < world.dimensions &&
                               (world.boundary == Boundary::Periodic || world.boundary == Boundary::Reflect);
         ++axis) {
        const auto [low, high] = std::ranges::minmax(
            places, {}, [axis](const Generator::Place& place) { return place.position[axis]; });
        if (const double span = high.position[axis] - low.position[axis]; span > world.size[axis])
            throw InputError(Text::tr("the generator “%1” spans %2, more than the box's %3")
                                 .arg(generator.type, formatQuantity(span, dimension::length),
                                      formatQuantity(world.size[axis], dimension::length)));
    }

    const Vec3 centre = values.vector("position"), bulk = values.vector("velocity");
    const double thermalEnergy = si::boltzmannConstant * values.number("temperature");
    const double speedSpread = values.number("speed_spread"), energy = values.number("energy");
    const bool alternating = values.text("signs") == "alternating";
    if (count > particles.size())
        forEachColumn([total = particles.size() + count](auto& column) { column.reserve(total); }, particles);
    for (std::size_t i = 0; i < count; ++i) {
        Particle particle = model;
        if (alternating && i % 2 == 1)
            conjugate(particle, world.catalogue);
        particle.mass = masses[i];
        Vec3 velocity{};
        for (std::size_t axis = 0; axis < world.dimensions; ++axis) {
            particle.position[axis] = centre[axis] + places[i].position[axis];
            velocity[axis] = particle.fixed ? 0 : bulk[axis] + places[i].velocity[axis];
        }
        setVelocity(particle, velocity, world.kinematics);
        const bool juttner = world.kinematics.relativistic() && thermalEnergy > 0 && !particle.fixed;
        if (RandomStream heat = streamOf(i, 3); juttner) {
            Vec3 own =
                drawThermalMomentum(masses[i], thermalEnergy, world.dimensions, world.kinematics, heat);
            // At one time of the scene, those that run with the flow are more frequent by 1 + u·v/c². Turning
            // some round gives that weight (Zenitani, Phys. Plasmas 22, 042116, 2015).
            if (heat.uniform() < -dot(velocity, world.kinematics.velocity(masses[i], own)) *
                                     std::pow(world.kinematics.inverseLightSpeed, 2))
                own = -own;
            particle.momentum = boosted(masses[i], own, velocity, world.kinematics);
        }

        // The spread is one of momentum, so that no draw passes the speed of light.
        if (const double spread =
                std::hypot(juttner ? 0 : std::sqrt(masses[i] * thermalEnergy), masses[i] * speedSpread);
            spread > 0 && !particle.fixed) {
            const Vec3 draw = streamOf(i, 1).normalVector(world.dimensions);
            for (std::size_t axis = 0; axis < world.dimensions; ++axis)
                particle.momentum[axis] += spread * draw[axis];
        }
        if (energy > 0 && !particle.fixed)
            particle.momentum = particle.momentum + streamOf(i, 2).direction(world.dimensions) *
                                                        world.kinematics.momentumFor(masses[i], energy);
        particles.add(particle);
    }
}

} // namespace corpuscle
