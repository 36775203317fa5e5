#pragma once

#include "core/base/vec3.h"

namespace corpuscle {

/// Moves a body along its conic about a mass with GM = `mu`, for any time and any eccentricity. It is slow,
/// and serves where the solver in kepler-inl.h does not converge.
void followConic(Vec3& position, Vec3& velocity, double mu, double time);

} // namespace corpuscle
