#include "core/engine/simulation.h"

#include "core/api/guard.h"
#include "core/base/progress.h"
#include "core/engine/dynamics/step_limits.h"
#include "core/engine/events/free_decays.h"
#include "core/engine/events/newborn.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/links.h"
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

/// The most steps that an integrator is given in one call.
constexpr std::int64_t mostPlainSteps = 1024;

QString integratorsThat(bool general, const Registry& registry, const World& world) {
    QStringList able;
    for (const Extension* integrator : registry.extensions(Family::Integrator))
        if (registry.create<Integrator>({integrator->name}, world)->traits().general == general)
            able << integrator->name;
    return able.join(", ");
}

std::vector<ProcessList::GroupSink> sinksOf(const ForceModel& forces) {
    std::vector<ProcessList::GroupSink> sinks;
    for (const AppliedForce& force : forces.forces())
        if (force.traits().sink)
            sinks.push_back({*force.traits().sink, force.group()});
    return sinks;
}

/// A particle whose clock has not begun to run was placed just now.
void dateBirths(State& state) {
    Particles& particles = state.particles;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (particles.properTime[i] == 0 && particles.mass[i] > 0 && particles.brood[i] == 0)
            particles.born.set(i, state.clock.time);
}

} // namespace

Simulation::Simulation(const Physics& physics, State state, const Registry& registry, const Host& host,
                       EventSink events)
    : world_(worldOf(physics)),
      dt_(physics.integrator.values.number("dt")),
      integratorName_(physics.integrator.type),
      state_(std::move(state)),
      forces_(physics, registry, host),
      integrator_(registry.create<Integrator>(physics.integrator, Context(registry, physics, host))),
      integratorTraits_(integrator_->traits()),
      processes_(physics, registry, host, sinksOf(forces_)),
      lifespans_(processes_, world_.seed),
      observables_(physics),
      stop_(host.stop),
      sink_(std::move(events)),
      events_(world_, processes_, lifespans_, !forces_.empty(), linkedIds(physics), stop_, sink_.record) {
    registry.addColumns(state_.particles, physics);
    checkParticles(state_.particles, world_);
    dateBirths(state_);
    checkIntegrator(registry);
    if (adaptive())
        forces_.keepSmooth();

    for (const auto& [name, part] : parts())
        if (const QByteArray saved = state_.memory.value(name); !saved.isEmpty())
            guarded(name, std::bind_front(&Part::restore, part, saved));

    motion_ = std::make_unique<Motion>(forces_, world_);
    startMotion(state_.clock.time);
    // A run begins with the velocities that its constraints allow.
    if (!state_.ledger.opening && !forces_.constraints().empty()) {
        motion_->kick(0);
        motion_->storeParticles(state_.particles);
        startMotion(state_.clock.time);
    }
    // The forces come before the energy, since their check can say which particles are at fault.
    try {
        motion_->totalForce();
    } catch (const RunError&) {
        if (!processes_.anyContacts())
            throw;
        // Sources at one point are no fault if a process merges or parts them. Their energy is not a number
        // to book.
        keepAsGood();
        events_.begin(segmentOf(0, dt_));
        adopt(events_.resolve(true), false);
        motion_->totalForce();
    }
    state_.ledger.reopen(measure());
}

