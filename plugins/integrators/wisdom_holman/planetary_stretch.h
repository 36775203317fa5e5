#pragma once

#include "plugins/integrators/wisdom_holman/planetary_map.h"
#include "plugins/integrators/wisdom_holman/precessing_pairs.h"

namespace corpuscle {

/// For `auto`: covers a long stretch of a planetary system with the map of Wisdom and Holman. It halves the
/// step until the results agree in every position and velocity, and gives up before that would cost more than
/// Gauss's method. Only two bodies keep their own variables from one stretch to the next, since the rounding
/// of their positions would change their period.
class PlanetaryStretch {
public:
    /// `given` is the user's tolerance, or 0.
    PlanetaryStretch(const World& world, double given)
        : map_(world, PlanetaryMap::Tracers::EndTheMap),
          pairs_(world),
          given_(given > 0),
          relativistic_(world.kinematics.relativistic()) {}

    /// How much of `duration` it would try, where Gauss's method takes steps of `gaussStep`; 0 if none.
    double reach(const Dynamics& system, const Dynamics::Character& character, double duration,
                 double gaussStep, double tolerance) const;
    /// Returns false, with the system as it was, if it cannot meet the tolerance.
    bool cover(Dynamics& system, double duration, double tolerance);

    std::vector<double> save() const;
    void restore(std::span<const double> numbers);

private:
    /// The error that it allows itself in a lap; 0 if only exact conics will do.
    double aimFor(double tolerance) const;
    bool converges(Dynamics& system, double duration, double aim);
    bool run(Dynamics& system, double duration, double steps, double negligible);

    PlanetaryMap map_;
    PrecessingPairs pairs_;
    bool given_, relativistic_;
    /// It does not try the rest of a stretch in which it has failed.
    double failedUntil_ = -HUGE_VAL;
};

} // namespace corpuscle
