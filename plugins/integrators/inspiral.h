#pragma once

#include <cmath>

namespace corpuscle {

/// The shares of an orbit's axis and of its eccentricity that gravitational waves take in a second, averaged
/// over a lap (Peters, Phys. Rev. 136, B1224, 1964).
struct Inspiral {
    double axis = 0, eccentricity = 0;

    /// `strength` is G³·m₁·m₂·(m₁ + m₂)/(c⁵·a⁴).
    static Inspiral of(double strength, double squaredEccentricity) {
        const double e2 = squaredEccentricity, rate = strength / std::pow(1 - e2, 2.5);
        return {64.0 / 5 * rate * (1 + e2 * (73.0 / 24 + e2 * 37 / 96)) / (1 - e2),
                304.0 / 15 * rate * (1 + e2 * 121 / 304)};
    }
};

} // namespace corpuscle
