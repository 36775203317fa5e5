#pragma once

#include "core/engine/events/process_list.h"
#include "core/model/scene/world.h"

#include <set>

namespace corpuscle {

/// A gap below this share of the distance of contact still counts as touching.
constexpr double touching = 2e-4;

/// What tells particles that lean on each other from those that are about to bounce.
struct RestingContacts {
    /// For each particle, the speed that its force can give it in one step.
    std::vector<double> speedGain;
    /// Pairs that were found to rest, the lower id first.
    std::set<std::pair<ParticleId, ParticleId>> pairs;
};

/// Pushes solid particles out of each other and out of reflecting walls, in inverse proportion to their
/// masses, and stops those that rest from moving inwards. Returns whether anything changed.
bool settleOverlaps(Particles& particles, const RestingContacts& resting, const World& world,
                    const ProcessList& processes);

} // namespace corpuscle
