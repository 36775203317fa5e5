#pragma once

#include "core/base/vectors.h"

namespace corpuscle {

/// The momentum after Boris's rotation about `field`, where `factor` is q·dt / (2γm).
/// Its length is kept, and moving by the mean of both velocities stays on the true circle for any dt.
inline Vec3 gyrate(const Vec3& momentum, const Vec3& field, double factor) {
    const Vec3 p = momentum;
    const Vec3 t = field * factor;
    const Vec3 halfway = p + cross(p, t);
    return p + cross(halfway, t) * (2 / (1 + squaredLength(t)));
}

/// q·v×B.
inline Vec3 lorentzForce(double charge, const Vec3& velocity, const Vec3& field) {
    return charge * cross(velocity, field);
}

/// The factor by which Higuera and Cary (Phys. Plasmas 24, 052104, 2017) raise 1/γ for that rotation: they
/// take γ of the mean of the momenta before and after it. Only then does E + v×B = 0 keep a fast charge on a
/// straight line. `turn` is q·B·dt/(2γm).
inline double higueraCaryFactor(const Vec3& beta, double inverseGamma, const Vec3& turn) {
    const double sigma = 1 - squaredLength(turn),
                 rest = inverseGamma * inverseGamma * squaredLength(turn) + std::pow(dot(beta, turn), 2);
    const double root = std::sqrt(sigma * sigma + 4 * rest);
    return std::sqrt(sigma > 0 ? 2 / (sigma + root) : (root - sigma) / (2 * rest));
}

} // namespace corpuscle
