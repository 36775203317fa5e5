#pragma once

#include "core/numerics/kinematics.h"

namespace corpuscle {

struct BouncingBody {
    double mass = 0;
    Vec3 momentum{};
    bool pinned = false;
};

/// The impulse on `a` along the unit `normal`. With a restitution of 1 it conserves four-momentum, and with 0
/// it brings the two to one speed along the normal. Light always bounces with 1.
double bounceImpulse(const BouncingBody& a, const BouncingBody& b, const Vec3& normal, double restitution,
                     const Kinematics& kinematics);

} // namespace corpuscle
