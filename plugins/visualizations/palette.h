#pragma once

#include "core/model/particles.h"

// Orange and blue stay apart in every common kind of colour blindness.

namespace corpuscle::palette {

constexpr Color positive = 0xffff8547;
constexpr Color negative = 0xff4aaeff;
constexpr Color neutral = 0xffc3cad6;
constexpr Color pinned = 0xffffd23f;

inline Color colorOf(const Particles& particles, std::size_t i) {
    if (particles.color[i] != 0)
        return particles.color[i];
    if (particles.charge[i] == 0)
        return neutral;
    return particles.charge[i] > 0 ? positive : negative;
}

} // namespace corpuscle::palette
