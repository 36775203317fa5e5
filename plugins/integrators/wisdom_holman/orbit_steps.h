#pragma once

#include "plugins/integrators/wisdom_holman/orbits.h"

namespace corpuscle {

/// A kick, and then a drift along the conics.
struct Leap {
    double kick = 0;
    double drift = 0;
};

/// Takes these leaps in turn, `repeats` times over. The kicks are by gravity between point masses, less
/// Kepler's part. With relativity, they include the post-Newtonian terms of the central mass, in harmonic
/// coordinates: a = μ/(c²r³) [(4μ/r − v²) r + 4 (r·v) v].
void leapOrbits(Orbits& orbits, std::span<const Leap> leaps, std::int64_t repeats);

/// A drift alone.
void driftOrbits(Orbits& orbits, double time);

} // namespace corpuscle
