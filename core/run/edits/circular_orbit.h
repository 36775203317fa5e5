#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// Sets each of these particles circling whatever pulls it the most. Throws Error.
void putIntoOrbit(Scene& scene, std::span<const ParticleId> ids, const Registry& registry);

} // namespace corpuscle
