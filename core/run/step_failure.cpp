#include "core/run/step_failure.h"

namespace corpuscle {

namespace {

constexpr double worryingDrift = 0.01;
/// As shares of what one step changes, and of a whole momentum after all steps.
constexpr double worryingStepError = 0.02, worryingRunError = 0.2;

/// Whether one step differs too much from two of half the length. A wrong phase shows in no drift.
bool stepIsTooLong(Physics physics, const State& state, std::int64_t steps, const Registry& registry) {
    physics.processes.clear();
    physics.observables.clear();
    if (worldOf(physics).hasWalls())
        physics.world.set("boundary", "open");
    const auto momentaAfter = [&](int parts) {
        Physics divided = physics;
        divided.integrator.values.set("dt", stepOf(physics) / parts);
        Simulation simulation(divided, {state.particles, state.clock}, registry);
        simulation.advance(parts);
        return simulation.particles().momentum;
    };
    const VectorColumn whole = momentaAfter(1), halves = momentaAfter(2);

    double largestGain = 0;
    const Particles& particles = state.particles;
    const Kinematics kinematics = worldOf(physics).kinematics;
    const auto speedOf = [&](std::size_t i, const Vec3& momentum) {
        return length(momentum) / kinematics.inertia(particles.mass[i], vectorAt(particles.momentum, i));
    };
    for (std::size_t i = 0; i < particles.size(); ++i)
        largestGain =
            std::max(largestGain, speedOf(i, vectorAt(halves, i) - vectorAt(particles.momentum, i)));
    std::size_t failed = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec3 before = vectorAt(particles.momentum, i), after = vectorAt(halves, i);
        const double error = speedOf(i, vectorAt(whole, i) - after), gain = speedOf(i, after - before);
        const double speed = speedOf(i, before);
        // Only a steady turn lets the errors of all steps add up.
        const bool turns = gain > 0 && std::abs(speedOf(i, after) - speed) < 0.1 * gain;
        if (error > worryingStepError * std::max({gain, 1e-3 * largestGain, 1e-3 * speed}) ||
            (turns && error * static_cast<double>(steps) > worryingRunError * speed && particles.size() < 20))
            ++failed;
    }
    // In a crowd some are always in mid-encounter.
    return failed > particles.size() / 5;
}

/// Whether the default integrator, given a little work, ends somewhere else. Only that shows a lens or an
/// encounter that was missed.
bool endsElsewhere(Physics physics, const State& start, const State& end, const Registry& registry) {
    constexpr int mostSteps = 1000;
    physics.integrator = registry.defaultSettings().integrator;
    physics.integrator.values.set("dt", end.clock.time - start.clock.time);
    Simulation simulation(physics, {start.particles, start.clock}, registry);
    simulation.limitSegments(mostSteps);
    const auto isBath = [](const auto& use) {
        return dynamic_cast<const BathProcess*>(use.part.get()) != nullptr;
    };
    if (simulation.plan().statistical ||
        std::ranges::any_of(registry.createAll<Process>(physics, {}), isBath))
        return false;
    simulation.advance(2, end.clock.time);
    const Particles right = simulation.particles();
    // A particle at a turning point is judged by the speed that it would gain over one radian.
    const VectorColumn force = simulation.forces();
    const std::vector<double> rates = simulation.turningRates(end.clock.time - start.clock.time);
    for (std::size_t i = 0; i < start.particles.size(); ++i)
        if (const auto ours = end.particles.indexOf(start.particles.id[i]),
            theirs = right.indexOf(start.particles.id[i]);
            ours && theirs) {
            const Vec3 before = vectorAt(start.particles.momentum, i),
                       found = vectorAt(end.particles.momentum, *ours),
                       after = vectorAt(right.momentum, *theirs);
            const double turning = length(vectorAt(force, *theirs)) /
                                   std::max(rates[*theirs], 1 / (end.clock.time - start.clock.time));
            const double scale = std::max({length(before), length(after), turning});
            const bool undeflected = length(after - before) > 10 * length(found - before) + 1e-6 * scale;
            // Events can part two runs that are both good.
            if (undeflected || (physics.processes.isEmpty() && length(found - after) > 0.02 * scale))
                return true;
        }
    return false;
}

} // namespace

QString failureOf(Run& run, const std::optional<State>& start, const Registry& registry) {
    if (run.steps() == 0)
        return {};
    Simulation& simulation = run.simulation();
    const Integrator::Traits& traits = simulation.integratorTraits();
    const QString remedy = traits.divides
                               ? Text::tr("set a finer integrator.tolerance")
                               : Text::tr("leave the steps to the integrator “%1”, or shorten them")
                                     .arg(registry.defaultSettings().integrator.type);
    if (const double drift = simulation.relativeDrift(); drift > worryingDrift)
        return Text::tr("the energy has drifted by %1%, so this run cannot be trusted; %2")
            .arg(qRound(100 * drift))
            .arg(remedy);
    if (traits.adaptive || !start ||
        std::max(start->particles.size(), simulation.properties().size()) > mostParticlesToTest)
        return {};
    const State end{simulation.particles(), run.clock()};
    const auto shows = [](const auto& test) {
        try {
            return test();
        } catch (const Error&) {
            // Without its processes, or within so few steps, the scene may not get anywhere.
            return false;
        }
    };
    if (shows([&] { return stepIsTooLong(run.settings(), *start, run.steps(), registry); }) ||
        shows([&] { return stepIsTooLong(run.settings(), end, run.steps(), registry); }) ||
        (end.particles.size() <= (simulation.anySteepForce() ? 100 : 8) &&
         shows([&] { return endsElsewhere(run.settings(), *start, end, registry); })))
        return Text::tr("a step of %1 is too long for this motion, so this run cannot be trusted; %2")
            .arg(formatQuantity(stepOf(run.settings()), dimension::time), remedy);
    return {};
}

} // namespace corpuscle
