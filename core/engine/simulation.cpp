#include "core/engine/simulation.h"

#include "core/api/guard.h"
#include "core/engine/events/free_decays.h"
#include "core/engine/events/newborn.h"
#include "core/engine/step_limits.h"
#include "core/model/particle_fields.h"
#include "core/model/progress.h"
#include "core/numerics/column_kernels.h"

namespace corpuscle {
namespace {

/// A last step may be longer by this share, rather than leave a sliver of rounding for one more.
constexpr double landingSlack = 1e-9;

/// How often a step may be taken again to meet impacts, and how many pairs those retries may sum in all.
constexpr double mostRetries = 32;
constexpr double retryPairs = 4e5;
/// What a particle costs in a sum over all images.
constexpr double pairsPerImageSum = 2000;
constexpr double impactMargin = 1.0 / 128;

void requireGeneralIntegrator(const QString& force, const Registry& registry, const World& world) {
    QStringList able;
    for (const Extension* integrator : registry.extensions(Family::Integrator))
        if (registry.create<Integrator>({integrator->name}, world)->traits().general)
            able << integrator->name;
    throw InputError(Text::tr("the force “%1” curves space, which needs one of these integrators: %2")
                         .arg(force, able.join(", ")));
}

std::vector<Rules::Drain> drainsOf(const ForceModel& forces) {
    std::vector<Rules::Drain> drains;
    for (const AppliedForce& force : forces.forces())
        if (force.traits().sink)
            drains.push_back({*force.traits().sink, force.group()});
    return drains;
}

/// A particle whose clock has not begun to run was placed just now.
void dateBirths(State& state) {
    Particles& particles = state.particles;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (particles.properTime[i] == 0 && particles.mass[i] > 0 && particles.brood[i] == 0)
            particles.born.set(i, state.clock.time);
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
      rules_(settings, registry, drainsOf(forces_)),
      lifespans_(rules_, world_.seed),
      observer_(settings),
      stop_(stop),
      onEvent_(std::move(onEvent)),
      sweep_(world_, rules_, lifespans_, !forces_.forces().empty(), stop, onEvent_) {
    checkParticles(state_.particles, world_);
    dateBirths(state_);
    if (adaptive_)
        forces_.solver().keepSmooth();
    for (const AppliedForce& force : forces_.forces())
        if (force.traits().curvesSpace && !integrator_->traits().general)
            requireGeneralIntegrator(force.name(), registry, world_);
    for (const auto& [name, part] : parts())
        if (const QByteArray saved = state_.memory.value(name); !saved.isEmpty())
            guarded(name, std::bind_front(&Part::restore, part, saved));

    motion_ = std::make_unique<Motion>(forces_, world_);
    startMotion(state_.clock.time);
    // The forces come before the energy, since their check can say which particles are at fault.
    try {
        motion_->totalForce();
    } catch (const RunError&) {
        if (!rules_.anyContacts())
            throw;
        // Sources at one point are no fault if a process merges or parts them. Their energy is not a number
        // to book.
        keepAsGood();
        sweep_.begin(segmentOf(0, dt_));
        adopt(sweep_.resolve(true), false);
        motion_->totalForce();
    }
    state_.ledger.reopen(measure());
}

void Simulation::startMotion(double time) {
    motion_->load(state_);
    motion_->setTime(time);
    lastGood_.clear();
    lifespans_.bind(state_.particles);
    state_.particles.forgetMotion();
    anyBrood_ =
        std::ranges::any_of(state_.particles.brood.read(), [](ParticleId brood) { return brood != 0; });
}

void Simulation::advance(std::int64_t steps, double until) {
    try {
        for (; steps > 0 && state_.clock.time < until; --steps) {
            throwIfStopped(stop_);
            step(until);
        }
    } catch (const Error& error) {
        if (!lastGood_.empty())
            motion_->setVariables(lastGood_);
        forces_.bind(particles());
        lifespans_.bind(particles());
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
    keepAsGood();
    const double remaining = until - state_.clock.time + state_.clock.excess;
    const bool lands = remaining <= dt_ * (1 + landingSlack);
    const double longest = lands ? remaining : dt_;
    const double taken = integrate(adaptive_ ? std::min(longest, longestAdaptiveStep()) : longest);
    Clock next = state_.clock;
    next.advance(taken);
    if (lands && taken == longest)
        next = {until, 0, next.step};
    motion_->setTime(next.time);

    if (mayMeetAnything(next.time) || (!forces_.forces().empty() && anyDecayIsDue())) {
        followEvents(taken, next.time);
    } else if (anyDecayIsDue()) {
        adopt(decayFreely(segmentOf(taken, taken), lifespans_, world_, stop_, onEvent_), true);
    } else if (anyBrood_) {
        Aftermath aftermath;
        completeBirths(aftermath, taken);
        adopt(std::move(aftermath), true);
    }
    if (world_.boundary == Boundary::Periodic)
        if (const double jump = motion_->wrap(world_.period()); jump != 0)
            state_.ledger.removed[cause::seam].energy += jump;

    for (const Rules::Entry& entry : rules_.entries())
        if (entry.traits.stirs)
            stir(entry, taken);

    state_.clock = next;
    measured_ = false;
}

void Simulation::stir(const Rules::Entry& entry, double dt) {
    const Vectors momentum = motion_->editMomenta();
    const auto held = [&] {
        Amount sum;
        for (std::size_t i = 0; i < state_.particles.size(); ++i)
            sum += Amount::of(state_.particles.mass[i], vectorAt(momentum, i), world_.kinematics);
        return sum;
    };
    const Amount before = held();
    guarded(entry.name, [&] { entry.process->stir(state_.particles, momentum, dt, state_.clock.step); });
    const Amount lost = before - held();
    if (!std::isfinite(lost.energy))
        throw RunError(Text::tr("the process “%1” gave a momentum that is not finite").arg(entry.name));
    state_.ledger.removed[entry.name] += lost;
    integrator_->forget();
}

double Simulation::integrate(double duration) {
    const double taken = guarded(integratorName_, [&] { return integrator_->step(*motion_, duration); });
    if (!(taken > 0 && taken <= duration))
        throw RunError(Text::tr("the integrator “%1” made no progress").arg(integratorName_));
    checkFinite();
    return taken;
}

double Simulation::longestAdaptiveStep() {
    if (forces_.forces().empty())
        return never;
    const double birth =
        timeToNextBirth(motion_->phase(), state_.particles, rules_, lifespans_, world_.kinematics);
    return std::min(birth > 0 ? birth : landingSlack * dt_,
                    longestStraightStep(*motion_, state_.particles, forces_, rules_, world_));
}

bool Simulation::mayMeetAnything(double end) const {
    return rules_.anyContacts() || world_.hasWalls() || !rules_.surfaces().empty() ||
           !rules_.drains().empty() || rules_.nextShot(state_.clock.time) < end;
}

bool Simulation::anyDecayIsDue() const {
    const std::span<const double> clocks = motion_->properTimes();
    return std::ranges::any_of(lifespans_.mortal(),
                               [&](std::uint32_t i) { return lifespans_.due(i) <= clocks[i]; });
}

Segment Simulation::segmentOf(double duration, double step) {
    return {&state_.particles,       motion_->phaseOf(lastGood_), motion_->phase(), duration, step,
            motion_->magneticField()};
}

/// An event on a chord is only of second order. So, as far as the scene's size allows, the step is taken
/// again up to just before each impact, and then in one short segment across it.
void Simulation::followEvents(double duration, double end) {
    const auto count = static_cast<double>(state_.particles.size());
    const double pairs = count * (world_.allImages ? pairsPerImageSum : count);
    auto retries = static_cast<int>(std::min(mostRetries, retryPairs / (pairs + 1)));
    const double margin = duration * impactMargin;
    for (double left = duration, part = duration;; part = integrate(left)) {
        // Shots are timed by the clock, so segments must join up to the last bit.
        if (part == left)
            motion_->setTime(end);
        sweep_.begin(segmentOf(part, duration));
        while (const auto impact = retries > 0 ? sweep_.firstCurvedImpact() : std::nullopt) {
            const double shorter = *impact + (*impact > 2 * margin ? -margin : margin);
            if (shorter >= part - margin / 2)
                break;
            --retries;
            motion_->setVariables(lastGood_);
            integrator_->forget();
            part = integrate(shorter);
            sweep_.begin(segmentOf(part, duration));
        }
        left -= part;
        Aftermath aftermath = sweep_.resolve(left <= 0);
        completeBirths(aftermath, left <= 0 ? duration : HUGE_VAL);
        adopt(std::move(aftermath), true);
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

/// Adds a stage in which the newborn have felt the forces, and sisters older than two `step`s may have
/// parted.
void Simulation::completeBirths(Aftermath& aftermath, double step) {
    if (!anyBrood_ && aftermath.ledger.births == 0)
        return;
    if (aftermath.ledger.births > aftermath.ledger.events[static_cast<std::size_t>(EventType::Merge)] &&
        rules_.anyContacts())
        checkRoomFor(aftermath.stages.back().particles, world_);
    Phase phase = motion_->phase();
    Particles particles = aftermath.stages.empty() ? state_.particles : aftermath.stages.back().particles;
    if (!aftermath.newborn.empty())
        aftermath.ledger.removed[cause::births] +=
            Amount() - catchUp(particles, aftermath.newborn, phase.time, forces_, world_);
    if (!aftermath.stages.empty())
        phase = {phase.time, read(particles.position), read(particles.momentum)};
    const Column<ParticleId> broods = broodsAfterParting(particles, phase, step, aftermath.embedded, world_);
    if (aftermath.newborn.empty() && broods.sharesWith(particles.brood))
        return;
    if (aftermath.stages.empty()) {
        motion_->storeParticles(particles);
        aftermath.stages.push_back({{}, particles});
    }
    particles.brood = broods;
    if (aftermath.stages.back().cause == cause::births)
        aftermath.stages.pop_back();
    aftermath.stages.push_back({cause::births, std::move(particles)});
}

void Simulation::adopt(Aftermath aftermath, bool booked) {
    const double time = motion_->phase().time;
    if (!booked) {
        aftermath.ledger.removed.clear();
    } else if (aftermath.stages.size() > 1) {
        double potential = potentialEnergyOf(aftermath.stages[0].particles, time);
        for (const Aftermath::Stage& stage : std::span(aftermath.stages).subspan(1))
            if (const double before = std::exchange(potential, potentialEnergyOf(stage.particles, time));
                before != potential)
                aftermath.ledger.removed[stage.cause].energy += before - potential;
    }
    if (aftermath.stages.empty())
        return state_.ledger.add(aftermath.ledger);
    motion_->storeFlows(state_.ledger);
    state_.ledger.add(aftermath.ledger);
    state_.particles = std::move(aftermath.stages.back().particles);
    aftermath = {};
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

std::vector<std::pair<QString, Part*>> Simulation::parts() const {
    std::vector<std::pair<QString, Part*>> all{{"integrator." + integratorName_, integrator_.get()},
                                               {"solver", &forces_.solver()}};
    for (const AppliedForce& force : forces_.forces())
        all.emplace_back(QString("forces.%1.%2").arg(all.size() - 2).arg(force.name()), &force.plugin());
    for (const Rules::Entry& entry : rules_.entries())
        all.emplace_back(
            QString("processes.%1.%2").arg(all.size() - 2 - forces_.forces().size()).arg(entry.name),
            entry.process.get());
    return all;
}

} // namespace corpuscle
