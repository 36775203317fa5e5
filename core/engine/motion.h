#pragma once

#include "core/api/integrator.h"
#include "core/engine/force_model.h"
#include "core/model/scene.h"

namespace corpuscle {

/// The equations of motion of a fixed set of particles, and the variables that they change. These lie in one
/// padded vector: three columns of position, three of momentum, the time, four sums for each cause, and a
/// column of proper times.
class Motion final : public Dynamics {
public:
    Motion(ForceModel& forces, const World& world);

    /// Begins with these particles, and binds the forces to them.
    void load(const State& state);

    void kick(double dt) override;
    void drift(double dt) override;
    std::span<const double> variables() const override { return variables_; }
    void setVariables(std::span<const double> y) override;
    void derivative(AlignedDoubles& slope) override;

    Layout layout() const override;

    const AlignedDoubles& storage() const { return variables_; }
    Phase phase() const { return phaseOf(variables_); }
    std::span<const double> properTimes() const {
        return std::span(variables_).subspan(properTimesAt(), count_);
    }
    /// Steady forces do not depend on them, so they may be changed freely.
    Vectors editMomenta() { return columnsAt(momenta(), count_); }
    /// Of a copy of variables().
    Phase phaseOf(std::span<const double> y) const;
    /// Brings positions back into a periodic box. Returns the potential energy that this takes away.
    double wrap(const Vec3& period);
    void setTime(double time) { variables_[timeAt()] = time; }

    /// The whole force on each particle now, pinned ones too.
    ConstVectors totalForce();

    /// At each particle now; empty if there is none.
    ConstVectors magneticField();

    void storeParticles(Particles& particles) const;
    void storeFlows(Ledger& ledger) const;

private:
    std::size_t timeAt() const { return 6 * stride_; }
    std::size_t sumsAt(std::size_t cause) const { return timeAt() + 1 + 4 * cause; }
    std::size_t properTimesAt() const { return variables_.size() - stride_; }
    double* positions() { return variables_.data(); }
    double* momenta() { return variables_.data() + 3 * stride_; }

    void updateSteadyForces();
    void updateInertias();
    void evaluateTotal(bool withMagnetism);
    void addLorentzForce();
    void addProperTime(double dt, std::span<double> y) const;
    void kickWithVaryingForces(double dt);
    void driftInMagneticField(double dt);
    void book(const Flows& flows, double dt, std::span<double> sums) const;

    ForceModel& forces_;
    Kinematics kinematics_;
    std::size_t dimensions_;
    std::size_t count_ = 0;
    std::size_t stride_ = 0;
    Column<double> charge_;
    AlignedDoubles mass_;
    /// 0 for a pinned particle, else 1.
    AlignedDoubles mobility_;
    AlignedDoubles inverseInertia_;
    AlignedDoubles variables_;

    bool steadyIsCurrent_ = false;
    VectorBuffer steady_;
    Flows steadyFlows_;

    VectorBuffer total_, varying_, shift_, field_, midpoint_;
    Flows totalFlows_;
    AlignedDoubles before_, guess_, clockShift_;
};

} // namespace corpuscle
