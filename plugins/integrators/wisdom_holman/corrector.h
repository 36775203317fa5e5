#pragma once

#include "plugins/integrators/wisdom_holman/orbit_steps.h"

namespace corpuscle {

/// The leaps that lead from the variables of a map with this step to the true ones, and those that lead back.
/// They remove the error that is of first order in the planets' masses, up to the step's twelfth power
/// (Wisdom, Holman and Touma, Fields Inst. Commun. 10, 217, 1996).
std::vector<Leap> corrector(double step);
std::vector<Leap> inverseCorrector(double step);

} // namespace corpuscle
