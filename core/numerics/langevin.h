#pragma once

#include "core/base/kinematics.h"
#include "core/base/random_stream.h"

namespace corpuscle {

/// The exact solution of dp = −γ·p·dt + √(2γ·m·kT)·dW and dx = p/m·dt over one step (Chandrasekhar, Rev. Mod.
/// Phys. 15, 1, 1943), and the kicks that go with it (Skeel and Izaguirre, Mol. Phys. 100, 3885, 2002).
struct Relaxation {
    /// Over the time `z` ÷ γ.
    explicit Relaxation(double z = 0);

    /// That z.
    double lives;
    /// The shares of the momentum that are left at the end, and on average.
    double kept = 1, mean = 1;
    /// The share of a force's impulse that belongs before the flight. The rest belongs after it.
    double opening = 0.5;
    /// The share of a magnetic turn that it lives to make.
    double turning = 1;
    /// In units of √(m·kT), for two normal draws ξ and η: the final momentum gains endNoise·ξ, and the mean
    /// one sharedNoise·ξ + meanNoise·η.
    double endNoise = 0, sharedNoise = 0, meanNoise = 0;
};

/// How far friction lets a particle go, as a share of what its momentum would give in Newton's mechanics.
/// `u` is p/(mc).
double relativisticReach(double u, const Relaxation& by);

/// Langevin's step for a relativistic gas. It leaves the Maxwell–Jüttner distribution exactly as it is, but
/// is true to the dynamics only over a small share of a life.
Vec3 relaxRelativistically(const Vec3& p, double mass, double thermalEnergy, const Relaxation& by,
                           std::size_t dimensions, const Kinematics& kinematics, RandomStream& random);

} // namespace corpuscle
