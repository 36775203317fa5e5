#pragma once

#include "core/api/force.h"
#include "core/base/kinematics.h"
#include "core/engine/forces/group_view.h"

namespace corpuscle {

class DrivingForce;

/// A force at work in a scene. It sees only its group, and what it returns is checked.
class AppliedForce {
public:
    /// `term` is its place among the scene's.
    AppliedForce(std::shared_ptr<const Force> force, std::size_t term, QString name, GroupView view);

    void bind(const Particles& particles, const Kinematics& kinematics);

    /// For a force that depends on forces. `others` must outlive it.
    void follow(DrivingForce& others, bool dependOnTime, bool chargesInteract);

    struct Effect {
        /// The sum of the forces on the particles that can move.
        Vec3 impulse{};
        double power = 0;
    };
    /// Adds to the rates of all particles. The plugin is asked only if something that it depends on has
    /// changed.
    Effect addRates(const Phase& phase, const Rates& total);
    double potentialEnergy(const Phase& phase);

    /// What the plugin has set, for the caller to take.
    QString& breakdown() { return rates_.breakdown; }

    /// The forces on its members that the plugin last gave.
    ConstVectors result() const { return readOnly(rates_.force); }
    /// Its members, as the plugin sees them.
    Bodies bodies(const Phase& phase) { return view_.bodies(phase); }

    const Force& law() const { return *force_; }
    const Force::Traits& traits() const { return traits_; }
    std::size_t term() const { return term_; }
    const QString& name() const { return name_; }
    const QString& group() const { return view_.group(); }
    const Subset& members() const { return view_.members(); }

private:
    void evaluate(const Phase& phase, const Rates& total);
    double rateOfWork(const Phase& phase);

    std::shared_ptr<const Force> force_;
    std::size_t term_;
    QString name_;
    GroupView view_;
    Force::Traits traits_;
    Kinematics kinematics_;
    DrivingForce* driving_ = nullptr;

    /// What the plugin last gave, and for which positions and time.
    VectorBuffer result_, withheld_, velocity_;
    std::vector<double> clock_;
    Effect effect_;
    std::uint64_t revision_ = 0;
    double time_ = 0;
    VectorBuffer otherForces_, ahead_;
    /// Kept between calls, since clearing a new one shows in the step of a few particles.
    Rates rates_;
};

} // namespace corpuscle
