#pragma once

#include "core/run/run.h"
#include "core/run/second_opinion.h"

namespace corpuscle {

/// What failureOf() needs of the start of a run: all of it, unless it is a crowd that is costly to keep.
State keptToTest(const State& start);

/// Looks for signs that the integrator has not followed a run, and says what they are and what to do. Empty
/// if there are none.
QString failureOf(Run& run, const State& start, const Registry& registry);

/// Whether that opinion, or single steps at the start or the end, show that the fixed step is too long.
bool stepHasFailed(const FixedRun& run, const SecondOpinion& opinion, const Registry& registry);

} // namespace corpuscle
