#pragma once

#include "core/base/kinematics.h"

namespace corpuscle {

/// A four-momentum with c = 1: energies and momenta are masses. It holds the mass, not the energy, so that
/// nothing cancels for a slow body or a fast one.
struct FourMomentum {
    double mass = 0;
    Vec3 momentum{};

    static FourMomentum of(double mass, const Vec3& momentum, const Kinematics& kinematics) {
        return {mass, momentum * kinematics.inverseLightSpeed};
    }

    double energy() const { return std::sqrt(mass * mass + squaredLength(momentum)); }

    /// The momentum of `other`, which is given in the rest frame of this one.
    Vec3 boost(const FourMomentum& other) const {
        return other.momentum +
               momentum * ((dot(momentum, other.momentum) / (energy() + mass) + other.energy()) / mass);
    }
};

/// The Minkowski product E₁E₂ − p₁·p₂.
double product(const FourMomentum& a, const FourMomentum& b);

/// The kinetic energy of two in their centre-of-mass frame: √s − m₁ − m₂.
double freeEnergy(const FourMomentum& a, const FourMomentum& b);

/// The two as one body, whose mass is their invariant mass.
FourMomentum operator+(const FourMomentum& a, const FourMomentum& b);

} // namespace corpuscle
