#pragma once

#include "plugins/integrators/wisdom_holman/orbits.h"

namespace corpuscle {

/// The map takes a body back only where a step that is longer by this factor would do, so that it does not
/// lose it again at once.
constexpr double hysteresis = 1.25;

/// What a survey of the osculating orbits has found.
struct OrbitSurvey {
    /// Whether any lane needs to be watched: its ring overlaps a planet's, or the step is too long for its
    /// pericentre, or it is held.
    bool anyRisk = false;
    /// The longest step that resolves every pericentre.
    double longestStep = HUGE_VAL;
    /// The greatest mean motion, or for an unbound body the present turning rate.
    double quickest = 0;
};

/// Sets each lane's ring and risk. Where the orbits are `exact` conics, any step will do.
OrbitSurvey surveyOrbits(Orbits& orbits, double step, bool exact);

/// The lanes at risk that are within a few steps of a planet or of their pericentre, in rising order. A pass
/// does not count if it changes the velocity by less than the share `negligible`.
std::vector<std::size_t> closeApproaches(const Orbits& orbits, double step, double negligible);

} // namespace corpuscle
