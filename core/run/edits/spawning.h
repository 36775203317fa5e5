#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

// Particles at the press of a button, for addCopies(). They are like the one that is placed next, and their
// chances follow from the scene alone. Those that make particles throw InputError.

namespace corpuscle {

/// From the middle of the view, in random directions. Every other one is the antiparticle.
Particles burstOf(const Scene& scene, std::size_t count);

/// Strewn over the world's box or, in an open world, over a `room` of this size about `centre`.
Particles strewnParticles(const Scene& scene, std::size_t count, const Vec3& centre, const Vec3& room);

/// What a generator makes for this scene. `files` are those that it names and the scene does not hold.
Particles generatedFor(const Scene& scene, const Component& generator, const QMap<QString, QByteArray>& files,
                       const Registry& registry);

/// A proton and an antiproton, about to meet head-on in the middle of the view.
Particles collidingPair(Settings settings);

/// A process that would make the pair react. Null if the scene has one already, or if there is none.
const Extension* processToReact(const Particles& pair, const Physics& physics, const Registry& registry);

/// At most `count` of the particles that are not pinned, sorted.
std::vector<ParticleId> pickAtRandom(const Scene& scene, std::size_t count);

} // namespace corpuscle
