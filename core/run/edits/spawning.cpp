#include "core/run/edits/spawning.h"

#include "core/api/generation.h"
#include "core/engine/events/process_list.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/placement.h"
#include "core/run/edits/surroundings.h"

#include <numeric>

namespace corpuscle {
namespace {

RandomStream chancesOf(const Scene& scene, std::uint64_t occasion = 0) {
    return {worldOf(scene.settings).seed, scene.present.particles.nextId, RandomStream::Purpose::Arrangement,
            occasion};
}

} // namespace

Particles burstOf(const Scene& scene, std::size_t count) {
    const Surroundings around = surroundingsOf(scene.settings);
    RandomStream random = chancesOf(scene);
    Particles burst;
    for (Particle particle = around.typical; burst.size() < count;
         conjugate(particle, around.world.catalogue)) {
        particle.position = around.centre;
        keepWithinWalls(particle, around.world);
        particle.momentum = random.direction(around.world.dimensions) * length(around.typical.momentum);
        particle.brood = count > 1 ? 1 : 0;
        burst.add(particle);
    }
    return burst;
}

Particles strewnParticles(const Scene& scene, std::size_t count, const Vec3& centre, const Vec3& room) {
    const Settings& settings = scene.settings;
    const World world = worldOf(settings);
    const bool boxed = world.boundary != Boundary::Open;
    RandomStream random = chancesOf(scene);
    Particles strewn;
    while (strewn.size() < count) {
        Particle particle = particleFrom(settings.placement, world);
        if (random.uniform() >= 0.5)
            conjugate(particle, world.catalogue);
        for (std::size_t axis = 0; axis < world.dimensions; ++axis) {
            particle.position[axis] = (boxed ? 0 : centre[axis]) +
                                      random.uniform(-0.45, 0.45) * (boxed ? world.size[axis] : room[axis]);
            // About a tenth of the room's height in a second of play.
            particle.momentum[axis] =
                particle.fixed ? 0 : particle.mass * random.normal() * 0.1 * room[1] / paceOf(settings);
        }
        if (const double momentum = placedMomentum(settings); momentum > 0 && !particle.fixed)
            particle.momentum = random.direction(world.dimensions) * momentum;
        strewn.add(particle);
    }
    return strewn;
}

Particles generatedFor(const Scene& scene, const Component& generator, const QMap<QString, QByteArray>& files,
                       const Registry& registry) {
    World world = worldOf(scene.settings);
    world.files.insert(files);
    Particles particles = scene.present.particles;
    const std::size_t first = particles.size();
    if (const auto circling = generateParticles(particles, generator, world, registry))
        startCircling(particles, *circling, scene.settings, scene.present.clock.time, registry);
    std::vector<std::size_t> made(particles.size() - first);
    std::iota(made.begin(), made.end(), first);
    particles.keep(made);
    checkParticles(particles, world);
    return particles;
}

Particles collidingPair(Settings settings) {
    changePlacement(settings, "species", pdg::proton);
    const Surroundings around = surroundingsOf(settings);
    if (around.world.lightSpeed * around.pace > 1e5 * around.size)
        throw InputError(Text::tr(
            "The steps of this scene are far too long for protons; File → New has a collider scene"));
    Particles pair;
    Particle particle = around.typical;
    particle.tracer = false;
    particle.radius = particle.radius > 0 ? particle.radius : around.size / 100;
    // From close by, so that a field has little room to bend them off their course.
    for (const double side : {-1, 1}) {
        particle.position =
            around.centre + Vec3{side * std::max(around.size / 12, 2 * particle.radius), 0, 0};
        keepWithinWalls(particle, around.world);
        particle.momentum = around.typical.momentum * -side;
        pair.add(particle);
        conjugate(particle, around.world.catalogue);
    }
    return pair;
}

const Extension* processToReact(const Particles& pair, const Physics& physics, const Registry& registry) {
    const auto reactsUnder = [&](const QList<Component>& processes) {
        Physics trial = physics;
        trial.processes = processes;
        try {
            return ProcessList(trial, registry, {}, {}).decide(pair, 0, 1).surelyReacts;
        } catch (const Error&) {
            return false;
        }
    };
    if (reactsUnder(physics.processes))
        return nullptr;
    for (const Extension* process : registry.extensions(Family::Process))
        if (reactsUnder({{process->name}}))
            return process;
    return nullptr;
}

std::vector<ParticleId> pickAtRandom(const Scene& scene, std::size_t count) {
    const Particles& particles = scene.present.particles;
    std::vector<ParticleId> free, picked;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (particles.fixed[i] == 0)
            free.push_back(particles.id[i]);
    RandomStream random = chancesOf(scene, free.size());
    while (picked.size() < count && !free.empty()) {
        std::swap(free[static_cast<std::size_t>(random.uniform() * static_cast<double>(free.size()))],
                  free.back());
        picked.push_back(free.back());
        free.pop_back();
    }
    std::ranges::sort(picked);
    return picked;
}

} // namespace corpuscle
