#pragma once

#include "core/run/journeys.h"

namespace corpuscle {

/// A run with a fixed step, which is over.
struct FixedRun {
    const Physics& physics;
    /// A large crowd may have been thinned.
    const State& start;
    const State& end;
    /// Whether `start` has all of its particles.
    bool whole = true;

    std::int64_t steps() const { return end.clock.step - start.clock.step; }
};

/// What the default integrator makes of some of its particles. Only that shows a lens, a drive or an
/// encounter that a fixed step has missed, as half of that step may do too.
struct SecondOpinion {
    /// As far as it got; nothing where single paths may part although both runs are good.
    Discrepancy discrepancy;
    /// The fixed step has plainly failed.
    bool disagrees = false;
    /// If it has run out of time, and they are not a crowd: the scene that it was given.
    std::optional<std::pair<Physics, State>> unfinished;
};

/// It works for about this `share` of the run's own time, and in any case for some hundredths of a second.
/// Throws only Cancelled.
SecondOpinion secondOpinionOn(const FixedRun& run, const Registry& registry, double share, double tolerance,
                              const Progress& progress = {});

} // namespace corpuscle
