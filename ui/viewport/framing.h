#pragma once

#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

// What the camera is pointed at.

namespace corpuscle {

/// The corners of the world's box or, in an open world, of one around the particles with some room.
std::pair<Vec3, Vec3> boundsOf(const Particles& particles, const World& world);

} // namespace corpuscle
