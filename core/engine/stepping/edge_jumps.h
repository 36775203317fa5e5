#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/stepping/edge_finder.h"

namespace corpuscle {

/// A step that has just been taken straight through any edges on its way.
struct EdgePassage {
    const Particles& particles;
    EdgeFinder::PathOf pathOf;
    double duration = 0, resolution = 0;
    /// It was a leapfrog step, which took the force at its ends and B in its middle. What that missed is made
    /// up for.
    bool mendsLeapfrog = false;
    /// It was too short to matter, but for crossing the edge. Only then are the edges of pairs heeded.
    bool hop = false;
};

/// Reflects or refracts each particle that has met a jump of potential energy, and books the work of edges
/// that move. Forces that react to a jump of the others give their impulse.
void applyJumps(const EdgeFinder& edges, const ForceModel& forces, const EdgePassage& passage,
                const Kinematics& kinematics, Motion& motion);

} // namespace corpuscle
