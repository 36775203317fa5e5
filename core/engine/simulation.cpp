#include "core/engine/simulation.h"

#include "core/api/guard.h"
#include "core/base/progress.h"
#include "core/engine/stepping/batch_error.h"
#include "core/model/particles/particle_fields.h"

#include <bit>

namespace corpuscle {

namespace {

/// A last step may be longer by this share, rather than leave a sliver of rounding for one more.
constexpr double landingSlack = 1e-9;

/// The most steps that an integrator is given in one call.
constexpr std::int64_t mostPlainSteps = 1024;
/// A general integrator may keep variables of its own through such a call, and showing them can cost a dozen
/// steps.
constexpr std::int64_t stepsWorthShowing = 128;

/// Summing the energy costs about as much as one of the method's own steps.
constexpr std::int64_t stepsBetweenDrifts = 256;

bool lands(const Clock& clock, double until, double dt) {
    return until - clock.time + clock.excess <= dt * (1 + landingSlack);
}

/// Whether the count of steps passes a power of two.
bool doubles(std::int64_t from, std::int64_t to) {
    return std::bit_width(static_cast<std::uint64_t>(from)) != std::bit_width(static_cast<std::uint64_t>(to));
}

QString integratorsThat(bool general, const Registry& registry, const World& world) {
    QStringList able;
    for (const Extension* integrator : registry.extensions(Family::Integrator))
        if (const Integrator::Traits traits =
                registry.create<Integrator>({integrator->name}, world)->traits();
            traits.divides || traits.general == general)
            able << integrator->name;
    return able.join(", ");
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
    : stepper_(physics, registry, host, std::move(events)),
      batches_(physics, registry, host),
      stride_(stepper_),
      observables_(physics),
      virial_(physics, stepper_.forces(), registry, host),
      parts_(listParts()),
      stop_(host.stop) {
    const CancellationScope::Condition stopped = [this] { return stop_.stop_requested(); };
    const CancellationScope scope(stop_.stop_possible() ? &stopped : CancellationScope::current());
    registry.addColumns(state.particles, physics);
    checkParticles(state.particles, stepper_.world());
    dateBirths(state);
    checkIntegrator(registry);
    for (const NamedPart& part : parts_)
        if (const QByteArray saved = state.memory.value(part.name); !saved.isEmpty())
            part.restore(saved);
    const bool unmeasured = state.memory.contains(unmeasuredKey);
    const QByteArray stride = state.memory.value(strideKey);

    stepper_.load(std::move(state));
    Motion& motion = stepper_.motion();
    // A run begins with the velocities that its constraints allow.
    if (!ledger().opening && !stepper_.forces().constraints().empty()) {
        motion.kick(0);
        State allowed = stepper_.state();
        allowed.particles = particles();
        stepper_.load(std::move(allowed));
    }
    // The forces come before the energy, since their check can say which particles are at fault.
    try {
        motion.totalForce();
    } catch (const RunError&) {
        if (!stepper_.processes().anyContacts())
            throw;
        // Sources at one point are no fault if a process merges or parts them. Their energy is not a number
        // to book.
        stepper_.resolveOverlaps();
        if (stepper_.sink().commit)
            stepper_.sink().commit();
        motion.totalForce();
    }
    stride_.restore(stride);
    if (unmeasured)
        stepper_.state().ledger.closing = measure();
    stepper_.state().ledger.reopen(measure());
}

void Simulation::checkIntegrator(const Registry& registry) {
    for (const AppliedForce& force : stepper_.forces().forces())
        if (force.traits().curvesSpace && !integratorTraits().general)
            throw InputError(Text::tr("the force “%1” curves space, which needs one of these integrators: %2")
                                 .arg(force.name(), integratorsThat(true, registry, stepper_.world())));
    if (!stepper_.forces().constraints().empty() && integratorTraits().general && !integratorTraits().divides)
        throw InputError(Text::tr("“%1” is a constraint, which needs one of these integrators: %2")
                             .arg(stepper_.forces().constraints()[0].name(),
                                  integratorsThat(false, registry, stepper_.world())));
}

void Simulation::expectEnd(double end) {
    if (end == stepper_.jobGuard().job().end)
        return;
    JobGuard::Job job = stepper_.jobGuard().job();
    job.end = end;
    const auto hasCore = [](const AppliedForce& force) {
        return force.traits().mutual && !force.traits().inverseSquare;
    };
    // Nearly all the energy is then that of the overlap. The totals are still those of the start.
    constexpr double dwarfing = 1e3;
    if (clock().step == 0 && measured_ && std::ranges::any_of(stepper_.forces().forces(), hasCore)) {
        double heat = totals_.kinetic;
        for (std::size_t i = 0; i < properties().size(); ++i)
            heat += stepper_.motion().baths().thermalEnergy(i);
        job.cooled = clock().time + 1 / stepper_.motion().baths().largestRate();
        if (totals_.potential > dwarfing * heat)
            job.overlapping = JobGuard::findOverlap(properties(), phase().position,
                                                    stepper_.motion().totalForce(), stepper_.world());
    }
    stepper_.jobGuard().expect(std::move(job));
    driftSeenAt_ = 0;
}

void Simulation::advance(std::int64_t steps, double until, std::int64_t spare) {
    const CancellationScope::Condition calledOff = [this] {
        return stop_.stop_requested() || (abandons_ && abandons_());
    };
    // After a failure among many steps, single ones find the last that is good.
    for (bool singly = false; steps > 0 && clock().time < until;) {
        const std::int64_t first = clock().step;
        bool several = false;
        beginStep();
        try {
            const CancellationScope scope(&calledOff);
            throwIfCancelled();
            takeSome(singly ? 1 : steps, until, singly ? 0 : spare, several);
        } catch (const std::exception& error) {
            // The time of a fault helps to find it, even where that is far into a step.
            const auto* inBatch = dynamic_cast<const BatchError*>(&error);
            const double reached = inBatch != nullptr ? inBatch->time() : stepper_.timeReached();
            takeStepBack();
            const bool abandoned = dynamic_cast<const Cancelled*>(&error) != nullptr;
            singly = several && !abandoned;
            if (singly)
                continue;
            throw StepError(Text::tr("the run stopped at %1: %2")
                                .arg(formatQuantity(abandoned ? clock().time : reached, dimension::time),
                                     messageOf(error)));
        }
        stepper_.endStep();
        steps -= clock().step - first;
        if (stepper_.sink().commit)
            stepper_.sink().commit();
    }
}

bool Simulation::needsBatches() {
    return !together_ && Batches::required(stepper_);
}

void Simulation::beginStep() {
    for (NamedPart& part : parts_) {
        // First, so that the plugin can use that memory again.
        part.saved.clear();
        part.saved = part.save();
    }
    stepper_.beginStep();
}

void Simulation::takeStepBack() {
    const CancellationScope uninterrupted(nullptr);
    // Until the clock moves, the totals are those of the step's start.
    const std::int64_t reached = clock().step;
    stepper_.takeStepBack();
    measured_ &= clock().step == reached;
    for (const NamedPart& part : parts_)
        if (!part.saved.isEmpty() || !part.save().isEmpty())
            part.restore(part.saved);
}

/// Takes one step, or up to `most` in one go. It tells beforehand whether they are `several`.
void Simulation::takeSome(std::int64_t most, double until, std::int64_t spare, bool& several) {
    if (!needsBatches() && stride_.coversNextStep())
        return stride(most + spare, until, several);
    if (integratorTraits().general)
        most = std::clamp(stepsWorthShowing, most, most + spare);
    std::vector<double> ends;
    Clock end = clock();
    for (const bool plain = stepper_.plain();
         plain && std::ssize(ends) < std::min(most, mostPlainSteps) && !lands(end, until, stepper_.dt());) {
        end.advance(stepper_.dt());
        ends.push_back(end.time);
    }
    several = ends.size() > 1;
    if (!several && (ends.empty() || !stepper_.leapsInBlocks()))
        return step(until);
    stepper_.stepPlainly(ends);
    arrive(end);
}

void Simulation::stride(std::int64_t most, double until, bool& several) {
    Clock end = clock();
    bool landed = false;
    while (!landed && end.step < stride_.lastStep() && end.step - clock().step < most) {
        landed = lands(end, until, stepper_.dt());
        end.advance(stepper_.dt());
        end = landed ? Clock{until, 0, end.step} : end;
    }
    several = end.step - clock().step > 1;
    if (stride_.firstStep() == clock().step && doubles(clock().step, stride_.lastStep()))
        peakKinetic_ = std::max(peakKinetic_, stepper_.motion().kineticEnergy());
    stride_.goTo(end, landed);
    arrive(end);
}

void Simulation::step(double until) {
    Clock next = clock();
    const bool last = lands(next, until, stepper_.dt());
    const double longest = last ? until - next.time + next.excess : stepper_.dt();
    Stepper::Leg leg{.left = longest, .yields = !together_ && Batches::suit(stepper_)};
    if (integratorTraits().adaptive && !integratorTraits().divides)
        stepper_.takeOwnStep(leg);
    const double duration = leg.left;
    next.advance(duration);
    if (last && duration == longest)
        next = {until, 0, next.step};
    leg.end = next.time;

    stepper_.checkEmissions(leg);
    if (!needsBatches())
        stepper_.cover(leg);
    if (leg.left > 0 && !batches_.cover(stepper_, leg)) {
        leg.yields = false;
        stepper_.cover(leg);
    }
    stepper_.finishStep(duration);
    arrive(next);
    if (doubles(next.step - 1, next.step))
        peakKinetic_ = std::max(peakKinetic_, stepper_.motion().kineticEnergy());
}

void Simulation::arrive(const Clock& end) {
    stepper_.state().clock = end;
    measured_ = false;
    if (integratorTraits().divides && stepper_.guard().sawDeepEncounter() && relativeDrift() > 0.01)
        throw RunError(StallGuard::headOnAdvice());
    if (const std::int64_t steps = stepper_.jobGuard().steps(); steps >= driftSeenAt_ + stepsBetweenDrifts) {
        driftSeenAt_ = steps;
        totals();
    }
}

QByteArray Simulation::NamedPart::save() const {
    return guarded(name, [this] { return part->save(); });
}

void Simulation::NamedPart::restore(const QByteArray& memory) const {
    guarded(name, [&] { part->restore(memory); });
}

std::vector<Simulation::NamedPart> Simulation::listParts() {
    ForceModel& forces = stepper_.forces();
    std::vector<NamedPart> all{{"integrator." + stepper_.integratorName(), &stepper_.integrator()},
                               {"solver", &forces.solver()}};
    for (std::size_t term = 0; term < forces.terms().size(); ++term)
        all.push_back({QString("forces.%1.%2").arg(term).arg(forces.terms()[term].name), &forces.part(term)});
    for (std::size_t index = 0; const Registry::Use<Process>& use : stepper_.processes().all())
        all.push_back({QString("processes.%1.%2").arg(index++).arg(use.component.type), use.part.get()});
    return all;
}

} // namespace corpuscle
