#pragma once

#include "core/model/particles.h"

namespace corpuscle {

enum class EventType { Bounce, Merge, Wall, Escape, Decay, Annihilation, Production, Capture, Emit };

/// As files write them, in the order of EventType.
constexpr std::array eventNames{"bounce",       "merge",      "wall",    "escape", "decay",
                                "annihilation", "production", "capture", "emit"};

using EventCounts = std::array<std::int64_t, eventNames.size()>;

/// Something that happened at an instant: the particles that went in, and those that came out.
struct Event {
    double time = 0;
    EventType type = EventType::Bounce;
    Vec3 position{};
    std::vector<Particle> in;
    std::vector<Particle> out;
};

} // namespace corpuscle
