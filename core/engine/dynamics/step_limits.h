#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/events/lifespans.h"

namespace corpuscle {

// How long a step an adaptive integrator may take, for the sake of what it cannot see.

/// Contacts and hits are looked for along chords, from which a path strays by a·dt²/8. Nor may a step cross
/// a whole region.
double longestStraightStep(Motion& motion, const Particles& particles, const ForceModel& forces,
                           const ProcessList& processes, const World& world);

/// The newborn fly straight to the end of their first step, so it should end just after the next birth.
double timeToNextBirth(const Phase& phase, const Particles& particles, const ProcessList& processes,
                       const Lifespans& lifespans, const Kinematics& kinematics);

} // namespace corpuscle
