#pragma once

#include "core/base/vectors.h"

namespace corpuscle {

/// The momentum after Boris's rotation about `field`, where `factor` is q·dt / (2γm).
/// Its length is kept, and moving by the mean of both velocities stays on the true circle for any dt.
Vec3 gyrate(const Vec3& momentum, const Vec3& field, double factor);

/// q·v×B.
Vec3 lorentzForce(double charge, const Vec3& velocity, const Vec3& field);

} // namespace corpuscle
