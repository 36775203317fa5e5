#pragma once

#include "core/model/particles.h"

namespace corpuscle {

enum class EventType : std::uint8_t {
    Bounce,
    Merge,
    Wall,
    Escape,
    Decay,
    Annihilation,
    Production,
    Capture,
    Emit,
    Hit
};

/// As files write them, in the order of EventType.
constexpr std::array eventNames{"bounce",       "merge",      "wall",    "escape", "decay",
                                "annihilation", "production", "capture", "emit",   "hit"};

/// As the window shows it.
QString labelOf(EventType type);

using EventCounts = std::array<std::int64_t, eventNames.size()>;

/// A set of types, with a bit for each.
using EventTypes = std::uint32_t;

template <class... Types>
constexpr EventTypes typesOf(Types... types) {
    return ((EventTypes{1} << static_cast<unsigned>(types)) | ...);
}

constexpr EventTypes allEvents = ~EventTypes{0};
/// The events that come by the million, and change nobody's identity.
constexpr EventTypes knocks = typesOf(EventType::Bounce, EventType::Wall);
constexpr EventTypes reactions = typesOf(EventType::Annihilation, EventType::Production);
/// Those whose outgoing particles are new.
constexpr EventTypes births = reactions | typesOf(EventType::Merge, EventType::Decay, EventType::Emit);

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
    bool consumes() const { return is(births) || out.empty(); }
};

} // namespace corpuscle
