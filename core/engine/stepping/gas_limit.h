#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/events/process_list.h"

namespace corpuscle {

/// The root of distance = speed·t + acceleration·t²/2.
double timeToCover(double distance, double speed, double acceleration);

bool anyGas(const ProcessList& processes);

/// The longest segment, up to the integrator's `planned` step, in which gases strike each particle as they
/// would on its true path. A `statistical` step is short enough as it is.
double limitForGases(Motion& motion, const ForceModel& model, const ProcessList& processes,
                     const World& world, double planned, bool statistical);

} // namespace corpuscle
