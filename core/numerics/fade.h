#pragma once

namespace corpuscle {

/// 0 up to `from` and 1 from `to` on. Three derivatives are continuous, so that a force which fades in by it
/// does not shorten an error-controlled step.
inline double fadeIn(double x, double from, double to) {
    if (x <= from || x >= to)
        return x <= from ? 0 : 1;
    const double t = (x - from) / (to - from);
    return t * t * t * t * (35 - t * (84 - t * (70 - 20 * t)));
}

/// The nearest image changes where a pair is half a period apart. A term that takes only that image fades out
/// between these shares of the period.
constexpr double imageFadeBegin = 0.4, imageFadeEnd = 0.5;

} // namespace corpuscle