void Simulation::checkIntegrator(const Registry& registry) {
    for (const AppliedForce& force : forces_.forces())
        if (force.traits().curvesSpace && !integratorTraits_.general)
            throw InputError(Text::tr("the force “%1” curves space, which needs one of these integrators: %2")
                                 .arg(force.name(), integratorsThat(true, registry, world_)));
    if (!forces_.constraints().empty() && integratorTraits_.general)
        throw InputError(Text::tr("“%1” is a constraint, which needs one of these integrators: %2")
                             .arg(forces_.constraints()[0].name(), integratorsThat(false, registry, world_)));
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
        // After a failure among many steps, single ones find the last good state.
        for (bool singly = false; steps > 0 && state_.clock.time < until;) {
            throwIfStopped(stop_);
            Clock end;
            if (const std::int64_t count = singly ? 0 : plainStepsAhead(steps, until, end); count > 1) {
                singly = !stepPlainly(count, end);
                steps -= singly ? 0 : count;
            } else {
                step(until);
                --steps;
            }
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

/// How many whole steps can be taken with nothing to do between them, and the clock after those.
std::int64_t Simulation::plainStepsAhead(std::int64_t most, double until, Clock& end) const {
    if (!integratorTraits_.manySteps || world_.boundary != Boundary::Open || !processes_.all().empty() ||
        !processes_.sinks().empty() || forces_.timeDependent() || anyBrood_)
        return 0;
    end = state_.clock;
    most = std::min(most, mostPlainSteps);
    while (end.step - state_.clock.step < most && until - end.time + end.excess > dt_ * (1 + landingSlack))
        end.advance(dt_);
    return end.step - state_.clock.step;
}

/// If it fails, it returns false and leaves all as it was.
bool Simulation::stepPlainly(std::int64_t count, const Clock& end) {
    keepAsGood();
    const QByteArray remembered = guarded(integratorName_, [&] { return integrator_->save(); });
    try {
        guarded(integratorName_, [&] {
            integrator_->steps(*motion_, dt_, count);
            integrator_->synchronize(*motion_);
        });
        forces_.checkLaws();
        checkFinite();
    } catch (const RunError&) {
        motion_->setVariables(lastGood_);
        integrator_->forget();
        if (!remembered.isEmpty())
            guarded(integratorName_, [&] { integrator_->restore(remembered); });
        return false;
    }
    motion_->setTime(end.time);
    state_.clock = end;
    measured_ = false;
    return true;
}

void Simulation::step(double until) {
    keepAsGood();
    const double remaining = until - state_.clock.time + state_.clock.excess;
    const bool lands = remaining <= dt_ * (1 + landingSlack);
    const double longest = lands ? remaining : dt_;
    const double taken = integrate(adaptive() ? std::min(longest, longestAdaptiveStep()) : longest);
    Clock next = state_.clock;
    next.advance(taken);
    if (lands && taken == longest)
        next = {until, 0, next.step};
    motion_->setTime(next.time);

    if (mayMeetAnything(next.time) || (!forces_.empty() && anyDecayIsDue())) {
        followEvents(taken, next.time);
    } else if (anyDecayIsDue()) {
        adopt(decayFreely(segmentOf(taken, taken), lifespans_, world_, stop_, sink_.record), true);
    } else if (anyBrood_) {
        SegmentOutcome outcome;
        completeBirths(outcome, taken);
        adopt(std::move(outcome), true);
    }
    forces_.checkLaws();
    if (world_.boundary == Boundary::Periodic)
        if (const double jump = motion_->wrap(world_.period()); jump != 0)
            state_.ledger.removed[cause::seam].energy += jump;

    for (const Active<PostStepProcess>& process : processes_.postSteps())
        postStep(process, taken);

    state_.clock = next;
    measured_ = false;
}

void Simulation::postStep(const Active<PostStepProcess>& process, double dt) {
    const Vectors momentum = motion_->editMomenta();
    const auto held = [&] {
        Amount sum;
        for (std::size_t i = 0; i < state_.particles.size(); ++i)
            sum += Amount::of(state_.particles.mass[i], vectorAt(momentum, i), world_.kinematics);
        return sum;
    };
    const Amount before = held();
    process.call(&PostStepProcess::postStep, Bodies(state_.particles, motion_->phase(), stop_), momentum, dt,
                 state_.clock.step);
    const Amount lost = before - held();
    if (!std::isfinite(lost.energy))
        throw RunError(Text::tr("the process “%1” gave a momentum that is not finite").arg(process.name));
    state_.ledger.removed[processes_.all()[process.index].cause] += lost;
    integrator_->forget();
}

double Simulation::integrate(double duration) {
    const double taken = guarded(integratorName_, [&] {
        const double done = integrator_->step(*motion_, duration);
        integrator_->synchronize(*motion_);
        return done;
    });
    if (!(taken > 0 && taken <= duration))
        throw RunError(Text::tr("the integrator “%1” made no progress").arg(integratorName_));
    checkFinite();
    return taken;
}

double Simulation::longestAdaptiveStep() {
    if (forces_.empty())
        return never;
    const double birth =
        timeToNextBirth(motion_->phase(), state_.particles, processes_, lifespans_, world_.kinematics);
    return std::min(birth > 0 ? birth : landingSlack * dt_,
                    longestStraightStep(*motion_, state_.particles, forces_, processes_, world_));
}

bool Simulation::mayMeetAnything(double end) const {
    return processes_.anyContacts() || world_.hasWalls() || !processes_.boundaries().empty() ||
           !processes_.media().empty() || !processes_.sinks().empty() ||
           processes_.nextEmission(state_.clock.time) < end;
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
        // Emissions are timed by the clock, so segments must join up to the last bit.
        if (part == left)
            motion_->setTime(end);
        events_.begin(segmentOf(part, duration));
        while (const auto impact = retries > 0 ? events_.firstCurvedImpact() : std::nullopt) {
            const double shorter = *impact + (*impact > 2 * margin ? -margin : margin);
            if (shorter >= part - margin / 2)
                break;
            --retries;
            motion_->setVariables(lastGood_);
            integrator_->forget();
            part = integrate(shorter);
            events_.begin(segmentOf(part, duration));
        }
        left -= part;
        SegmentOutcome outcome = events_.resolve(left <= 0);
        completeBirths(outcome, left <= 0 ? duration : HUGE_VAL);
        adopt(std::move(outcome), true);
        if (left <= 0)
            return;
        keepAsGood();
    }
}

double Simulation::potentialEnergyOf(const Particles& particles, double time) {
    if (forces_.empty())
        return 0;
    forces_.bind(particles);
    VectorBuffer position = paddedCopyOf(read(particles.position)),
                 momentum = paddedCopyOf(read(particles.momentum));
    return forces_.potentialEnergy({time, readOnly(position.columns()), readOnly(momentum.columns())});
}

/// Adds a stage in which the newborn have felt the forces, and sisters older than two `step`s may have
/// parted.
void Simulation::completeBirths(SegmentOutcome& outcome, double step) {
    if (!anyBrood_ && outcome.ledger.births == 0)
        return;
    if (outcome.ledger.births > outcome.ledger.events[EventType::Merge] && processes_.anyContacts())
        checkRoomFor(outcome.stages.back().particles, world_);
    Phase phase = motion_->phase();
    Particles particles = outcome.stages.empty() ? state_.particles : outcome.stages.back().particles;
    if (!outcome.newborn.empty())
        outcome.ledger.removed[cause::births] +=
            Amount() - catchUp(particles, outcome.newborn, phase.time, forces_, world_);
    if (!outcome.stages.empty())
        phase = {phase.time, read(particles.position), read(particles.momentum)};
    const Column<ParticleId> broods = broodsAfterParting(particles, phase, step, outcome.embedded, world_);
    if (outcome.newborn.empty() && broods.sharesWith(particles.brood))
        return;
    if (outcome.stages.empty()) {
        motion_->storeParticles(particles);
        outcome.stages.push_back({{}, particles});
    }
    particles.brood = broods;
    if (outcome.stages.back().cause == cause::births)
        outcome.stages.pop_back();
    outcome.stages.push_back({cause::births, std::move(particles)});
}

void Simulation::adopt(SegmentOutcome outcome, bool booked) {
    const double time = motion_->phase().time;
    if (!booked) {
        outcome.ledger.removed.clear();
    } else if (outcome.stages.size() > 1) {
        double potential = potentialEnergyOf(outcome.stages[0].particles, time);
        for (const SegmentOutcome::Stage& stage : std::span(outcome.stages).subspan(1))
            if (const double before = std::exchange(potential, potentialEnergyOf(stage.particles, time));
                before != potential)
                outcome.ledger.removed[stage.cause].energy += before - potential;
    }
    if (sink_.commit)
        sink_.commit();
    if (outcome.stages.empty())
        return state_.ledger.add(outcome.ledger);
    motion_->storeFlows(state_.ledger);
    state_.ledger.add(outcome.ledger);
    state_.particles = std::move(outcome.stages.back().particles);
    outcome = {};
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

std::vector<std::pair<QString, Part*>> Simulation::parts() {
    std::vector<std::pair<QString, Part*>> all{{"integrator." + integratorName_, integrator_.get()},
                                               {"solver", &forces_.solver()}};
    for (std::size_t term = 0; term < forces_.terms().size(); ++term)
        all.emplace_back(QString("forces.%1.%2").arg(term).arg(forces_.terms()[term].name),
                         &forces_.part(term));
    for (std::size_t index = 0; const Registry::Use<Process>& use : processes_.all())
        all.emplace_back(QString("processes.%1.%2").arg(index++).arg(use.component.type), use.part.get());
    return all;
}

} // namespace corpuscle
