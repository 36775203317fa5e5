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

/// The impulse J along the normal with which the energy changes by w·J − ΔU, for an edge of speed w, and
/// whether a particle with the momentum `along` that normal gets across.
std::pair<double, bool> impulseAt(const Piecewise::Jump& jump, double inertia, double along,
                                  const Kinematics& kinematics);

/// Whether a particle is pushed when it meets a jump with this partner.
inline bool givesWay(const Particles& particles, std::size_t row, std::size_t partner) {
    return particles.fixed[row] == 0 && particles.tracer[partner] == 0;
}

/// Reflects or refracts each particle that has met a jump of potential energy, and books the work of edges
/// that move. Forces that react to a jump of the others give their impulse.
void applyJumps(const EdgeFinder& edges, const ForceModel& forces, const EdgePassage& passage,
                const Kinematics& kinematics, Motion& motion);

} // namespace corpuscle
