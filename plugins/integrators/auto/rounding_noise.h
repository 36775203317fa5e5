#pragma once

#include "core/api/integrator.h"

namespace corpuscle {

/// Whether the rounding of the positions or the clock shows in the forces by so much that a method must carry
/// what each step rounds away, as for a tight pair far from the origin. That takes two sums of forces, so
/// unless it is `suspected`, it is looked for only at one in 64 times on the clock. The system is left as it
/// was.
bool roundingShows(Dynamics& system, double tolerance, bool suspected);

} // namespace corpuscle
