#include "core/engine/events/newborn.h"

#include "core/base/periodic.h"
#include "core/model/particles/particle_fields.h"
#include "core/numerics/gyration.h"

#include <numbers>

namespace corpuscle {

Amount catchUp(Particles& particles, std::span<const SegmentOutcome::Newborn> newborn, double time,
               ForceModel& forces, const World& world) {
    Motion motion(forces, world);
    motion.load({particles, {time}});
    AlignedDoubles slope;
    motion.derivative(slope);
    const Phase rates = motion.phaseOf(slope);
    const ConstVectors field = motion.magneticField();

    Amount gained;
    for (const auto& [id, dt] : newborn) {
        const std::size_t i = particles.indexOf(id).value_or(0);
        Particle particle = particles[i];
        const Vec3 before = particle.momentum, velocity = world.kinematics.velocity(particle.mass, before);
        const Vec3 magnetic = field[0].empty() ? Vec3{} : vectorAt(field, i);
        const Vec3 force = vectorAt(rates.momentum, i) - lorentzForce(particle.charge, velocity, magnetic);

        // Boris's push.
        Vec3& p = particle.momentum;
        p = p + force * (dt / 2);
        p = gyrate(p, magnetic, particle.charge * dt / (2 * world.kinematics.inertia(particle.mass, p))) +
            force * (dt / 2);
        // Where space is curved, dx/dt is not the velocity.
        const Vec3 faster =
            vectorAt(rates.position, i) - velocity * 1.5 + world.kinematics.velocity(particle.mass, p) * 0.5;
        particle.position = particle.position + faster * dt;
        keepWithinWalls(particle, world);

        particles.set(i, particle);
        gained += Amount::of(particle.mass, p, world.kinematics) -
                  Amount::of(particle.mass, before, world.kinematics);
    }
    return gained;
}

void checkRoomFor(const Particles& particles, const World& world) {
    if (world.boundary != Boundary::Reflect && world.boundary != Boundary::Periodic)
        return;
    const bool flat = world.dimensions == 2;
    double filled = 0;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const double r = particles.radius[i]; particles.mass[i] > 0 && particles.tracer[i] == 0)
            filled += std::numbers::pi * r * r * (flat ? 1 : 4 * r / 3);
    if (filled > world.size[0] * world.size[1] * (flat ? 1 : world.size[2]))
        throw RunError(
            Text::tr(
                "the %1 particles no longer fit into the box; give them a smaller radius, or let them out")
                .arg(particles.size()));
}

Column<ParticleId> broodsAfterParting(const Particles& particles, const Phase& phase, double step,
                                      bool partAtOnce, std::span<const ParticleId> embedded,
                                      const World& world) {
    std::vector<std::pair<ParticleId, std::size_t>> members;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (particles.brood[i] != 0)
            members.emplace_back(particles.brood[i], i);
    std::ranges::sort(members);

    const auto staysClose = [&](std::size_t rank) {
        const auto [brood, i] = members[rank];
        const double age = phase.time - particles.born[i];
        const double speed =
            length(world.kinematics.velocity(particles.mass[i], vectorAt(phase.momentum, i)));
        // A gun's next shot is yet to come, so the last must clear the muzzle.
        if ((age < 2 * step && !(partAtOnce && brood < 0)) ||
            (brood < 0 && speed * age <= 2 * particles.radius[i]) ||
            std::ranges::binary_search(embedded, particles.id[i]))
            return true;
        // Sisters of a similar age are the likeliest to be near.
        for (std::size_t gap = 1, looked = 1; looked > 0; ++gap) {
            looked = 0;
            for (const std::size_t other : {rank - gap, rank + gap})
                if (other < members.size() && members[other].first == brood) {
                    const std::size_t j = members[other].second;
                    ++looked;
                    if (length(separation(vectorAt(phase.position, i), vectorAt(phase.position, j),
                                          world.period())) <= particles.radius[i] + particles.radius[j])
                        return true;
                }
        }
        return false;
    };
    Column<ParticleId> broods = particles.brood;
    for (std::size_t rank = 0; rank < members.size(); ++rank)
        if (!staysClose(rank))
            broods.set(members[rank].second, 0);
    return broods;
}

} // namespace corpuscle
