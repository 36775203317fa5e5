#include "core/numerics/langevin.h"

namespace corpuscle {

Relaxation::Relaxation(double z) : lives(z) {
    if (z == 0)
        return;
    const double lost = -std::expm1(-z);
    kept = std::exp(-z);
    mean = lost / z;
    turning = std::tanh(z / 2) / (z / 2);
    // Series take over where the closed forms cancel.
    const bool brief = std::abs(z) < 0.02;
    opening = brief ? 0.5 + z / 12 * (1 - z * z / 60 * (1 - z * z / 42)) : 1 / lost - 1 / z;
    if (z < 0)
        return;
    endNoise = std::sqrt(lost * (1 + kept));
    sharedNoise = lost * mean / endNoise;
    meanNoise = std::sqrt(brief ? z / 6 * (1 - z * z / 10) : 2 * (1 - turning) / z);
}

/// x = (c/γ)·(arsinh u − arsinh u′), with the difference taken inside.
double relativisticReach(double u, const Relaxation& by) {
    const double last = u * by.kept;
    const double gap =
        u * by.mean * by.lives * (1 + by.kept) / (std::hypot(1, last) + by.kept * std::hypot(1, u));
    return std::asinh(gap) / (u * by.lives);
}

/// Relaxes u, the momentum that Newton would give the same kinetic energy, and keeps the result by
/// Metropolis's rule on the density of states in u.
Vec3 relaxRelativistically(const Vec3& p, double mass, double thermalEnergy, const Relaxation& by,
                           std::size_t dimensions, const Kinematics& kinematics, RandomStream& random) {
    const double rest = mass / (kinematics.inverseLightSpeed * kinematics.inverseLightSpeed);
    // |p| ÷ |u|, and the density of states.
    const auto stretch = [rest](double energy) { return std::sqrt(1 + energy / (2 * rest)); };
    const auto states = [&](double energy) {
        return (1 + energy / rest) * (dimensions == 3 ? stretch(energy) : 1);
    };

    const double kinetic = kinematics.kineticEnergy(mass, p);
    const Vec3 u = p * (by.kept / stretch(kinetic)) +
                   random.normalVector(dimensions) * (by.endNoise * std::sqrt(mass * thermalEnergy));
    const double proposed = squaredLength(u) / (2 * mass);
    return random.uniform() * states(kinetic) <= states(proposed) ? u * stretch(proposed) : p;
}

} // namespace corpuscle
