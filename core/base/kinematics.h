#pragma once

#include "core/base/vectors.h"

#include <cmath>

namespace corpuscle {

/// How mass, momentum, velocity and energy relate. Newton's laws are the case 1/c = 0.
struct Kinematics {
    double inverseLightSpeed = 0;

    bool relativistic() const { return inverseLightSpeed != 0; }

    /// E/c², which is γm for a particle with mass: p = inertia · v.
    double inertia(double mass, const Vec3& momentum) const {
        if (!relativistic())
            return mass;
        return std::sqrt(mass * mass + squaredLength(momentum) * (inverseLightSpeed * inverseLightSpeed));
    }

    Vec3 velocity(double mass, const Vec3& momentum) const {
        const double m = inertia(mass, momentum);
        return {momentum[0] / m, momentum[1] / m, momentum[2] / m};
    }

    /// Not finite at or above the speed of light.
    Vec3 momentum(double mass, const Vec3& velocity) const {
        const double beta = length(velocity) * inverseLightSpeed;
        const double m = mass / std::sqrt((1 - beta) * (1 + beta));
        return {velocity[0] * m, velocity[1] * m, velocity[2] * m};
    }

    /// The size of the momentum that goes with a kinetic energy.
    double momentumFor(double mass, double kinetic) const {
        return std::sqrt(kinetic * (2 * mass + kinetic * inverseLightSpeed * inverseLightSpeed));
    }

    /// (γ − 1)mc², written as p²/((γ + 1)m) so that nothing cancels at low speed.
    double kineticEnergy(double mass, const Vec3& momentum) const {
        return squaredLength(momentum) / (inertia(mass, momentum) + mass);
    }
};

} // namespace corpuscle
