#include "core/engine/applied_force.h"

#include "core/api/guard.h"
#include "core/model/progress.h"
#include "core/numerics/column_kernels.h"

#include <cmath>

namespace corpuscle {

std::optional<std::size_t> firstNonFinite(const ConstVectors& vectors) {
    for (std::size_t i = 0; i < vectors[0].size(); ++i)
        if (!std::isfinite(vectors[0][i]) || !std::isfinite(vectors[1][i]) || !std::isfinite(vectors[2][i]))
            return i;
    return std::nullopt;
}

AppliedForce::AppliedForce(std::unique_ptr<Force> force, QString name, QString group, std::stop_token stop)
    : force_(std::move(force)),
      name_(std::move(name)),
      group_(std::move(group)),
      stop_(std::move(stop)),
      traits_(guarded(name_, [this] { return force_->traits(); })) {}

void AppliedForce::bind(const Particles& particles) {
    if (traits_.inverseSquare)
        return;
    particles_ = particles;
    members_ = Subset(particles.size(),
                      [&](std::size_t i) { return group_.isEmpty() || particles.group[i] == group_; });
    if (members_.whole())
        return;
    mass_ = members_.pick(particles.mass.read());
    charge_ = members_.pick(particles.charge.read());
    radius_ = members_.pick(particles.radius.read());
    tracer_ = members_.pick(particles.tracer.read());
    species_ = members_.pick(particles.species.read());
    brood_ = members_.pick(particles.brood.read());
}

Bodies AppliedForce::bodies(const Phase& phase) {
    const auto own = [this](const auto& all, const auto& picked) {
        return members_.whole() ? all.read() : std::span(picked).first(members_.size());
    };
    return {phase.time,
            members_.gather(phase.position, position_),
            members_.gather(phase.momentum, momentum_),
            own(particles_.mass, mass_),
            own(particles_.charge, charge_),
            own(particles_.radius, radius_),
            own(particles_.tracer, tracer_),
            own(particles_.species, species_),
            own(particles_.brood, brood_),
            {},
            stop_};
}

AppliedForce::Effect AppliedForce::addRates(const Phase& phase, const ConstVectors& steady,
                                            const Rates& total) {
    Bodies seen = bodies(phase);
    if (traits_.varying)
        seen.force = members_.gather(steady, steady_);
    clock_.assign(traits_.curvesSpace ? seen.size() : 0, 0);
    Rates rates{result_.cleared(seen.size()), velocity_.cleared(clock_.size()), clock_};
    guarded(name_, [&] { force_->addRates(seen, rates); });
    throwIfStopped(stop_);

    const ConstVectors force = readOnly(rates.force);
    if (!allFinite(result_.flat().data(), result_.flat().size()))
        throw RunError(
            Text::tr("the force “%1” on %2 is not finite")
                .arg(name_,
                     describeParticle(particles_, members_.members()[firstNonFinite(force).value_or(0)])));
    if (!std::isfinite(rates.power))
        throw RunError(Text::tr("the work done by the force “%1” is not finite").arg(name_));
    members_.scatter(force, total.force);
    if (traits_.curvesSpace)
        members_.scatter(readOnly(rates.velocity), total.velocity);
    for (std::size_t i = 0; i < clock_.size(); ++i)
        total.clock[members_.members()[i]] += clock_[i];

    Effect effect{.power = rates.power};
    for (std::size_t i = 0; i < seen.size(); ++i)
        if (particles_.fixed[members_.members()[i]] == 0)
            for (std::size_t axis = 0; axis < 3; ++axis)
                effect.impulse[axis] += force[axis][i];
    return effect;
}

double AppliedForce::potentialEnergy(const Phase& phase) {
    const double energy = guarded(name_, [&] { return force_->potentialEnergy(bodies(phase)); });
    throwIfStopped(stop_);
    if (!std::isfinite(energy))
        throw RunError(Text::tr("the energy of the force “%1” is not finite").arg(name_));
    return energy;
}

void AppliedForce::addMagneticField(const ConstVectors& position, double time, const Vectors& field) {
    members_.addThrough(field, result_, [&](const Vectors& sum) {
        guarded(name_,
                [&] { force_->addFields(members_.gather(position, position_), time, {.magnetic = sum}); });
        if (const auto row = firstNonFinite(readOnly(sum)))
            throw RunError(Text::tr("the magnetic field of “%1” at %2 is not finite")
                               .arg(name_, describeParticle(particles_, members_.members()[*row])));
    });
}

} // namespace corpuscle
