#pragma once

#include "core/numerics/kinematics.h"

namespace corpuscle {

struct BouncingBody {
    double mass = 0;
    Vec3 momentum{};
    bool pinned = false;
};

/// Half the impulse on `a`, along the unit `normal`, that reverses both momenta in the frame in which they
/// are opposite along it. Twice this conserves four-momentum; at low speed, once this brings them to one
/// speed.
double stoppingImpulse(const BouncingBody& a, const BouncingBody& b, const Vec3& normal,
                       const Kinematics& kinematics);

} // namespace corpuscle
