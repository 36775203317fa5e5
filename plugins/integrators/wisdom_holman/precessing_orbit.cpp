#include "plugins/integrators/wisdom_holman/precessing_orbit.h"

#include <numbers>

namespace corpuscle {
namespace {

/// Solves u − e·sin u = `mean`, for |mean| ≤ π. From π, Newton's steps only ever go down.
double eccentricAnomaly(double mean, double eccentricity) {
    for (double u = std::numbers::pi;;) {
        const double next =
            u - (u - eccentricity * std::sin(u) - std::abs(mean)) / (1 - eccentricity * std::cos(u));
        if (!(next < u))
            return std::copysign(u, mean);
        u = next;
    }
}

} // namespace

PrecessingOrbit::PrecessingOrbit(const Law& law, const State& start)
    : law_(law), start_(start), energy_(energyOf(start)) {
    const double binding = -2 * energy_, small = energy_ * law.perLightSquared,
                 distance = length(start.apart);
    axis_ = binding > 0 ? law.gm / binding * (1 - (law.nu - 7) * small / 2) : NAN;
    meanMotion_ = binding * std::sqrt(binding) / law.gm * (1 - (law.nu - 15) * small / 4);
    const double ratio = 1 - (8 - 3 * law.nu) * small, cosine = 1 - distance / axis_;
    const double sine =
        dot(start.apart, start.velocity) / distance * (1 - cosine / ratio) / (axis_ * meanMotion_);
    eccentricity_ = std::hypot(sine, cosine);
    timeEccentricity_ = eccentricity_ / ratio;
    anomaly_ = std::atan2(sine, cosine);
}

double PrecessingOrbit::energyOf(const State& state) const {
    const double distance = length(state.apart), depth = law_.gm / distance, nu = law_.nu;
    const double squared = squaredLength(state.velocity),
                 radial = dot(state.apart, state.velocity) / distance;
    return squared / 2 - depth +
           (3 * (1 - 3 * nu) * squared * squared / 8 +
            depth * ((3 + nu) * squared + nu * radial * radial + depth) / 2) *
               law_.perLightSquared;
}

double PrecessingOrbit::spinFactor(double distance, double squaredSpeed) const {
    return 1 +
           ((1 - 3 * law_.nu) * squaredSpeed / 2 + (3 + law_.nu) * law_.gm / distance) * law_.perLightSquared;
}

double PrecessingOrbit::trueAnomaly(double anomaly, double eccentricity) const {
    const double e = eccentricity * (1 - law_.nu * energy_ * law_.perLightSquared);
    const double beta = e / (1 + std::sqrt((1 - e) * (1 + e)));
    return anomaly + 2 * std::atan2(beta * std::sin(anomaly), 1 - beta * std::cos(anomaly));
}

Inspiral PrecessingOrbit::inspiral() const {
    const double depth = law_.gm * law_.perLightSquared / axis_;
    return Inspiral::of(law_.radiating * depth * depth * std::sqrt(depth) * meanMotion_,
                        eccentricity_ * eccentricity_);
}

PrecessingOrbit::Passage PrecessingOrbit::after(double time) const {
    constexpr double turn = 2 * std::numbers::pi;
    const Inspiral rates = inspiral();
    const double shrunk = rates.axis * time, rounded = rates.eccentricity * time;
    const double axis = axis_ - axis_ * shrunk, energy = energy_ + energy_ * shrunk;
    const double e = eccentricity_ - eccentricity_ * rounded,
                 timeEccentricity = timeEccentricity_ - timeEccentricity_ * rounded;
    const double mean =
        anomaly_ - timeEccentricity_ * std::sin(anomaly_) + meanMotion_ * time * (1 + 0.75 * shrunk);
    const double inLap = std::remainder(mean, turn), laps = mean - inLap;
    const double anomaly = eccentricAnomaly(inLap, timeEccentricity);

    const Vec3 spin = cross(start_.apart, start_.velocity) *
                      spinFactor(length(start_.apart), squaredLength(start_.velocity));
    const double precession = 3 * law_.gm * law_.gm * law_.perLightSquared / squaredLength(spin);
    const double swept = trueAnomaly(anomaly, e) - trueAnomaly(anomaly_, eccentricity_),
                 angle = swept + precession * (swept + laps);
    const Vec3 normal = normalized(spin), first = normalized(start_.apart);
    const Vec3 outward = first * std::cos(angle) + cross(normal, first) * std::sin(angle);

    const double distance = axis * (1 - e * std::cos(anomaly));
    const double radial = axis * meanMotion_ * (1 + 1.5 * shrunk) * e * std::sin(anomaly) /
                          (1 - timeEccentricity * std::cos(anomaly));
    // The angular momentum goes as √(a(1 − e²)).
    const double left = 1 - shrunk / 2 + rounded * e * e / (1 - e * e);
    const double across = distance * spinFactor(distance, 2 * (energy + law_.gm / distance));
    State end{outward * distance, outward * radial + cross(spin, outward) * (left / across)};
    // What the first order leaves of the energy would add up from call to call.
    end.apart += end.apart * ((energy - energyOf(end)) * distance / law_.gm);

    const double ofNearness = (anomaly - anomaly_ + laps) / (meanMotion_ * axis_);
    return {end, ofNearness, 2 * (energy_ * time + law_.gm * ofNearness), energy_ - energy};
}

} // namespace corpuscle
