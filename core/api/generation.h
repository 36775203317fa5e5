#pragma once

#include "core/api/generator.h"
#include "core/api/registry.h"
#include "core/model/particles/particles.h"

namespace corpuscle {

/// What every generator takes besides its own parameters.
Parameters generationParameters();

/// Generated particles that are to circle their centre, once the rest of the scene is known.
struct Circling {
    /// Their rows begin here.
    std::size_t first = 0;
    Generator::Rotation rotation;
    /// The generator's.
    Values values;
};

/// Appends the particles that a generator makes. They follow from the world's seed and their ids alone. What
/// it returns is for startCircling(). Throws InputError.
std::optional<Circling> generateParticles(Particles& particles, const Component& generator,
                                          const World& world, const Registry& registry);

/// Gives them the speeds of circular orbits under the scene's forces at this time. If there are none, or they
/// cannot be worked out, the generator's own speeds stay. Throws InputError.
void startCircling(Particles& particles, const Circling& circling, const Physics& physics, double time,
                   const Registry& registry);

} // namespace corpuscle
