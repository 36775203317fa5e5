#pragma once

#include "core/api/registry.h"
#include "core/model/scene/generated_sets.h"

namespace corpuscle {

/// Notes that `generator` has just made the particles of the present from `firstId` on. Throws InputError.
void rememberGenerated(Scene& scene, const Component& generator, ParticleId firstId,
                       const Registry& registry);

/// Draws the generated particles of the present anew, if the scene's seed is not the one that its file gave.
/// Each set is drawn under the settings that it was made with, so that all seeds sample one distribution.
/// Throws InputError.
void reseed(Scene& scene, const QJsonValue& savedSeed, const Registry& registry);

} // namespace corpuscle
