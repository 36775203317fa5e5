#pragma once

#include "core/model/events/event_history.h"

#include <stop_token>

namespace corpuscle {

/// One particle in a family tree.
struct Relative {
    /// As it was born, or as it was last seen if it was placed.
    Particle particle;
    /// Its parent's place in the list; none for a root.
    std::optional<std::size_t> parent;
    /// The event that ended it, without its particles.
    std::optional<Event> end;
};

/// `roots` and all that has come of them since the event `first`, each after its parent. It is cut off at a
/// thousand. Those among `living` are not looked for.
std::vector<Relative> descendantsOf(const std::vector<Particle>& roots, std::int64_t first,
                                    const EventHistory& history, const Particles& living,
                                    const std::stop_token& stop = {});

struct FamilyTree {
    /// The reaction, merge or shot that it began with, if it was not placed.
    std::optional<Event> origin;
    std::vector<Relative> members;
};

/// All that has come of the particle's first ancestor.
FamilyTree familyOf(const Particle& particle, const EventHistory& history, const Particles& living,
                    const std::stop_token& stop = {});

} // namespace corpuscle
