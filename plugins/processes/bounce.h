#pragma once

#include "core/base/kinematics.h"
#include "core/model/particles/particles.h"

namespace corpuscle {

/// The impulse on `a` along the unit `normal`. With a restitution of 1 it conserves four-momentum, and with 0
/// it brings the two to one speed along the normal. Light always bounces with 1.
double bounceImpulse(const Particle& a, const Particle& b, const Vec3& normal, double restitution,
                     const Kinematics& kinematics);

} // namespace corpuscle
