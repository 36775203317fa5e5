#pragma once

#include "core/engine/events/process_list.h"

namespace corpuscle {

/// Moves the particles of each heap apart until they do not overlap, about their centre of mass and as far as
/// the box allows. Pushing them pair by pair would take a time of N² for each of many sweeps. Returns whether
/// there was a heap. Throws RunError if they do not fit into the box.
bool spreadHeaps(Particles& particles, const World& world, const ProcessList& processes);

} // namespace corpuscle
