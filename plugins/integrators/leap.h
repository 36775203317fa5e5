#pragma once

#include "core/api/integrator.h"

namespace corpuscle {

/// Kick, drift, kick. The next leap reuses the last kick's forces, so it sums them once.
inline void leap(Dynamics& system, double dt) {
    system.leaps(std::array{dt});
}

} // namespace corpuscle
