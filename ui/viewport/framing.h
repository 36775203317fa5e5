#pragma once

#include "core/api/registry.h"

// What the camera is pointed at.

namespace corpuscle {

/// Around the apparatus and the world's box or, in an open world, around the apparatus and the particles with
/// some room.
Bounds boundsOf(const Particles& particles, const Settings& settings, const Registry& registry);

} // namespace corpuscle
