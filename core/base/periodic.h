#pragma once

#include "core/base/vectors.h"

#include <cmath>

namespace corpuscle {

/// Into −period/2 … period/2, exactly and in one operation however far out. A period of 0 leaves it alone.
inline double wrapped(double x, double period) {
    return period != 0 && std::abs(x) > period / 2 ? std::remainder(x, period) : x;
}

inline Vec3 wrapped(const Vec3& x, const Vec3& period) {
    return {wrapped(x[0], period[0]), wrapped(x[1], period[1]), wrapped(x[2], period[2])};
}

/// a − b, to the nearest image.
inline Vec3 separation(const Vec3& a, const Vec3& b, const Vec3& period = {}) {
    return wrapped(a - b, period);
}

} // namespace corpuscle
