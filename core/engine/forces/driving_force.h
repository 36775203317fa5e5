#pragma once

#include "core/engine/forces/force_sum.h"

namespace corpuscle {

/// Looks a short time ahead along the motion, for a force that follows from how the others change.
class DrivingForce {
public:
    /// `sum` has the terms that do not depend on forces, and must outlive it.
    DrivingForce(ForceSum& sum, std::size_t causes, const World& world)
        : sum_(sum), kinematics_(world.kinematics), dimensions_(world.dimensions), flows_(causes) {
        steady_.flows = flows_;
    }

    /// The particles must last until the next call.
    void bind(const Particles& particles) {
        particles_ = &particles;
        revision_ = 0;
    }
    /// On all particles, without friction. The first call for a phase must be for 0. The columns last until
    /// the next.
    ConstVectors at(const Phase& phase, double ahead);

private:
    void evaluate(const Phase& phase, SteadyForces& steady, VectorBuffer& total);

    ForceSum& sum_;
    Kinematics kinematics_;
    std::size_t dimensions_;
    const Particles* particles_ = nullptr;

    /// The present ones, as of these positions.
    SteadyForces steady_;
    std::uint64_t revision_ = 0;
    SteadyForces steadyAhead_;
    VectorBuffer now_, ahead_, position_, momentum_, field_;
    std::vector<double> clock_;
    Flows flows_;
};

} // namespace corpuscle
