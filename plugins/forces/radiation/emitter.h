#pragma once

#include "core/base/vec3.h"

#include <cstddef>

namespace corpuscle::radiation {

/// A charge that is free to move, and what drives it.
struct Emitter {
    std::size_t row = 0;
    double mass = 0;
    double charge = 0;
    /// τ = (2/3) k q²/(mc³).
    double time = 0;
    double gamma = 1;
    Vec3 velocity;
    /// The other forces, and their rate of change along the motion.
    Vec3 force;
    Vec3 forceRate;
};

} // namespace corpuscle::radiation
