#pragma once

#include "core/api/integrator.h"

namespace corpuscle {

/// For each particle, roughly the angle a second by which it swings, gyrates or relaxes: from how its force
/// answers a small move and a small push. `span` is the longest time of interest. The system is left as it
/// was.
std::vector<double> turningRates(Dynamics& system, double span);

} // namespace corpuscle
