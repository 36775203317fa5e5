#include "plugins/integrators/hermite/kepler_drift.h"

#include <numbers>

namespace corpuscle::hermite {

namespace {

/// Stumpff's functions c₀ to c₃, by their series at z/4ⁿ and the formulas for the double angle.
std::array<double, 4> stumpff(double z) {
    int quarterings = 0;
    for (; std::abs(z) > 0.25 && quarterings < 600; z /= 4)
        ++quarterings;
    static constexpr auto inverseFactorials = [] {
        std::array<double, 16> table{1};
        for (std::size_t n = 1; n < table.size(); ++n)
            table[n] = table[n - 1] / static_cast<double>(n);
        return table;
    }();
    std::array<double, 4> c{};
    for (std::size_t n = 14; n >= 2; n -= 2) {
        c[2] = inverseFactorials[n] - z * c[2];
        c[3] = inverseFactorials[n + 1] - z * c[3];
    }
    c[0] = 1 - z * c[2];
    c[1] = 1 - z * c[3];
    for (; quarterings > 0; --quarterings) {
        z *= 4;
        c[3] = (c[2] + c[0] * c[3]) / 4;
        c[2] = c[1] * c[1] / 2;
        c[1] *= c[0];
        c[0] = 1 - z * c[2];
    }
    return c;
}

} // namespace

double Conic::period() const {
    return 2 * std::numbers::pi * axis() * std::sqrt(axis() / strength);
}

/// In the regular time s, with dt = r·ds, Kepler's equation is t = r₀G₁ + (r₀·v₀)G₂ + kG₃, where
/// Gₙ = sⁿ·cₙ(−2E·s²). It rises steadily, so Halley's method can be kept within a bracket.
void Conic::drift(double time) {
    const double start = length(apart), radial = dot(apart, velocity), binding = -2 * energy();
    double low = 0, high = HUGE_VAL;
    if (binding > 0) {
        time = std::fmod(time, period());
        high = 2 * std::numbers::pi / std::sqrt(binding);
    }
    double s = std::min({time / start, std::cbrt(6 * time / strength), 3 / std::sqrt(std::abs(binding))});
    double g1 = 0, g2 = 0, distance = start;
    bool settled = false;
    for (int round = 0; round < 200; ++round) {
        const std::array c = stumpff(binding * s * s);
        g1 = s * c[1];
        g2 = s * s * c[2];
        distance = start * c[0] + radial * g1 + strength * g2;
        const double excess = start * g1 + radial * g2 + strength * s * s * s * c[3] - time;
        if (settled || excess == 0)
            break;
        (excess < 0 ? low : high) = s;
        const double bend = radial * c[0] + (strength - binding * start) * g1;
        const double next = s - excess / (distance - excess * bend / (2 * distance));
        const bool inside = next >= low && next <= std::min(high, 2 * s);
        settled = (inside && std::abs(next - s) <= 1e-9 * s) || high - low <= 1e-15 * s;
        s = inside ? next : std::min((low + high) / 2, 2 * s);
    }
    const Vec3 way = apart * (-strength * g2 / start) + velocity * (start * g1 + radial * g2);
    velocity -= apart * (strength * g1 / (distance * start)) + velocity * (strength * g2 / distance);
    apart += way;
}

void Conic::enlarge(double factor) {
    apart = apart * factor;
    velocity = velocity / std::sqrt(factor);
}

void Conic::scaleEccentricity(double factor) {
    const double a = axis(), former = length(eccentricity()), e = former * factor;
    if (!(former > 1e-8 && former < 1))
        return;
    const Vec3 along = normalized(eccentricity()), across = normalized(cross(cross(apart, velocity), along));
    const double anomaly =
        std::atan2(dot(apart, across) / std::sqrt(1 - former * former), dot(apart, along) + a * former);
    const double cosine = std::cos(anomaly), sine = std::sin(anomaly), minor = std::sqrt(1 - e * e);
    apart = (along * (cosine - e) + across * (minor * sine)) * a;
    velocity = (across * (minor * cosine) - along * sine) * (std::sqrt(strength / a) / (1 - e * cosine));
}

} // namespace corpuscle::hermite
