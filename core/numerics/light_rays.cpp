#include "core/numerics/light_rays.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace corpuscle {
namespace {

using std::numbers::pi;

/// Returns the angle that the ray has swept when it escapes.
double followRay(double u, double slope, std::span<float> path) {
    constexpr double h = LightRays::sweep / (LightRays::columns - 1);
    const auto bend = [](double at) { return (3 * at - 1) * at; };
    double swept = 0;
    for (float& entry : path) {
        entry = static_cast<float>(u);
        if (u <= 0 || u > 0.5) {
            u += slope * h;
            continue;
        }
        // Nyström's method, of fourth order.
        const double k1 = bend(u), k2 = bend(u + h * (slope / 2 + h * k1 / 8)),
                     k3 = bend(u + h * (slope + h * k2 / 2));
        const double next = u + h * (slope + h * (k1 + 2 * k2) / 6);
        // So far out, it is a straight line, whose u is a sine.
        swept += next <= 0 ? std::atan2(u, -slope) : h;
        u = next;
        slope += h * (k1 + 4 * k2 + k3) / 6;
    }
    return swept;
}

} // namespace

LightRays::LightRays(double isotropicDistance)
    : radius(isotropicDistance * std::pow(1 + 0.5 / isotropicDistance, 2)), table(rows * (columns + 1)) {
    const double lapse = std::sqrt(1 - 2 / radius);
    const double edge = std::asin(std::min(1.0, 3 * std::numbers::sqrt3 * lapse / radius));
    shadowAngle = radius >= 3 ? edge : pi - edge;
    for (std::size_t row = 0; row < rows; ++row) {
        const double angle = std::clamp(angleOfRow(row), shadowAngle / rows, pi * (1 - 1e-9));
        const std::span<float> entries = std::span(table).subspan(row * (columns + 1), columns + 1);
        const double swept =
            followRay(1 / radius, lapse / (radius * std::tan(angle)), entries.first(columns));
        entries.back() = static_cast<float>(angle > shadowAngle ? swept - (pi - angle) : sweep - pi);
    }
}

double LightRays::angleOfRow(std::size_t row) const {
    const double share = static_cast<double>(row) / (rows - 1) * pi / (pi + shadowAngle);
    return shadowAngle * share / (1 - share);
}

} // namespace corpuscle
