#pragma once

#include "core/model/event.h"

namespace corpuscle {

/// Of its flash, and of its mark on the timeline.
inline Color colorOf(EventType type) {
    // In the order of EventType.
    constexpr std::array<Color, eventNames.size()> colors{0x9aa7bd, 0xffb066, 0x9aa7bd, 0xd9534f, 0x7fd8ff,
                                                          0xffe14d, 0xff7ad9, 0xb98cff, 0x9aa7bd, 0x2fbf8f};
    return withOpacity(colors.at(static_cast<std::size_t>(type)), 1);
}

} // namespace corpuscle
