#include "core/engine/simulation.h"

#include "core/api/guard.h"
#include "core/base/progress.h"
#include "core/model/particles/particle_fields.h"

#include <bit>

namespace corpuscle {

namespace {

/// A last step may be longer by this share, rather than leave a sliver of rounding for one more.
constexpr double landingSlack = 1e-9;

/// The most steps that an integrator is given in one call.
constexpr std::int64_t mostPlainSteps = 1024;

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

void Simulation::advance(std::int64_t steps, double until) {
    const CancellationScope::Condition calledOff = [this] {
        return stop_.stop_requested() || (abandons_ && abandons_());
    };
    // After a failure among many steps, single ones find the last that is good.
    for (bool singly = false; steps > 0 && clock().time < until;) {
        Clock end;
        const std::int64_t plain = singly ? 0 : plainStepsAhead(steps, until, end), first = clock().step;
        beginStep();
        try {
            const CancellationScope scope(&calledOff);
            throwIfCancelled();
            if (plain > 1)
                singly = !stepPlainly(plain, end);
            else
                step(until);
        } catch (const std::exception& error) {
            // The time of a fault helps to find it, even where that is far into a step.
            const double reached = stepper_.timeReached();
            takeStepBack();
            const bool abandoned = dynamic_cast<const Cancelled*>(&error) != nullptr;
            throw StepError(Text::tr("the run stopped at %1: %2")
                                .arg(formatQuantity(abandoned ? clock().time : reached, dimension::time),
                                     messageOf(error)));
        }
        if (clock().step == first) {
            takeStepBack();
            continue;
        }
        stepper_.endStep();
        steps -= clock().step - first;
        if (stepper_.sink().commit)
            stepper_.sink().commit();
    }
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

/// Returns whether all were good.
bool Simulation::stepPlainly(std::int64_t count, const Clock& end) {
    try {
        stepper_.stepPlainly(count, end.time);
    } catch (const RunError&) {
        return false;
    }
    stepper_.state().clock = end;
    measured_ = false;
    return true;
}

/// How many whole steps can be taken with nothing to do between them, and the clock after those.
std::int64_t Simulation::plainStepsAhead(std::int64_t most, double until, Clock& end) const {
    if (!stepper_.plain())
        return 0;
    const double dt = stepper_.dt();
    end = clock();
    most = std::min(most, mostPlainSteps);
    while (end.step - clock().step < most && until - end.time + end.excess > dt * (1 + landingSlack))
        end.advance(dt);
    return end.step - clock().step;
}

void Simulation::step(double until) {
    Clock next = clock();
    const double remaining = until - next.time + next.excess;
    const bool lands = remaining <= stepper_.dt() * (1 + landingSlack);
    const double longest = lands ? remaining : stepper_.dt();
    Stepper::Leg leg{.left = longest, .yields = !together_ && Batches::suit(stepper_)};
    if (integratorTraits().adaptive && !integratorTraits().divides)
        stepper_.takeOwnStep(leg);
    const double duration = leg.left;
    next.advance(duration);
    if (lands && duration == longest)
        next = {until, 0, next.step};
    leg.end = next.time;

    stepper_.checkEmissions(leg);
    stepper_.cover(leg);
    if (leg.left > 0 && !batches_.cover(stepper_, leg)) {
        leg.yields = false;
        stepper_.cover(leg);
    }
    stepper_.finishStep(duration);
    stepper_.state().clock = next;
    measured_ = false;
    if (integratorTraits().divides && stepper_.guard().sawDeepEncounter() && relativeDrift() > 0.01)
        throw RunError(StallGuard::headOnAdvice());
    if (std::has_single_bit(static_cast<std::uint64_t>(next.step)))
        peakKinetic_ = std::max(peakKinetic_, stepper_.motion().kineticEnergy());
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
