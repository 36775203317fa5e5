#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// A round time step at which the scene's integrator follows its quickest motion: the closest approach of
/// each particle to its main partner, gyration, damping, or swinging in an outside field. Throws Error.
double suggestedStep(const Scene& scene, const Registry& registry);

} // namespace corpuscle
