#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"
#include "core/run/extent.h"

namespace corpuscle {

/// If the step follows the scene, sets it so that the typical particle swings through a radian, or crosses
/// the scene, in half a second of play. A step that is near enough stays. So does that of a scene that cannot
/// run.
void followScene(Scene& scene, const Registry& registry);

/// The same at the start of a scene that is run without a window. Up to a given time, it is also to take no
/// more than a thousand steps, or with many particles a hundred.
void followScene(Scene& scene, const Extent& extent, const Registry& registry);

} // namespace corpuscle
