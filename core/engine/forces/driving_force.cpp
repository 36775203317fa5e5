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
        scales_ = scalesAmong(curving_, phase.position);
        evaluate(phase, steady_, now_);
        return readOnly(now_.columns());
    }

    const std::size_t count = particles_->size();
    const Vectors position = position_.cleared(count), momentum = momentum_.cleared(count);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 p = vectorAt(phase.momentum, i);
        // dx/dt = αv/ψ², and dp/dt = αF.
        const StaticMetric::Scales scales = scales_.empty() ? StaticMetric::Scales() : scales_[i];
        const double local = ahead * (1 + scales.lapse);
        setVectorAt(position, i,
                    vectorAt(phase.position, i) +
                        kinematics_.velocity(particles_->mass[i], p) * (local / (1 + scales.stretch)));
        if (particles_->fixed[i] == 0)
            setVectorAt(momentum, i, p + vectorAt(now_.columns(), i) * local);
    }
    const Phase later{phase.time + ahead, readOnly(position), readOnly(momentum), phase.properTime};
    steadyAhead_.flows = flows_;
    sum_.evaluateSteady(later, steadyAhead_);
    evaluate(later, steadyAhead_, ahead_);
    // An observer's clock has gone only α times as far.
    for (std::size_t i = 0; i < scales_.size(); ++i)
        if (const double lapse = 1 + scales_[i].lapse; lapse > 0)
            addVectorAt(ahead_.columns(), i,
                        (vectorAt(ahead_.columns(), i) - vectorAt(now_.columns(), i)) * (1 / lapse - 1));
    return readOnly(ahead_.columns());
}

void DrivingForce::evaluate(const Phase& phase, SteadyForces& steady, VectorBuffer& total) {
    evaluateFlat(sum_, phase, steady, total);
    if (scales_.empty())
        return;
    steadyPairs_.flows = flows_;
    inverseSquare_->evaluateSteady(phase, steadyPairs_);
    evaluateFlat(*inverseSquare_, phase, steadyPairs_, pairs_);
    for (std::size_t i = 0; i < scales_.size(); ++i)
        addVectorAt(total.columns(), i, vectorAt(pairs_.columns(), i) * -weakening(scales_[i].stretch));
}

void DrivingForce::evaluateFlat(ForceSum& sum, const Phase& phase, SteadyForces& steady,
                                VectorBuffer& total) {
    const std::size_t count = particles_->size();
    total = steady.force;
    const Vectors force = total.columns();
    sum.prepare(phase);
    if (sum.varying()) {
        clock_.assign(count, 0);
        std::ranges::fill(flows_, Amount());
        Rates rates{.force = force, .velocity = field_.cleared(count), .clock = clock_};
        sum.addVarying(phase, steady, rates, flows_, false);
    }
    if (sum.magnetic()) {
        sum.evaluateMagneticField(phase.position, phase.time, field_);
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
