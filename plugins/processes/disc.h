#pragma once

#include "core/base/random_stream.h"

namespace corpuscle {

/// A point spread evenly over the unit disc across a way. In a flat world that disc is a line along x.
inline Vec3 pointInDisc(RandomStream& random, std::size_t dimensions) {
    return dimensions == 3 ? random.direction(2) * std::sqrt(random.uniform())
                           : Vec3{random.uniform(-1, 1), 0};
}

} // namespace corpuscle
