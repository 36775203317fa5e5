#include "plugins/integrators/auto/rounding_noise.h"

#include <QScopeGuard>

#include <bit>
#include <numbers>

namespace corpuscle {

namespace {

/// Positions are moved by up to so many roundings, and so mostly by more than one against each other.
constexpr double roundings = 16;
/// Over an orbit, uncompensated steps make an error of some hundred times the noise.
constexpr double growth = 100;
/// Noise below this share of a force is everywhere.
constexpr double usualNoise = 1e-12;

/// By Fibonacci hashing, so that a restart picks the same times. It is true at 0.
bool isPicked(double time) {
    constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    return std::bit_cast<std::uint64_t>(time) * golden >> 58U == 0;
}

} // namespace

bool roundingShows(Dynamics& system, double tolerance, bool suspected) {
    if (!suspected && !isPicked(system.variables()[6 * system.layout().stride]))
        return false;
    const AlignedDoubles start(system.variables().begin(), system.variables().end());
    const auto restore = qScopeGuard([&] { system.setVariables(start); });
    AlignedDoubles slope, moved = start, changed;
    system.derivative(slope);
    const Dynamics::Layout layout = system.layout();
    const std::size_t count = layout.particles, half = 3 * layout.stride;
    for (std::size_t i = 0; i < count; ++i) {
        const double share = 1 - 2 * std::fmod(static_cast<double>(i) * std::numbers::phi, 1.0);
        for (std::size_t at = i; at < half; at += layout.stride)
            moved[at] += moved[at] * (share * roundings * std::numeric_limits<double>::epsilon());
    }
    moved[2 * half] += roundings * layout.clockRounding;
    system.setVariables(moved);
    system.derivative(changed);

    const Vectors force = columnsAt(slope.data() + half, count),
                  other = columnsAt(changed.data() + half, count);
    double largest = 0;
    for (std::size_t i = 0; i < count; ++i)
        largest = std::max(largest, length(vectorAt(force, i)) * layout.inverseInertia[i]);
    // A force that is what is left over from larger ones is all noise, and moves nothing.
    const double allowed = roundings * std::max(tolerance / growth, usualNoise);
    for (std::size_t i = 0; i < count; ++i)
        if (length(vectorAt(other, i) - vectorAt(force, i)) * layout.inverseInertia[i] >
            allowed * std::max(length(vectorAt(force, i)) * layout.inverseInertia[i], 1e-4 * largest))
            return true;
    return false;
}

} // namespace corpuscle
