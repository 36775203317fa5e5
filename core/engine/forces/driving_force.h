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

    /// Makes forces and times those of an observer at rest, where some of `forces` curve space.
    /// `inverseSquare` is the sum of those terms alone. Both must outlive it.
    void heedCurvature(std::span<const AppliedForce> forces, ForceSum& inverseSquare) {
        curving_ = forces;
        inverseSquare_ = &inverseSquare;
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
    void evaluateFlat(ForceSum& sum, const Phase& phase, SteadyForces& steady, VectorBuffer& total);

    ForceSum& sum_;
    std::span<const AppliedForce> curving_;
    ForceSum* inverseSquare_ = nullptr;
    /// At the present positions; empty in flat space.
    std::vector<StaticMetric::Scales> scales_;
    Kinematics kinematics_;
    std::size_t dimensions_;
    const Particles* particles_ = nullptr;

    /// The present ones, as of these positions.
    SteadyForces steady_;
    std::uint64_t revision_ = 0;
    SteadyForces steadyAhead_, steadyPairs_;
    VectorBuffer now_, ahead_, position_, momentum_, field_, pairs_;
    std::vector<double> clock_;
    Flows flows_;
};

} // namespace corpuscle
