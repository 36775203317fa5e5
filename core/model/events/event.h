#pragma once

#include "core/model/events/event_kind.h"
#include "core/model/particles/particles.h"

namespace corpuscle {

/// Something that happened at an instant: the particles that went in, and those that came out.
struct Event {
    double time = 0;
    EventType type = EventType::Bounce;
    Vec3 position{};
    std::vector<Particle> in;
    std::vector<Particle> out;
    /// The wall, such as "x+", or the detector.
    QString place;
    /// Its products come from the hadron model, not from measured channels.
    bool modelled = false;

    bool is(EventTypes types) const { return (typesOf(type) & types) != 0; }
    double massGained() const;
    /// Whether the incoming particles are gone after it.
    bool consumes() const { return is(birthEvents()) || out.empty(); }
};

} // namespace corpuscle
