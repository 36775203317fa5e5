#pragma once

#include "core/engine/events/lifespans.h"
#include "core/engine/events/segment.h"

namespace corpuscle {

/// The decays of a segment in which no force acts and nothing touches. Then each cascade is on its own, so it
/// is followed to its end at once, on any thread, and only what is left of it is stored. The outcome is that
/// of the EventProcessor, but for the order of the new ids.
SegmentOutcome decayFreely(const Segment& segment, const Lifespans& lifespans, const World& world,
                           const std::function<void(const Event&)>& listener);

} // namespace corpuscle
