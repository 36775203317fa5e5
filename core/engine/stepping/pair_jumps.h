#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/stepping/pair_shells.h"

namespace corpuscle {

/// A step that a crowd has just taken from `from`, straight through any jumps in the energy of its pairs.
struct PairPassage {
    const Particles& particles;
    const World& world;
    const ProcessList& processes;
    Phase from;
    double duration = 0;
    /// It has used the forces at its end, which may lie within a hard core. Its last kick is then taken
    /// again.
    bool kicksAgain = false;
};

/// Goes along the chords of the step again, and reflects or refracts each pair at its shells, in the order of
/// time (Alder and Wainwright, J. Chem. Phys. 31, 459, 1959). A bounce at a wall changes whom a particle
/// meets, so those are made here too. Returns them, for the caller to book.
std::vector<Event> applyPairJumps(PairShells& shells, const PairPassage& passage, Motion& motion);

} // namespace corpuscle
