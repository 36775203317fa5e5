#pragma once

#include <cstddef>
#include <numbers>
#include <vector>

namespace corpuscle {

/// The rays of light that reach an observer at rest near a Schwarzschild black hole, followed back by
/// u″ = 3u² − u, where u = GM/(c²R). Lengths are in GM/c².
///
/// A ray leaves the observer at an angle θ from the hole. Its row lies at θ/(θ + θ₀), scaled to end at θ = π,
/// where θ₀ is the edge of the shadow: so half of the rows cover the shadow, however small it looks.
struct LightRays {
    static constexpr std::size_t rows = 1024;
    /// Even steps of the angle φ that the ray has swept about the hole, from 0 to `sweep`.
    static constexpr std::size_t columns = 160;
    static constexpr double sweep = 3 * std::numbers::pi;

    /// From an isotropic distance above 1/2, which is the horizon.
    explicit LightRays(double isotropicDistance);

    double angleOfRow(std::size_t row) const;

    /// The observer's Schwarzschild radius.
    double radius = 0;
    double shadowAngle = 0;
    /// Row by row: u at each φ, and then the whole angle by which the ray is bent. Past its capture or
    /// escape, u runs on in a straight line.
    std::vector<float> table;
};

} // namespace corpuscle
