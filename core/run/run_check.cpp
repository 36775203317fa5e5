#include "core/run/run_check.h"

#include "core/base/periodic.h"
#include "core/engine/simulation.h"

namespace corpuscle {

namespace {

State runUntil(Simulation& simulation, double until, const Progress& progress) {
    const double start = simulation.clock().time;
    for (std::int64_t steps = 1; simulation.clock().time < until;
         steps = std::min<std::int64_t>(2 * steps, 64)) {
        progress.report((simulation.clock().time - start) / (until - start));
        simulation.advance(simulation.properties().size() > 100 ? 1 : steps, until);
    }
    return simulation.state();
}

double share(double part, double whole) {
    return part == 0 ? 0 : part / std::max(whole, part);
}

} // namespace

RunCheck checkRun(const Physics& physics, const State& start, const State& end, const Registry& registry,
                  const Progress& progress) {
    // Half a leapfrog step has a quarter of the error.
    const Integrator::Plan plan = Simulation(physics, start, registry).plan();
    RunCheck check{stepOf(physics) / 2, plan.tolerance / (plan.statistical ? 4 : 100)};
    Physics finer = physics;
    finer.integrator.values.set("dt", check.dt);
    if (check.tolerance > 0 && finer.integrator.values.contains("tolerance"))
        finer.integrator.values.set("tolerance", check.tolerance);
    State fresh = start;
    fresh.memory = {};
    Simulation simulation(finer, fresh, registry);
    const State again = runUntil(simulation, end.clock.time, progress);

    const World world = worldOf(physics);
    double size = 0, largestMomentum = 0, momentum = 0;
    const auto kineticEnergyOf = [&world](const Particles& particles) {
        double sum = 0;
        for (std::size_t i = 0; i < particles.size(); ++i)
            sum += world.kinematics.kineticEnergy(particles.mass[i], vectorAt(particles.momentum, i));
        return sum;
    };
    for (std::size_t i = 0; i < end.particles.size(); ++i) {
        const auto twin = again.particles.indexOf(end.particles.id[i]),
                   first = start.particles.indexOf(end.particles.id[i]);
        // The newborn need not get the same ids in both runs, unless they were born at the same time.
        if (!twin ||
            (!first && std::abs(again.particles.born[*twin] - end.particles.born[i]) > 1e-6 * check.dt))
            continue;
        const Vec3 place = vectorAt(end.particles.position, i), p = vectorAt(end.particles.momentum, i);
        const auto distanceTo = [&](const Particles& others, std::size_t row) {
            return length(separation(place, vectorAt(others.position, row), world.period()));
        };
        check.position = std::max(check.position, distanceTo(again.particles, *twin));
        momentum = std::max(momentum, length(p - vectorAt(again.particles.momentum, *twin)));
        size =
            std::max({size, first ? distanceTo(start.particles, *first) : 0, distanceTo(end.particles, 0)});
        largestMomentum = std::max(
            {largestMomentum, length(p), first ? length(vectorAt(start.particles.momentum, *first)) : 0});
    }
    check.relativePosition = share(check.position, size);
    check.relativeMomentum = share(momentum, largestMomentum);
    const double kinetic = kineticEnergyOf(end.particles);
    check.relativeEnergy = share(std::abs(kineticEnergyOf(again.particles) - kinetic),
                                 std::max(kinetic, kineticEnergyOf(start.particles)));
    check.particles = std::ssize(again.particles) - std::ssize(end.particles);
    check.events = again.ledger.events.total() - end.ledger.events.total();
    return check;
}

RunCheck checkRun(const Physics& physics, const State& start, double until, const Registry& registry,
                  const Progress& progress) {
    const auto partOf = [&progress](double from, double to) {
        return Progress([=, &progress](double done) {
            progress.report(std::lerp(from, to, done));
            return true;
        });
    };
    Simulation simulation(physics, start, registry);
    return checkRun(physics, start, runUntil(simulation, until, partOf(0, 0.3)), registry, partOf(0.3, 1));
}

QString RunCheck::verdict(UnitSystem units) const {
    const QString moved =
        (tolerance > 0 ? Text::tr("At a finer tolerance, positions move by up to %1, momenta by %2%, and the "
                                  "kinetic energy by %3%.")
                       : Text::tr("At half the step, positions move by up to %1, momenta by %2%, and the "
                                  "kinetic energy by %3%."))
            .arg(formatQuantity(position, dimension::length, units, 2),
                 formatNumber(100 * relativeMomentum, 2), formatNumber(100 * relativeEnergy, 2));
    const double worst = std::max(relativePosition, relativeMomentum);
    if (worst < 0.01 && particles == 0 && events == 0) {
        const int digits = static_cast<int>(-std::log10(std::max(worst, 1e-15)));
        return Text::tr("This run holds to about %n digit(s).", nullptr, digits) + ' ' + moved;
    }
    return (worst < 0.01 ? Text::tr("The number of events or particles has changed.")
                         : Text::tr("Single paths in this run cannot be trusted: they are chaotic or random, "
                                    "or the steps are too long.")) +
           ' ' + moved;
}

} // namespace corpuscle
