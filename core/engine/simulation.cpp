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
      stop_(host.stop) {
    registry.addColumns(state.particles, physics);
    checkParticles(state.particles, stepper_.world());
    dateBirths(state);
    checkIntegrator(registry);
    for (const auto& [name, part] : parts())
        if (const QByteArray saved = state.memory.value(name); !saved.isEmpty())
            guarded(name, std::bind_front(&Part::restore, part, saved));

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
        motion.totalForce();
    }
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
    Clock& clock = stepper_.state().clock;
    try {
        // After a failure among many steps, single ones find the last good state.
        for (bool singly = false; steps > 0 && clock.time < until;) {
            throwIfStopped(stop_);
            Clock end;
            if (const std::int64_t count = singly ? 0 : plainStepsAhead(steps, until, end); count > 1) {
                singly = !stepper_.stepPlainly(count, end.time);
                clock = singly ? clock : end;
                steps -= singly ? 0 : count;
            } else {
                step(until);
                --steps;
            }
            measured_ = false;
        }
    } catch (const Error& error) {
        stepper_.recover();
        // It may have come part of the way through the step.
        if (const double time = phase().time; time != clock.time) {
            clock = {time, 0, clock.step + 1};
            measured_ = false;
        }
        throw StepError(Text::tr("the run stopped at %1: %2")
                            .arg(formatQuantity(clock.time, dimension::time), messageOf(error)));
    }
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
    Stepper::Leg leg{.left = longest, .yields = Batches::suit(stepper_)};
    if (integratorTraits().adaptive && !integratorTraits().divides)
        stepper_.takeOwnStep(leg);
    const double duration = leg.left;
    next.advance(duration);
    if (lands && duration == longest)
        next = {until, 0, next.step};
    leg.end = next.time;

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

std::vector<std::pair<QString, Part*>> Simulation::parts() {
    ForceModel& forces = stepper_.forces();
    std::vector<std::pair<QString, Part*>> all{
        {"integrator." + stepper_.integratorName(), &stepper_.integrator()}, {"solver", &forces.solver()}};
    for (std::size_t term = 0; term < forces.terms().size(); ++term)
        all.emplace_back(QString("forces.%1.%2").arg(term).arg(forces.terms()[term].name),
                         &forces.part(term));
    for (std::size_t index = 0; const Registry::Use<Process>& use : stepper_.processes().all())
        all.emplace_back(QString("processes.%1.%2").arg(index++).arg(use.component.type), use.part.get());
    return all;
}

} // namespace corpuscle
