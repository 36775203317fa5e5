#include "core/engine/simulation.h"

#include "core/api/guard.h"
#include "core/engine/totals.h"
#include "core/model/particle_fields.h"
#include "core/numerics/column_kernels.h"

#include <QScopeGuard>

namespace corpuscle {
namespace {

/// A last step may be longer by this share, rather than leave a sliver of rounding for one more.
constexpr double landingSlack = 1e-9;

/// How far a path may stray from its chord, as a share of the particle's radius.
constexpr double chordTolerance = 0.01;

/// How often a step may be taken again to meet impacts, and how many pairs those retries may sum in all.
constexpr double mostRetries = 32;
constexpr double retryPairs = 4e5;
constexpr double impactMargin = 1.0 / 128;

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
                       const std::stop_token& stop, std::function<void(const Event&)> onEvent)
    : world_(worldOf(settings)),
      dt_(settings.integrator.values.number("dt")),
      integratorName_(settings.integrator.type),
      state_(std::move(state)),
      forces_(settings, registry, stop),
      integrator_(registry.create<Integrator>(settings.integrator, world_)),
      adaptive_(integrator_->traits().adaptive),
      onEvent_(std::move(onEvent)) {
    checkParticles(state_.particles, world_);
    for (const Component& process : settings.processes)
        rules_.add(registry.create<Process>(process, world_), process.type);
    if (!rules_.empty() || world_.hasWalls())
        sweep_ = std::make_unique<EventSweep>(world_, rules_, stop);
    for (const AppliedForce& force : forces_.forces())
        if (force.traits().curvesSpace && !integrator_->traits().general)
            requireGeneralIntegrator(force.name(), registry, world_);
    for (const auto& [name, part] : parts())
        if (const QByteArray saved = state_.memory.value(name); !saved.isEmpty())
            guarded(name, std::bind_front(&Part::restore, part, saved));

    startMotion(state_.clock.time);
    // The forces come before the energy, since their check can say which particles are at fault.
    try {
        motion_->totalForce();
    } catch (const RunError&) {
        if (rules_.empty())
            throw;
        // Sources at one point are no fault if a process merges or parts them. Their energy is not a number
        // to book.
        sweep(0, dt_);
        adopt(sweep_->resolve(true), state_.clock.time, false);
        motion_->totalForce();
    }
    state_.ledger.reopen(measure());
}

void Simulation::startMotion(double time) {
    motion_ = std::make_unique<Motion>(forces_, world_, state_);
    motion_->setTime(time);
    keepAsGood();
}

void Simulation::advance(std::int64_t steps, double until) {
    try {
        for (; steps > 0 && state_.clock.time < until; --steps)
            step(until);
    } catch (const Error& error) {
        forces_.bind(state_.particles);
        motion_->setVariables(lastGood_);
        integrator_->forget();
        // Events may have carried the state part of the way through the step.
        if (const double time = motion_->phase().time; time != state_.clock.time) {
            state_.clock = {time, 0, state_.clock.step + 1};
            measured_ = false;
        }
        throw StepError(Text::tr("the run stopped at %1: %2")
                            .arg(formatQuantity(state_.clock.time, dimension::time), messageOf(error)));
    }
}

void Simulation::step(double until) {
    Clock& clock = state_.clock;
    const double remaining = until - clock.time + clock.excess;
    const bool lands = remaining <= dt_ * (1 + landingSlack);
    const double longest = lands ? remaining : dt_;
    const double taken = integrate(
        adaptive_ && (sweep_ || forces_.edgesApart()) ? std::min(longest, longestSafeStep()) : longest);
    if (sweep_)
        followContacts(taken);
    if (world_.boundary == Boundary::Periodic)
        if (const double jump = motion_->wrap(world_.period()); jump != 0)
            state_.ledger.removed[cause::seam].energy += jump;

    clock.advance(taken);
    if (lands && taken == longest)
        clock = {until, 0, clock.step};
    motion_->setTime(clock.time);
    keepAsGood();
    measured_ = false;
}

double Simulation::integrate(double duration) {
    const double taken = guarded(integratorName_, [&] { return integrator_->step(*motion_, duration); });
    if (!(taken > 0 && taken <= duration))
        throw RunError(Text::tr("the integrator “%1” made no progress").arg(integratorName_));
    checkFinite();
    return taken;
}

/// Contacts are looked for along chords, from which a path strays by a·dt²/8. Nor may a step cross a whole
/// region.
double Simulation::longestSafeStep() {
    const Particles& particles = state_.particles;
    const ConstVectors force = motion_->totalForce();
    const Phase phase = motion_->phase();
    const double room = world_.hasWalls() ? std::min(world_.size[0], world_.size[1]) / 100 : never;
    const double stride = forces_.edgesApart().value_or(never) / 2;
    double leastSquare = never;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const double size =
            particles.radius[i] > 0 && !rules_.empty() ? std::min(particles.radius[i], room) : room;
        const double inertia = world_.kinematics.inertia(particles.mass[i], vectorAt(phase.momentum, i));
        if (particles.fixed[i] == 0)
            leastSquare =
                std::min({leastSquare,
                          std::min(8 * chordTolerance * size, stride) * inertia / length(vectorAt(force, i)),
                          std::pow(stride * inertia / length(vectorAt(phase.momentum, i)), 2)});
    }
    return std::sqrt(leastSquare);
}

