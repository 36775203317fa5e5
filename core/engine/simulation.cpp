#include "core/engine/simulation.h"

#include "core/api/guard.h"
#include "core/engine/totals.h"
#include "core/model/particle_fields.h"
#include "core/numerics/column_kernels.h"

namespace corpuscle {
namespace {

/// A last step may be longer by this share, rather than leave a sliver of rounding for one more.
constexpr double landingSlack = 1e-9;

void requireGeneralIntegrator(const QString& force, const Registry& registry, const World& world) {
    QStringList able;
    for (const Extension* integrator : registry.extensions(Family::Integrator))
        if (registry.create<Integrator>({integrator->name}, world)->traits().general)
            able << integrator->name;
    throw InputError(Text::tr("the force “%1” curves space, which needs one of these integrators: %2")
                         .arg(force, able.join(", ")));
}

} // namespace

Simulation::Simulation(const Settings& settings, State state, const Registry& registry,
                       const std::stop_token& stop)
    : world_(worldOf(settings)),
      dt_(settings.integrator.values.number("dt")),
      integratorName_(settings.integrator.type),
      state_(std::move(state)),
      forces_(settings, registry, stop),
      integrator_(registry.create<Integrator>(settings.integrator, world_)) {
    checkParticles(state_.particles, world_);
    for (const Component& process : settings.processes)
        registry.require(Family::Process, process.type);
    for (const AppliedForce& force : forces_.forces())
        if (force.traits().curvesSpace && !integrator_->traits().general)
            requireGeneralIntegrator(force.name(), registry, world_);
    for (const auto& [name, part] : parts())
        if (const QByteArray saved = state_.memory.value(name); !saved.isEmpty())
            guarded(name, std::bind_front(&Part::restore, part, saved));

    motion_ = std::make_unique<Motion>(forces_, world_, state_);
    lastGood_.assign(motion_->variables().begin(), motion_->variables().end());
    // The forces come first, since their check can say which particles are at fault.
    motion_->totalForce();
    state_.ledger.reopen(measure());
}

void Simulation::advance(std::int64_t steps, double until) {
    try {
        for (; steps > 0 && state_.clock.time < until; --steps)
            step(until);
    } catch (const Error& error) {
        motion_->setVariables(lastGood_);
        throw StepError(Text::tr("the run stopped at %1: %2")
                            .arg(formatQuantity(state_.clock.time, dimension::time), messageOf(error)));
    }
}

void Simulation::step(double until) {
    Clock& clock = state_.clock;
    const double remaining = until - clock.time + clock.excess;
    const bool lands = remaining <= dt_ * (1 + landingSlack);
    const double longest = lands ? remaining : dt_;
    const double taken = guarded(integratorName_, [&] { return integrator_->step(*motion_, longest); });
    if (!(taken > 0 && taken <= longest))
        throw RunError(Text::tr("the integrator “%1” made no progress").arg(integratorName_));
    checkFinite();

    clock.advance(taken);
    if (lands && taken == longest)
        clock = {until, 0, clock.step};
    motion_->setTime(clock.time);
    std::ranges::copy(motion_->variables(), lastGood_.begin());
    measured_ = false;
}

void Simulation::checkFinite() const {
    if (allFinite(motion_->variables().data(), motion_->variables().size()))
        return;
    const Phase phase = motion_->phase();
    for (const ConstVectors& vectors : {phase.momentum, phase.position})
        if (const auto index = firstNonFinite(vectors))
            throw RunError(Text::tr("the motion of %1 is no longer finite; try a shorter time step")
                               .arg(describeParticle(state_.particles, *index)));
    throw RunError(Text::tr("the work done by a force is no longer finite"));
}

Amount Simulation::measure() {
    if (!measured_) {
        const Phase phase = motion_->phase();
        totals_ =
            totalsOfMotion(phase.position, phase.momentum, state_.particles.mass.read(), world_.kinematics);
        totals_.potential = forces_.potentialEnergy(phase);
        if (!std::isfinite(totals_.kinetic + totals_.potential))
            throw RunError(Text::tr("the energy at %1 is beyond the range of numbers")
                               .arg(formatQuantity(phase.time, dimension::time)));
        measured_ = true;
    }
    return {totals_.kinetic + totals_.potential, {totals_.px, totals_.py, totals_.pz}};
}

Sample Simulation::totals() {
    Ledger& ledger = state_.ledger;
    ledger.closing = measure();
    motion_->storeFlows(ledger);
    totals_.time = state_.clock.time;
    totals_.step = static_cast<double>(state_.clock.step);
    totals_.removed = ledger.totalRemoved().energy;
    totals_.drift = ledger.drift().energy;
    return totals_;
}

VectorColumn Simulation::forces() {
    return copyOf(motion_->totalForce());
}

State Simulation::state() {
    totals();
    State now = state_;
    motion_->storeParticles(now.particles);
    now.memory = {};
    for (const auto& [name, part] : parts())
        if (const QByteArray saved = guarded(name, std::bind_front(&Part::save, part)); !saved.isEmpty())
            now.memory[name] = saved;
    return now;
}

std::vector<std::pair<QString, Part*>> Simulation::parts() const {
    std::vector<std::pair<QString, Part*>> all{{"integrator." + integratorName_, integrator_.get()},
                                               {"solver", &forces_.solver()}};
    for (const AppliedForce& force : forces_.forces())
        all.emplace_back(QString("forces.%1.%2").arg(all.size() - 2).arg(force.name()), &force.plugin());
    return all;
}

} // namespace corpuscle
