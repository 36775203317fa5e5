#pragma once

#include "core/model/parameter.h"
#include "core/model/particles.h"
#include "core/model/world.h"

// A particle as users describe it: in scene files, in tables and in the inspector.

namespace corpuscle {

const Parameters& particleParameters();

/// Every parameter, with both velocity and momentum.
Values valuesOf(const Particle& particle, const Kinematics& kinematics);

/// Applies the checked values that are there. Momentum wins over velocity, and a new mass keeps the velocity.
void applyValues(Particle& particle, const Values& values, const Kinematics& kinematics);

/// Throws InputError at or above the speed of light.
void setVelocity(Particle& particle, const Vec3& velocity, const Kinematics& kinematics);

/// A species code supplies no properties, so a file must give them. Throws InputError.
void checkSpeciesIsDescribed(std::int32_t species, bool hasMassAndCharge);

/// Moves a particle that someone is placing or dragging back to a reflecting wall that it has passed.
void keepWithinWalls(Particle& particle, const World& world);

/// Brings the particles of a periodic world into its box.
void wrapParticles(Particles& particles, const World& world);

/// Throws InputError, naming the first particle that cannot exist in `world`.
void checkParticles(const Particles& particles, const World& world);

} // namespace corpuscle
