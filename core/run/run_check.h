#pragma once

#include "core/api/registry.h"
#include "core/base/progress.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// How far the results of a run move when it is repeated more finely.
struct RunCheck {
    /// Those of the repeat. The tolerance is 0 if the integrator has none.
    double dt = 0, tolerance = 0;
    /// The farthest that a particle ends from where it did, in metres and as a share of its own motion.
    double position = 0, relativePosition = 0;
    /// The same for momenta, as a share of each one's size or change, whichever is less.
    double relativeMomentum = 0;
    /// For all of the kinetic energy.
    double relativeEnergy = 0;
    /// The error of the run itself, in the same measure. It is more than how far the results moved.
    double error = 0;
    /// How many more there were in the repeat.
    std::int64_t particles = 0, events = 0;

    /// In sentences for the user.
    QString verdict(UnitSystem units) const;
};

/// Repeats the run from `start` to `end` at half the step and at a finer tolerance. Throws Error.
RunCheck checkRun(const Physics& physics, const State& start, const State& end, const Registry& registry,
                  const Progress& progress = {});
/// The same, after it has made the run itself.
RunCheck checkRun(const Physics& physics, const State& start, double until, const Registry& registry,
                  const Progress& progress = {});

} // namespace corpuscle
