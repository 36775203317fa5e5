#pragma once

#include "core/numerics/vectors.h"

#include <cmath>

namespace corpuscle {

inline double squaredLength(const Vec3& v) {
    return v[0] * v[0] + v[1] * v[1] + v[2] * v[2];
}

inline double dot(const Vec3& a, const Vec3& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

inline Vec3 scaled(const Vec3& v, double factor) {
    return {v[0] * factor, v[1] * factor, v[2] * factor};
}

/// a + factor · b.
inline Vec3 sum(const Vec3& a, const Vec3& b, double factor = 1) {
    return {a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]};
}

inline double length(const Vec3& v) {
    // The square is enough unless it leaves the range of doubles.
    const double squared = squaredLength(v);
    return squared > 1e-280 && squared < 1e280 ? std::sqrt(squared) : std::hypot(v[0], v[1], v[2]);
}

/// Two unit vectors at right angles to each other and to a unit `axis`. The first lies in the plane z = 0.
inline std::array<Vec3, 2> perpendicularsOf(const Vec3& axis) {
    const double flat = std::hypot(axis[0], axis[1]);
    const Vec3 first = flat > 0 ? Vec3{-axis[1] / flat, axis[0] / flat, 0} : Vec3{1, 0, 0};
    return {first, Vec3{-axis[2] * first[1], axis[2] * first[0], flat}};
}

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
