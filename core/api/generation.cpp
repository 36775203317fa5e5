#include "core/api/generation.h"

#include "core/api/guard.h"
#include "core/api/probing/circular_speeds.h"
#include "core/base/constants.h"
#include "core/model/particles/particle_fields.h"
#include "core/numerics/thermal_motion.h"

namespace corpuscle {
namespace {

using Purpose = RandomStream::Purpose;

const QStringList copiedKeys{"species", "mass", "charge", "radius", "fixed", "tracer", "group", "color"};

RandomStream streamOf(const World& world, ParticleId id, std::uint64_t use) {
    return {world.seed, id, Purpose::Properties, use};
}

/// The motion that every generator adds to that of its places.
class AddedMotion {
public:
    AddedMotion(const Values& values, const World& world)
        : bulk_(values.vector("velocity")),
          thermalEnergy_(si::boltzmannConstant * values.number("temperature")),
          speedSpread_(values.number("speed_spread")),
          energy_(values.number("energy")),
          world_(world) {}

    /// Sets the momentum of the particle that has this id, or is about to get it.
    void applyTo(Particle& particle, ParticleId id, const Vec3& ownVelocity) const {
        const Kinematics& kinematics = world_.kinematics;
        const Vec3 velocity = particle.fixed ? Vec3{} : world_.flattened(bulk_ + ownVelocity);
        setVelocity(particle, velocity, kinematics);
        if (particle.fixed)
            return;
        const double mass = particle.mass;
        const bool juttner = kinematics.relativistic() && thermalEnergy_ > 0;
        if (juttner) {
            RandomStream heat = streamOf(world_, id, 3);
            particle.momentum =
                drawThermalMomentum(mass, thermalEnergy_, velocity, world_.dimensions, kinematics, heat);
        }
        // The spread is one of momentum, so that no draw passes the speed of light.
        if (const double spread =
                std::hypot(juttner ? 0 : std::sqrt(mass * thermalEnergy_), mass * speedSpread_);
            spread > 0)
            particle.momentum +=
                world_.flattened(streamOf(world_, id, 1).normalVector(world_.dimensions)) * spread;
        if (energy_ > 0)
            particle.momentum +=
                streamOf(world_, id, 2).direction(world_.dimensions) * kinematics.momentumFor(mass, energy_);
    }

private:
    Vec3 bulk_;
    double thermalEnergy_, speedSpread_, energy_;
    const World& world_;
};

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

std::optional<Circling> generateParticles(Particles& particles, const Component& generator,
                                          const World& world, const Registry& registry) {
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
    const auto idOf = [first](std::size_t i) { return first + static_cast<ParticleId>(i); };
    std::vector<double> masses(count);
    const double massSpread = values.number("mass_spread");
    for (std::size_t i = 0; i < count; ++i)
        masses[i] = model.mass * (massSpread > 0 ? streamOf(world, idOf(i), 0).logNormal(massSpread) : 1);
    RandomStream random(world.seed, first, Purpose::Arrangement);
    std::optional<Generator::Rotation> rotation;
    const auto places = guarded(generator.type, [&] {
        const auto plugin = registry.create<Generator>(generator, world);
        rotation = plugin->rotation();
        return plugin->arrange(masses, random);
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

    const Vec3 centre = values.vector("position");
    const AddedMotion motion(values, world);
    const bool alternating = values.text("signs") == "alternating";
    if (count > particles.size())
        forEachColumn([total = particles.size() + count](auto& column) { column.reserve(total); }, particles);
    for (std::size_t i = 0; i < count; ++i) {
        Particle particle = model;
        if (alternating && i % 2 == 1)
            conjugate(particle, world.catalogue);
        particle.mass = masses[i];
        particle.position = world.flattened(centre + places[i].position);
        motion.applyTo(particle, idOf(i), places[i].velocity);
        particles.add(particle);
    }
    if (!rotation)
        return std::nullopt;
    return Circling{particles.size() - count, *rotation, values};
}

void startCircling(Particles& particles, const Circling& circling, const Physics& physics, double time,
                   const Registry& registry) {
    const World world = worldOf(physics);
    const RotatingDisc disc{circling.first, static_cast<std::size_t>(circling.values.integer("count")),
                            world.flattened(circling.values.vector("position")), circling.rotation};
    std::vector<double> speeds;
    try {
        if (!enabledAmong(physics.forces).isEmpty())
            speeds = circularSpeeds(particles, disc, ForceProbe(physics, registry, time));
    } catch (const Error&) {
        // A scene opens even if a plugin is missing. Running it reports what is wrong.
        return;
    }
    const AddedMotion motion(circling.values, world);
    const Vectors momentum = edit(particles.momentum);
    Particle particle;
    for (std::size_t k = 0; k < speeds.size(); ++k) {
        particles.copyNumbers(disc.first + k, particle);
        motion.applyTo(particle, particle.id, disc.forwardAt(particle.position) * speeds[k]);
        setVectorAt(momentum, disc.first + k, particle.momentum);
    }
}

} // namespace corpuscle
