#include "core/run/run_check.h"

#include "core/run/step_failure.h"

namespace corpuscle {

namespace {

/// The repeat has an error of its own. For a method of first order, as any is across a kink, that is half of
/// the run's.
constexpr double errorOverMove = 2;

Progress partOf(const Progress& progress, double from, double to) {
    return Progress([=, &progress](double done) {
        progress.report(std::lerp(from, to, done));
        return true;
    });
}

double kineticEnergyOf(const Particles& particles, const Kinematics& kinematics) {
    double sum = 0;
    for (std::size_t i = 0; i < particles.size(); ++i)
        sum += kinematics.kineticEnergy(particles.mass[i], vectorAt(particles.momentum, i));
    return sum;
}

/// The run that has led to `end` is needed only if particles have ended in it.
RunCheck repeat(const Physics& physics, const State& start, const State& end, const Journeys* original,
                const Registry& registry, const Progress& progress) {
    // Half a leapfrog step has a quarter of the error.
    const Integrator::Plan plan = Simulation(physics, start, registry).plan();
    RunCheck check{stepOf(physics) / 2, plan.tolerance / (plan.statistical ? 4 : 100)};
    Physics finer = physics;
    finer.integrator.values.set("dt", check.dt);
    if (check.tolerance > 0 && finer.integrator.values.contains("tolerance"))
        finer.integrator.values.set("tolerance", check.tolerance);
    // Both runs would have the same error of the solver.
    if (Values& solver = finer.solver.values; solver.contains("tolerance"))
        solver.set("tolerance", solver.number("tolerance") / 4);
    State fresh = start;
    fresh.memory = {};
    Journeys journeys(finer, fresh, registry);
    journeys.follow(end.clock.time, partOf(progress, 0, 0.8));
    const State again = journeys.simulation().state();

    const Discrepancy moved =
        original != nullptr ? journeys.discrepancyOf(*original) : journeys.discrepancyOf(end.particles);
    check.position = moved.position;
    check.relativePosition = moved.relativePosition;
    check.relativeMomentum = moved.relativeMomentum;
    const Kinematics kinematics = worldOf(physics).kinematics;
    const double kinetic = kineticEnergyOf(end.particles, kinematics),
                 change = std::abs(kineticEnergyOf(again.particles, kinematics) - kinetic);
    check.relativeEnergy =
        change == 0 ? 0 : change / std::max({kinetic, kineticEnergyOf(start.particles, kinematics), change});
    check.particles = std::ssize(again.particles) - std::ssize(end.particles);
    check.events = again.ledger.events.total() - end.ledger.events.total();

    check.error = errorOverMove * std::max(moved.worst(), journeys.rounding());
    if (!journeys.simulation().integratorTraits().adaptive && end.clock.step > start.clock.step) {
        const FixedRun run{physics, start, end};
        const SecondOpinion opinion = secondOpinionOn(run, registry, 1, 1e-12, partOf(progress, 0.8, 1));
        check.error = std::max({check.error, opinion.discrepancy.worst(), opinion.disagrees ? 1.0 : 0});
        if (opinion.unfinished && stepHasFailed(run, opinion, registry))
            check.error = 1;
    }
    return check;
}

} // namespace

RunCheck checkRun(const Physics& physics, const State& start, const State& end, const Registry& registry,
                  const Progress& progress) {
    // The end does not show where particles were absorbed.
    const bool anyEnded =
        std::ssize(end.particles) != std::ssize(start.particles) + end.ledger.births - start.ledger.births;
    return anyEnded ? checkRun(physics, start, end.clock.time, registry, progress)
                    : repeat(physics, start, end, nullptr, registry, progress);
}

RunCheck checkRun(const Physics& physics, const State& start, double until, const Registry& registry,
                  const Progress& progress) {
    Journeys original(physics, start, registry);
    original.follow(until, partOf(progress, 0, 0.3));
    return repeat(physics, start, original.simulation().state(), &original, registry,
                  partOf(progress, 0.3, 1));
}

QString RunCheck::verdict(UnitSystem units) const {
    const QString moved =
        (tolerance > 0 ? Text::tr("At a finer tolerance, positions move by up to %1, momenta by %2%, and the "
                                  "kinetic energy by %3%.")
                       : Text::tr("At half the step, positions move by up to %1, momenta by %2%, and the "
                                  "kinetic energy by %3%."))
            .arg(formatQuantity(position, dimension::length, units, 2),
                 formatNumber(100 * relativeMomentum, 2), formatNumber(100 * relativeEnergy, 2));
    constexpr double worrying = 0.01;
    if (error < worrying && particles == 0 && events == 0) {
        const int digits = static_cast<int>(-std::log10(std::max(error, 1e-15)));
        return Text::tr("This run holds to about %n digit(s).", nullptr, digits) + ' ' + moved;
    }
    if (error > 10 * std::max({relativePosition, relativeMomentum, worrying / 10}))
        return Text::tr(
                   "This run cannot be trusted, although its repeat is much the same: both miss something "
                   "that the automatic integrator finds, or have too few digits for it.") +
               ' ' + moved;
    return (error < worrying
                ? Text::tr("The number of events or particles has changed.")
                : Text::tr("Single paths in this run cannot be trusted: they are chaotic or random, "
                           "or the steps are too long.")) +
           ' ' + moved;
}

} // namespace corpuscle
