#pragma once

#include "core/engine/events/process_list.h"
#include "core/engine/stepping/edge_finder.h"

namespace corpuscle {

/// Hits are looked for along chords, which miss a path that dips through a surface and comes back. Returns a
/// time at which the first such path is on the other side, so that a step may end there; infinite if there is
/// none.
double firstHiddenDip(const Particles& particles, const EdgeFinder::PathOf& pathOf, double duration,
                      const ProcessList& processes, const World& world);

} // namespace corpuscle
