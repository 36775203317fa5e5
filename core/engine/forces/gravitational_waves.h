#pragma once

#include "core/engine/forces/relativistic_terms.h"

namespace corpuscle {

/// The reaction fades in from this G(m₁ + m₂)/(rc²), at which a lap shrinks an orbit by less than rounding.
constexpr double leastRadiatingPotential = 1e-7;

/// Adds `share` of the force by which a pair of masses loses energy to gravitational waves, and returns its
/// power and its sum on those that are free. `lengthPerMass` is G/c².
Amount addWaveReaction(const LawSetting& setting, double lengthPerMass, const Particles& particles,
                       const Phase& phase, std::array<std::size_t, 2> rows, double share,
                       const Vectors& force);

} // namespace corpuscle
