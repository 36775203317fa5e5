#pragma once

#include "core/base/kinematics.h"
#include "core/base/random_stream.h"

namespace corpuscle {

// The motion of a gas at any temperature, by the laws of relativity. `kT` is an energy.

/// A momentum from the Maxwell–Jüttner distribution, ∝ exp(−kinetic energy / kT), in the gas's own frame. The
/// mass may be 0.
Vec3 drawThermalMomentum(double mass, double kT, std::size_t dimensions, const Kinematics& kinematics,
                         RandomStream& random);

/// The same for a gas that moves with the velocity `flow`, as the scene sees it at one time.
Vec3 drawThermalMomentum(double mass, double kT, const Vec3& flow, std::size_t dimensions,
                         const Kinematics& kinematics, RandomStream& random);

/// The momentum of a particle that has `momentum` in a frame which moves with `velocity`.
Vec3 boosted(double mass, const Vec3& momentum, const Vec3& velocity, const Kinematics& kinematics);

} // namespace corpuscle
