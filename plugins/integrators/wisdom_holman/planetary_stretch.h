#pragma once

#include "plugins/integrators/wisdom_holman/planetary_map.h"

namespace corpuscle {

/// For `auto`: covers a long stretch of a planetary system with the map of Wisdom and Holman. It halves the
/// step until the results agree in every position and velocity, and gives up before that would cost more than
/// Gauss's method. It remembers nothing beyond the engine's present step, so it has nothing to save.
class PlanetaryStretch {
public:
    /// `given` is the user's tolerance, or 0.
    PlanetaryStretch(const World& world, double given)
        : map_(world, PlanetaryMap::Tracers::EndTheMap), given_(given > 0) {}

    /// How much of `duration` it would try, where Gauss's method takes steps of `gaussStep`; 0 if none.
    double reach(const Dynamics& system, const Dynamics::Character& character, double duration,
                 double gaussStep, double tolerance) const;
    /// Returns false, with the system as it was, if it cannot meet the tolerance.
    bool cover(Dynamics& system, double duration, double tolerance);
    /// The clock has been set back.
    void forget() { failedUntil_ = -HUGE_VAL; }

private:
    /// The error that it allows itself in a lap; 0 if only exact conics will do.
    double aimFor(double tolerance) const;
    bool converges(Dynamics& system, double duration, double aim);
    bool run(Dynamics& system, double duration, double steps, double negligible);

    PlanetaryMap map_;
    bool given_;
    /// It does not try the rest of a stretch in which it has failed.
    double failedUntil_ = -HUGE_VAL;
};

} // namespace corpuscle
