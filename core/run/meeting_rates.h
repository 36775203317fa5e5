#pragma once

#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// How often a typical member of a crowd passes a neighbour, and how often it hits one, in a second.
struct MeetingRates {
    double passing = 0, hitting = 0;
};

/// From the surroundings of a few members, so a common flow or a far outlier does not count.
MeetingRates meetingRates(const Particles& particles, const World& world);

} // namespace corpuscle