void Simulation::sweep(double duration, double step) {
    sweep_->begin({&state_.particles, motion_->phaseOf(lastGood_), motion_->phase(), duration, step,
                   motion_->magneticField()});
}

/// An event on a chord is only of second order. So, as far as the scene's size allows, the step is taken
/// again up to just before each impact, and then in one short segment across it.
void Simulation::followContacts(double duration) {
    const auto count = static_cast<double>(state_.particles.size());
    auto retries = static_cast<int>(std::min(mostRetries, retryPairs / (count * count + 1)));
    const double margin = duration * impactMargin;
    for (double left = duration, part = duration;; part = integrate(left)) {
        sweep(part, duration);
        if (const auto impact = retries > 0 ? sweep_->firstCurvedImpact() : std::nullopt) {
            if (const double shorter = *impact + (*impact > 2 * margin ? -margin : margin);
                shorter < part - margin / 2) {
                --retries;
                motion_->setVariables(lastGood_);
                integrator_->forget();
                part = integrate(shorter);
                sweep(part, duration);
            }
        }
        left -= part;
        adopt(sweep_->resolve(left <= 0), motion_->phase().time, true);
        if (left <= 0)
            return;
        keepAsGood();
    }
}

double Simulation::potentialEnergyOf(const Particles& particles, double time) {
    if (forces_.forces().empty())
        return 0;
    forces_.bind(particles);
    VectorBuffer position = paddedCopyOf(read(particles.position)),
                 momentum = paddedCopyOf(read(particles.momentum));
    return forces_.potentialEnergy({time, readOnly(position.columns()), readOnly(momentum.columns())});
}

void Simulation::adopt(const Aftermath& aftermath, double time, bool booked) {
    if (aftermath.stages.empty())
        return;
    Ledger ledger = state_.ledger;
    motion_->storeFlows(ledger);
    if (booked) {
        for (const auto& [cause, amount] : aftermath.removed.asKeyValueRange())
            ledger.removed[cause] += amount;
        double potential =
            aftermath.stages.size() > 1 ? potentialEnergyOf(aftermath.stages[0].particles, time) : 0;
        for (const Aftermath::Stage& stage : std::span(aftermath.stages).subspan(1)) {
            const double before = std::exchange(potential, potentialEnergyOf(stage.particles, time));
            ledger.removed[stage.cause].energy += before - potential;
        }
    }
    for (const Event& event : aftermath.events) {
        ++ledger.events.at(static_cast<std::size_t>(event.type));
        if (onEvent_)
            onEvent_(event);
    }
    state_.ledger = std::move(ledger);
    state_.particles = aftermath.stages.back().particles;
    integrator_->forget();
    startMotion(time);
}

void Simulation::checkFinite() const {
    if (allFinite(motion_->variables().data(), motion_->variables().size()))
        return;
    const Phase phase = motion_->phase();
    for (const ConstVectors& vectors : {phase.momentum, phase.position})
        if (const auto index = firstNonFinite(vectors))
            throw RunError(Text::tr("the motion of %1 is no longer finite; try a shorter time step")
                               .arg(describeParticle(state_.particles, *index)));
    throw RunError(Text::tr("the work done by a force is no longer finite; try a shorter time step"));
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

double Simulation::relativeDrift() {
    const Sample now = totals();
    const auto fixed = state_.particles.fixed.read();
    Particles pinned;
    for (std::size_t i = 0; i < fixed.size(); ++i)
        if (fixed[i] != 0)
            pinned.add(state_.particles[i]);
    if (pinned != pinned_) {
        const auto rebind = qScopeGuard([this] { forces_.bind(state_.particles); });
        pinnedEnergy_ = potentialEnergyOf(pinned, now.time);
        pinned_ = pinned;
    }
    // Whatever is in play, the whole sum's rounding is no drift to speak of.
    const double inPlay = now.kinetic + std::abs(now.potential - pinnedEnergy_) + std::abs(now.removed) +
                          1e-9 * std::abs(now.potential);
    return now.drift == 0 ? 0 : std::abs(now.drift) / std::max(inPlay, std::abs(now.drift));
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
    for (const auto& [name, process] : rules_.processes())
        all.emplace_back(QString("processes.%1.%2").arg(all.size() - 2 - forces_.forces().size()).arg(name),
                         process.get());
    return all;
}

} // namespace corpuscle
