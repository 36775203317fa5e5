#pragma once

#include "core/api/registry.h"
#include "core/model/particles/particles.h"

namespace corpuscle {

/// What every generator takes besides its own parameters.
Parameters generationParameters();

/// Appends the particles that a generator makes. They follow from the world's seed and their ids alone.
/// Throws InputError.
void generateParticles(Particles& particles, const Component& generator, const World& world,
                       const Registry& registry);

} // namespace corpuscle
