#include "core/engine/events/newborn.h"

#include "core/base/cancellation.h"
#include "core/base/periodic.h"
#include "core/engine/events/sphere_tree.h"
#include "core/model/particles/particle_fields.h"
#include "core/numerics/gyration.h"

#include <numbers>

namespace corpuscle {
namespace {

/// The rows of one brood, in order of age.
class Sisters {
public:
    using Member = std::pair<ParticleId, std::size_t>;

    Sisters(std::span<const Member> members, const Particles& particles, const ConstVectors& position,
            const Vec3& period)
        : members_(members), particles_(particles), position_(position), period_(period) {}

    bool anyTouches(std::size_t rank) {
        const std::size_t i = members_[rank].second;
        // Sisters of a similar age are the likeliest to be near.
        constexpr std::size_t widestGap = 16;
        for (std::size_t gap = 1; gap <= std::min(widestGap, members_.size()); ++gap)
            for (const std::size_t other : {rank - gap, rank + gap})
                if (other < members_.size() && touch(i, members_[other].second))
                    return true;
        if (members_.size() <= widestGap)
            return false;
        if (!tree_)
            tree_.emplace(entries(), period_);
        return tree_->search(vectorAt(position_, i), particles_.radius[i], 1, [i](SphereTree::Item j) {
            return j == i ? SphereTree::Next::GoOn : SphereTree::Next::Stop;
        });
    }

private:
    bool touch(std::size_t i, std::size_t j) const {
        return length(separation(vectorAt(position_, i), vectorAt(position_, j), period_)) <=
               particles_.radius[i] + particles_.radius[j];
    }

    std::vector<SphereTree::Entry> entries() const {
        std::vector<SphereTree::Entry> all;
        all.reserve(members_.size());
        for (const auto& [brood, i] : members_)
            all.push_back({vectorAt(position_, i), particles_.radius[i], static_cast<SphereTree::Item>(i)});
        return all;
    }

    std::span<const Member> members_;
    const Particles& particles_;
    const ConstVectors& position_;
    Vec3 period_;
    std::optional<SphereTree> tree_;
};

} // namespace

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
        throwIfCancelled();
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
    std::vector<Sisters::Member> members;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (particles.brood[i] != 0)
            members.emplace_back(particles.brood[i], i);
    std::ranges::sort(members);

    const auto mustStay = [&](ParticleId brood, std::size_t i) {
        const double age = phase.time - particles.born[i];
        const double speed =
            length(world.kinematics.velocity(particles.mass[i], vectorAt(phase.momentum, i)));
        // A gun's next shot is yet to come, so the last must clear the muzzle.
        return (age < 2 * step && !(partAtOnce && brood < 0)) ||
               (brood < 0 && speed * age <= 2 * particles.radius[i]) ||
               std::ranges::binary_search(embedded, particles.id[i]);
    };
    Column<ParticleId> broods = particles.brood;
    for (std::span<const Sisters::Member> rest = members; !rest.empty();) {
        throwIfCancelled();
        const ParticleId brood = rest[0].first;
        const auto end = std::ranges::find_if(
            rest, [brood](const Sisters::Member& member) { return member.first != brood; });
        const std::span own(rest.begin(), end);
        Sisters sisters(own, particles, phase.position, world.period());
        for (std::size_t rank = 0; rank < own.size(); ++rank)
            if (!mustStay(brood, own[rank].second) && !sisters.anyTouches(rank))
                broods.set(own[rank].second, 0);
        rest = rest.subspan(own.size());
    }
    return broods;
}

} // namespace corpuscle
