#pragma once

#include "core/run/run.h"

namespace corpuscle {

/// Looks for signs that the integrator has not followed a run, and says what they are and what to do. Empty
/// if there are none. `start` is where the run began; it may be left out, as for a crowd that is costly to
/// keep.
QString failureOf(Run& run, const std::optional<State>& start, const Registry& registry);

/// Up to so many particles, single steps are tested too.
constexpr std::size_t mostParticlesToTest = 2000;

} // namespace corpuscle
