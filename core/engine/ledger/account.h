#pragma once

#include <cstdint>

namespace corpuscle {

/// What an event is booked under. Particles come and go in this order when their potential energy is booked,
/// each account's in a stage of its own.
enum class Account : std::uint16_t {
    /// The particles as the integrator left them.
    Start,
    Merges,
    Escapes,
    Captures,
    Bounces,
    Walls,
    RestMass,
    Pinned,
    /// The causes of the scene's processes follow from here.
    FirstProcess,
    Births = 0xfffe,
    Never
};

} // namespace corpuscle
