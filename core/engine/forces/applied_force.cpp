#include "core/engine/forces/applied_force.h"

#include "core/api/guard.h"
#include "core/engine/forces/driving_force.h"

namespace corpuscle {

AppliedForce::AppliedForce(std::shared_ptr<const Force> force, std::size_t term, QString name, GroupView view)
    : force_(std::move(force)),
      term_(term),
      name_(std::move(name)),
      view_(std::move(view)),
      traits_(guarded(name_, [this] { return force_->traits(); })) {
    // dx/dt cannot be changed without regard to the velocity.
    traits_.dependsOn.velocity |= traits_.curvesSpace || traits_.friction;
}

void AppliedForce::bind(const Particles& particles, const Kinematics& kinematics) {
    kinematics_ = kinematics;
    revision_ = 0;
    if (!traits_.inverseSquare)
        view_.bind(particles);
}

void AppliedForce::follow(DrivingForce& others, bool dependOnTime, bool chargesInteract) {
    driving_ = &others;
    rates_.forcesDependOnTime = dependOnTime;
    rates_.chargesInteract = chargesInteract;
}

void AppliedForce::evaluate(const Phase& phase, const Rates& total) {
    const Bodies bodies = view_.bodies(phase);
    revision_ = 0;
    clock_.assign(traits_.curvesSpace ? bodies.size() : 0, 0);
    Rates& rates = rates_;
    rates.force = result_.cleared(bodies.size());
    rates.clock = clock_;
    rates.power = 0;
    if (traits_.mutual)
        rates.withheld = withheld_.cleared(total.withheld[0].empty() ? 0 : bodies.size());
    if (traits_.curvesSpace)
        rates.velocity = velocity_.cleared(bodies.size());
    if (traits_.dependsOn.forces) {
        rates.otherForces = view_.members().gather(total.otherForces, otherForces_);
        rates.forcesAhead = [this, &phase](double ahead, const Vectors& sum) {
            const ConstVectors force = view_.members().gather(driving_->at(phase, ahead), ahead_);
            for (std::size_t axis = 0; axis < 3; ++axis)
                std::ranges::copy(force[axis], sum[axis].begin());
        };
    }
    guarded(name_, [&] { force_->addRates(bodies, rates); });
    view_.throwIfStopped();

    view_.checkFinite(readOnly(rates.force), name_,
                      [] { return Text::tr("the force “%1” on %2 is not finite"); });
    if (!std::isfinite(rates.power))
        throw RunError(Text::tr("the work done by the force “%1” is not finite").arg(name_));
    effect_ = {view_.sumOverFree(readOnly(rates.force)), rates.power};
    revision_ = phase.revision;
    time_ = phase.time;
}

/// Σ F·v, with the withheld forces, as a plugin would report it. Only tracers count if the force has a
/// potential energy.
double AppliedForce::rateOfWork(const Phase& phase) {
    const Bodies bodies = view_.bodies(phase);
    double power = 0;
    for (const Vectors& force : {result_.columns(), withheld_.columns()})
        for (std::size_t i = 0; i < force[0].size(); ++i) {
            if (vectorAt(force, i) == Vec3{} || (!traits_.nonconservative && bodies.tracer[i] == 0))
                continue;
            const Vec3 velocity = kinematics_.velocity(bodies.mass[i], vectorAt(bodies.momentum, i));
            for (std::size_t axis = 0; axis < 3; ++axis)
                power += force[axis][i] * velocity[axis];
        }
    return power;
}

AppliedForce::Effect AppliedForce::addRates(const Phase& phase, const Rates& total) {
    const Force::Dependence& on = traits_.dependsOn;
    if (on.velocity || on.forces || phase.revision == 0 || phase.revision != revision_ ||
        (on.time && phase.time != time_))
        evaluate(phase, total);

    const Subset& members = view_.members();
    members.scatter(readOnly(result_.columns()), total.force);
    if (traits_.mutual && !withheld_.flat().empty())
        members.scatter(readOnly(withheld_.columns()), total.withheld);
    if (traits_.curvesSpace)
        members.scatter(readOnly(velocity_.columns()), total.velocity);
    for (std::size_t i = 0; i < clock_.size(); ++i)
        total.clock[members.members()[i]] += clock_[i];
    return {effect_.impulse, traits_.nonconservative
                                 ? rateOfWork(phase)
                                 : effect_.power + (traits_.booksTracersWork ? rateOfWork(phase) : 0)};
}

double AppliedForce::potentialEnergy(const Phase& phase) {
    const double energy = guarded(name_, [&] { return force_->potentialEnergy(view_.bodies(phase)); });
    view_.throwIfStopped();
    if (!std::isfinite(energy))
        throw RunError(Text::tr("the energy of the force “%1” is not finite").arg(name_));
    return energy;
}

} // namespace corpuscle
