#include "core/run/edits/circular_orbit.h"

#include "core/analysis/two_body.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/particle_edits.h"

namespace corpuscle {

void putIntoOrbit(Scene& scene, std::span<const ParticleId> ids, const Registry& registry) {
    // Finding a partner looks at every particle.
    constexpr std::size_t mostPairs = 50'000'000;
    const Particles before = scene.present.particles;
    if (ids.size() * before.size() > mostPairs)
        throw InputError(Text::tr("select fewer particles, or use a generator"));
    const TwoBodyLaws laws(scene.settings, before, registry);
    const Kinematics kinematics = worldOf(scene.settings).kinematics;
    changeParticles(scene, ids, [&](Particle& particle) {
        const std::size_t i = before.indexOf(particle.id).value_or(0);
        const auto partner = laws.strongestPartner(i, true);
        if (!partner || particle.fixed)
            throw InputError((partner ? Text::tr("%1 is pinned") : Text::tr("nothing attracts %1"))
                                 .arg(describeParticle(before, i)));
        setVelocity(particle, laws.circlingVelocity(i, *partner), kinematics);
    });
}

} // namespace corpuscle
