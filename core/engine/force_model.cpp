#include "core/engine/force_model.h"

#include "core/model/error.h"
#include "core/numerics/column_kernels.h"

namespace corpuscle {

ForceModel::ForceModel(const Settings& settings, const Registry& registry, const std::stop_token& stop)
    : world_(worldOf(settings)),
      sources_(registry.create<Solver>(settings.solver, world_), settings.solver.type, world_, stop) {
    for (const Component& component : enabledAmong(settings.forces)) {
        const AppliedForce& force = forces_.emplace_back(
            registry.create<Force>(component, world_), component.type, component.values.text("group"), stop);
        causes_ << force.name();
        varying_ |= force.traits().varying;
        magnetic_ |= force.traits().magnetic;
        if (const auto apart = force.traits().edgesApart)
            edgesApart_ = std::min(*apart, edgesApart_.value_or(*apart));
        if (force.traits().inverseSquare && world_.allImages &&
            (world_.dimensions == 2 || !solver().sumsAllImages()))
            throw InputError(world_.dimensions == 2
                                 ? Text::tr("“%1” can be summed over all images only in three dimensions; "
                                            "set the world's images to “nearest”")
                                       .arg(force.name())
                                 : Text::tr("the solver “%1” cannot sum over all images; choose “auto”, or "
                                            "set the world's images to “nearest”")
                                       .arg(settings.solver.type));
    }
}

void ForceModel::bind(const Particles& particles) {
    particles_ = particles;
    particles_.forgetMotion();
    std::vector<SourceSum::Term> terms;
    for (AppliedForce& force : forces_) {
        force.bind(particles);
        if (const auto& law = force.traits().inverseSquare)
            terms.push_back({*law, force.group()});
    }
    sources_.bind(particles, terms);

    const auto pinned = particles.fixed.read();
    const auto tracer = particles.tracer.read();
    pinned_ = Subset(particles.size(), [&](std::size_t i) { return pinned[i] != 0 && tracer[i] == 0; });
    freeTracers_ = Subset(particles.size(), [&](std::size_t i) { return pinned[i] == 0 && tracer[i] != 0; });
    const Subset movingSources(particles.size(),
                               [&](std::size_t i) { return pinned[i] == 0 && tracer[i] == 0; });
    tracersTakeWork_ = sources_.hasTracers() && !movingSources.empty();
    solverOnly_ = terms.size() == forces_.size();
    books_ = !movingSources.whole() || !solverOnly_;
}

void ForceModel::evaluateSteady(const Phase& phase, VectorBuffer& force, Flows& flows) {
    const Rates rates{force.cleared(particles_.size())};
    sources_.addForces(phase.position, rates.force);
    if (!allFinite(force.flat().data(), force.flat().size()))
        explainInfiniteForce(phase.position, readOnly(rates.force));
    if (!books_)
        return;

    flows.assign(flows.size(), {});
    const auto applySteady = [&](bool mutual) {
        for (std::size_t index = 0; index < forces_.size(); ++index) {
            const Force::Traits& traits = forces_[index].traits();
            if (!traits.inverseSquare && !traits.varying && traits.mutual == mutual)
                apply(index, phase, {}, rates, flows);
        }
    };
    applySteady(true);
    // Mutual forces keep momentum, but for what pins absorb and what tracers get without giving.
    for (std::size_t axis = 0; axis < world_.dimensions; ++axis) {
        for (const std::uint32_t i : pinned_.members())
            flows[Pinned].momentum[axis] += rates.force[axis][i];
        for (const std::uint32_t i : freeTracers_.members())
            flows[Tracers].momentum[axis] -= rates.force[axis][i];
    }
    applySteady(false);
    if (tracersTakeWork_)
        sources_.addWithheldForces(phase.position, withheld_.cleared(particles_.size()));
}

void ForceModel::addVarying(const Phase& phase, const ConstVectors& steady, const Rates& rates,
                            Flows& flows) {
    for (std::size_t index = 0; index < forces_.size(); ++index)
        if (forces_[index].traits().varying)
            apply(index, phase, steady, rates, flows);
    if (!tracersTakeWork_)
        return;
    // A moving source changes a tracer's potential energy without paying for it.
    const Vectors withheld = withheld_.columns();
    for (std::size_t i = 0; i < particles_.size(); ++i) {
        const Vec3 velocity = world_.kinematics.velocity(particles_.mass[i], vectorAt(phase.momentum, i));
        for (std::size_t axis = 0; axis < 3; ++axis)
            flows[Tracers].energy += withheld[axis][i] * velocity[axis];
    }
}

void ForceModel::apply(std::size_t index, const Phase& phase, const ConstVectors& steady, const Rates& rates,
                       Flows& flows) {
    const AppliedForce::Effect effect = forces_[index].addRates(phase, steady, rates);
    const Force::Traits& traits = forces_[index].traits();
    Amount& flow = flows[FirstForce + index];
    flow.energy -= effect.power;
    if (traits.varying || !traits.mutual)
        for (std::size_t axis = 0; axis < world_.dimensions; ++axis)
            flow.momentum[axis] -= effect.impulse[axis];
}

void ForceModel::evaluateMagneticField(const ConstVectors& position, double time, VectorBuffer& field) {
    const Vectors sum = field.cleared(particles_.size());
    for (AppliedForce& force : forces_)
        if (force.traits().magnetic)
            force.addMagneticField(position, time, sum);
    // A field that lies in the plane only pushes out of it.
    if (world_.dimensions == 2) {
        std::ranges::fill(sum[0], 0);
        std::ranges::fill(sum[1], 0);
    }
}

double ForceModel::potentialEnergy(const Phase& phase) {
    return sources_.energy(phase.position) + otherEnergy(phase, true) + otherEnergy(phase, false);
}

double ForceModel::otherEnergy(const Phase& phase, bool mutual) {
    double energy = 0;
    for (AppliedForce& force : forces_)
        if (!force.traits().inverseSquare && force.traits().mutual == mutual)
            energy += force.potentialEnergy(phase);
    return energy;
}

void ForceModel::explainInfiniteForce(const ConstVectors& position, const ConstVectors& force) const {
    if (const auto lost = firstNonFinite(position))
        throw RunError(Text::tr("the position of %1 is no longer finite; try a shorter time step")
                           .arg(describeParticle(particles_, *lost)));
    const std::size_t first = firstNonFinite(force).value_or(0);
    std::optional<std::size_t> partner;
    for (std::size_t i = 0; i < particles_.size(); ++i)
        if (i != first && vectorAt(position, i) == vectorAt(position, first) &&
            (!partner || (std::isfinite(force[0][*partner]) && !std::isfinite(force[0][i]))))
            partner = i;
    if (!partner)
        throw RunError(Text::tr("the force on %1 is not finite").arg(describeParticle(particles_, first)));
    throw RunError(Text::tr("%1 and %2 are at the same point, where the force between them is infinite; "
                            "move one, or set a softening length")
                       .arg(describeParticle(particles_, first), describeParticle(particles_, *partner)));
}

} // namespace corpuscle
