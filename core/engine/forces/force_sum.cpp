#include "core/engine/forces/force_sum.h"

#include "core/engine/forces/moving_charges.h"
#include "core/engine/forces/post_newtonian.h"
#include "core/numerics/column_kernels.h"

namespace corpuscle {

ForceSum::ForceSum(std::vector<AppliedForce*> forces, std::vector<MagneticField*> fields,
                   const LawSetting& setting, QString& breakdown)
    : forces_(std::move(forces)),
      fields_(std::move(fields)),
      sources_(setting.makeSum()),
      curved_(CurvedSpace::among(forces_, setting)),
      breakdown_(breakdown),
      dimensions_(setting.world.dimensions),
      kinematics_(setting.world.kinematics) {
    for (const AppliedForce* force : forces_) {
        const Force::Traits& traits = force->traits();
        if (const auto& law = traits.inverseSquare;
            law && law->relativistic && law->coupling != 0 && kinematics_.relativistic())
            addCompletion(*force, {*law, force->group()}, setting);
        anyFriction_ |= traits.friction.has_value();
        if (traits.friction)
            continue;
        varying_ |= traits.varying();
        dependsOnVelocity_ |= traits.dependsOn.velocity || traits.dependsOn.forces;
        dependsOnForces_ |= traits.dependsOn.forces;
    }
}

void ForceSum::addCompletion(const AppliedForce& force, const SourceSum::Term& term,
                             const LawSetting& setting) {
    if (term.law.source == InverseSquare::Source::Mass)
        completions_.push_back({force.term(), std::make_unique<PostNewtonian>(setting, term), true});
    else
        completions_.push_back(
            {force.term(), std::make_unique<MovingCharges>(setting, term, summedTerms(&force))});
}

std::vector<SourceSum::Term> ForceSum::summedTerms(const AppliedForce* but) const {
    std::vector<SourceSum::Term> terms;
    for (const AppliedForce* force : forces_)
        if (const auto& law = force->traits().inverseSquare; law && force != but)
            terms.push_back({*law, force->group()});
    return terms;
}

void ForceSum::bind(const BoundParticles& bound) {
    bound_ = &bound;
    const std::vector<SourceSum::Term> terms = summedTerms();
    const bool anyOtherMutual = std::ranges::any_of(forces_, [](const AppliedForce* force) {
        return force->traits().mutual && !force->traits().inverseSquare;
    });
    sources_.bind(bound.properties, terms);
    relativistic_ = false;
    needsSummed_ = curved_ != nullptr;
    if (curved_)
        curved_->bind(bound.properties);
    for (Completion& completion : completions_) {
        completion.terms->bind(bound.properties);
        completion.matters = false;
        needsSummed_ |= completion.terms->needsSummed();
    }

    tracersTakeWork_ =
        bound.anyMovingSource && (sources_.hasTracers() || (anyOtherMutual && bound.anyTracer));
    books_ = bound.anyTracer || !bound.pinned.empty() || terms.size() < forces_.size() || magnetic();
}

void ForceSum::evaluateSteady(const Phase& phase, SteadyForces& steady) {
    const std::size_t count = bound_->properties.size();
    const Vectors sum = steady.force.cleared(count);
    sources_.addForces(phase.position, sum);
    if (!allFinite(steady.force.flat().data(), steady.force.flat().size()))
        explainInfiniteForce(phase.position, readOnly(sum));
    if (needsSummed_)
        steady.summed = steady.force;
    if (!books_)
        return;

    Rates& rates = steadyRates_;
    rates.force = sum;
    rates.withheld = tracersTakeWork_ ? steady.withheld.cleared(count) : Vectors();
    Flows& flows = steady.flows;
    std::ranges::fill(flows, Amount());
    const auto applySteady = [&](bool mutual) {
        for (AppliedForce* force : forces_)
            if (const Force::Traits& traits = force->traits();
                !traits.inverseSquare && !traits.varying() && traits.mutual == mutual)
                apply(*force, phase, rates, flows);
    };
    if (tracersTakeWork_)
        sources_.addWithheldForces(phase.position, rates.withheld);
    applySteady(true);
    // Mutual forces keep momentum, but for what pins absorb and what tracers get without giving.
    for (std::size_t axis = 0; axis < dimensions_; ++axis) {
        for (const std::uint32_t i : bound_->pinned.members())
            flows[flow::Pinned].momentum[axis] += sum[axis][i];
        for (const std::uint32_t i : bound_->freeTracers.members())
            flows[flow::Tracers].momentum[axis] -= sum[axis][i];
    }
    applySteady(false);
}

void ForceSum::addVarying(const Phase& phase, SteadyForces& steady, Rates& rates, Flows& flows,
                          bool withFriction) {
    if (tracersTakeWork_ && varying_)
        rates.withheld = withheld_.cleared(bound_->properties.size());
    // Curved space reads the last result of each force, so those that look ahead at others must come first.
    const auto comesFirst = [this](const AppliedForce* force) {
        return curved_ && force->traits().dependsOn.forces;
    };
    for (AppliedForce* force : forces_)
        if (comesFirst(force))
            apply(*force, phase, rates, flows);
    for (AppliedForce* force : forces_)
        if (force->traits().varying() && (withFriction || !force->traits().friction) && !comesFirst(force))
            apply(*force, phase, rates, flows);
    if (curved_)
        addInCurvedSpace(phase, steady, rates, flows, withFriction);
    else
        addCompletions(phase, steady, rates, flows);
    if (tracersTakeWork_) {
        bookTracersWork(steady.withheld.columns(), phase, rates.velocity, flows);
        bookTracersWork(rates.withheld, phase, rates.velocity, flows);
    }
}

/// What relativistic terms give to the particles comes from the field, and is booked under the force's name.
void ForceSum::addCompletions(const Phase& phase, SteadyForces& steady, Rates& rates, Flows& flows) {
    for (const Completion& completion : completions_)
        if (completion.matters) {
            VectorBuffer& summed = completion.terms->needsSummed() ? steady.summed : steady.force;
            Amount& flow = flows[flow::FirstTerm + completion.term];
            flow = flow - completion.terms->addRates(phase, readOnly(summed.columns()), rates);
            noteBreakdown(rates.breakdown);
        }
}

void ForceSum::addInCurvedSpace(const Phase& phase, SteadyForces& steady, Rates& rates, Flows& flows,
                                bool withFriction) {
    const Vectors completed = completed_.cleared(bound_->properties.size());
    const Vectors force = std::exchange(rates.force, completed);
    addCompletions(phase, steady, rates, flows);
    rates.force = force;
    for (std::size_t i = 0; i < completed[0].size(); ++i)
        addVectorAt(force, i, vectorAt(completed, i));

    const CurvedSpace::FlatForces flat{readOnly(steady.force.columns()), readOnly(steady.summed.columns()),
                                       readOnly(completed), withFriction, tracersTakeWork_};
    Amount& flow = flows[flow::FirstTerm + curved_->term()];
    flow = flow - curved_->addRates(phase, flat, rates);
    noteBreakdown(rates.breakdown);
}

double ForceSum::faintShare() const {
    // Far below where the terms break down, so that no step gets there unseen.
    constexpr double mostFaint = 1e-4;
    double share = 0;
    for (const Completion& completion : completions_)
        share += completion.matters ? completion.terms->share() : 0;
    return share < mostFaint && !dependsOnVelocity_ && !anyFriction_ ? share : 0;
}

void ForceSum::addFaintTerms(const Phase& phase, Rates& rates, Flows& flows) {
    for (const Completion& completion : completions_)
        if (completion.ofGravity && completion.terms->prepare(phase)) {
            Amount& flow = flows[flow::FirstTerm + completion.term];
            flow = flow - completion.terms->addRates(phase, {}, rates);
            noteBreakdown(rates.breakdown);
        }
}

void ForceSum::noteBreakdown(QString& message) const {
    if (!message.isEmpty())
        breakdown_ = std::exchange(message, {});
}

/// A particle that moves changes a tracer's potential energy without paying for it. `shift` is added to
/// dx/dt.
void ForceSum::bookTracersWork(const Vectors& withheld, const Phase& phase, const Vectors& shift,
                               Flows& flows) const {
    for (std::size_t i = 0; i < withheld[0].size(); ++i) {
        const Vec3 velocity = kinematics_.velocity(bound_->properties.mass[i], vectorAt(phase.momentum, i)) +
                              vectorAt(shift, i);
        for (std::size_t axis = 0; axis < 3; ++axis)
            flows[flow::Tracers].energy += withheld[axis][i] * velocity[axis];
    }
}

void ForceSum::apply(AppliedForce& force, const Phase& phase, const Rates& rates, Flows& flows) const {
    const AppliedForce::Effect effect = force.addRates(phase, rates);
    noteBreakdown(force.breakdown());
    const Force::Traits& traits = force.traits();
    Amount& flow = flows[flow::FirstTerm + force.term()];
    if (traits.varying())
        flow.energy -= effect.power;
    if (traits.varying() || !traits.mutual)
        for (std::size_t axis = 0; axis < dimensions_; ++axis)
            flow.momentum[axis] -= effect.impulse[axis];
}

void ForceSum::evaluateMagneticField(const ConstVectors& position, double time, VectorBuffer& field) {
    const Vectors sum = field.cleared(bound_->properties.size());
    for (MagneticField* source : fields_)
        source->add(position, time, sum);
    // A field that lies in the plane only pushes out of it.
    if (dimensions_ == 2) {
        std::ranges::fill(sum[0], 0);
        std::ranges::fill(sum[1], 0);
    }
}

void ForceSum::explainInfiniteForce(const ConstVectors& position, const ConstVectors& force) const {
    const Particles& particles = bound_->properties;
    if (const auto lost = firstNonFinite(position))
        throw RunError(Text::tr("the position of %1 is no longer finite; try a shorter time step")
                           .arg(describeParticle(particles, *lost)));
    const std::size_t first = firstNonFinite(force).value_or(0);
    std::optional<std::size_t> partner;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (i != first && vectorAt(position, i) == vectorAt(position, first) &&
            (!partner || (std::isfinite(force[0][*partner]) && !std::isfinite(force[0][i]))))
            partner = i;
    if (!partner)
        throw RunError(Text::tr("the force on %1 is not finite").arg(describeParticle(particles, first)));
    throw RunError(Text::tr("%1 and %2 are at the same point, where the force between them is infinite; "
                            "move one, or set a softening length")
                       .arg(describeParticle(particles, first), describeParticle(particles, *partner)));
}

} // namespace corpuscle
