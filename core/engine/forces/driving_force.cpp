#include "core/engine/forces/driving_force.h"

#include "core/numerics/gyration.h"

namespace corpuscle {

ConstVectors DrivingForce::at(const Phase& phase, double ahead) {
    if (ahead == 0) {
        if (phase.revision == 0 || phase.revision != revision_) {
            revision_ = 0;
            sum_.evaluateSteady(phase, steady_);
            revision_ = phase.revision;
        }
        evaluate(phase, steady_, now_);
        return readOnly(now_.columns());
    }

    const std::size_t count = particles_->size();
    const Vectors position = position_.cleared(count), momentum = momentum_.cleared(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 p = vectorAt(phase.momentum, i);
        setVectorAt(position, i,
                    vectorAt(phase.position, i) + kinematics_.velocity(particles_->mass[i], p) * ahead);
        if (particles_->fixed[i] == 0)
            setVectorAt(momentum, i, p + vectorAt(now_.columns(), i) * ahead);
    }
    const Phase later{phase.time + ahead, readOnly(position), readOnly(momentum), phase.properTime};
    steadyAhead_.flows = flows_;
    sum_.evaluateSteady(later, steadyAhead_);
    evaluate(later, steadyAhead_, ahead_);
    return readOnly(ahead_.columns());
}

void DrivingForce::evaluate(const Phase& phase, SteadyForces& steady, VectorBuffer& total) {
    const std::size_t count = particles_->size();
    total = steady.force;
    const Vectors force = total.columns();
    sum_.prepare(phase);
    if (sum_.varying()) {
        clock_.assign(count, 0);
        std::ranges::fill(flows_, Amount());
        Rates rates{.force = force, .velocity = field_.cleared(count), .clock = clock_};
        sum_.addVarying(phase, steady, rates, flows_, false);
    }
    if (sum_.magnetic()) {
        sum_.evaluateMagneticField(phase.position, phase.time, field_);
        for (std::size_t i = 0; i < count; ++i)
            addVectorAt(force, i,
                        lorentzForce(particles_->charge[i],
                                     kinematics_.velocity(particles_->mass[i], vectorAt(phase.momentum, i)),
                                     vectorAt(field_.columns(), i)));
    }
    if (dimensions_ == 2)
        std::ranges::fill(force[2], 0);
}

} // namespace corpuscle
