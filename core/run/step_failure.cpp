#include "core/run/step_failure.h"

#include "core/run/thinning.h"

#include <numbers>

namespace corpuscle {

namespace {

constexpr double worryingDrift = 0.01;
/// As shares of what one step changes, and of a whole momentum after all steps.
constexpr double worryingStepError = 0.02, worryingRunError = 0.2;
/// Of the run's own time, for a second opinion.
constexpr double shareOfTime = 0.05;
constexpr std::size_t mostKept = 20'000;
/// Marks the memory of a start that has been thinned.
constexpr const char* thinnedKey = "thinned";

Physics forcesAlone(Physics physics) {
    physics.processes.clear();
    physics.observables.clear();
    if (worldOf(physics).hasWalls())
        physics.world.set("boundary", "open");
    return physics;
}

/// Whether one step differs too much from two shorter ones, for more than this share of the particles that
/// can move. A wrong phase shows in no drift.
bool stepIsTooLong(const Physics& physics, const State& state, std::int64_t steps, double share,
                   const Registry& registry) {
    const auto momentaAfter = [&](std::initializer_list<double> parts) {
        Simulation simulation(physics, {state.particles, state.clock}, registry);
        for (const double part : parts)
            simulation.advance(1, state.clock.time + part * stepOf(physics));
        return simulation.particles().momentum;
    };
    // Halves could both fall on the same phase of a drive.
    const VectorColumn whole = momentaAfter({1}), divided = momentaAfter({std::numbers::phi - 1, 1});

    double largestGain = 0;
    const Particles& particles = state.particles;
    const Kinematics kinematics = worldOf(physics).kinematics;
    const auto speedOf = [&](std::size_t i, const Vec3& momentum) {
        return length(momentum) / kinematics.inertia(particles.mass[i], vectorAt(particles.momentum, i));
    };
    for (std::size_t i = 0; i < particles.size(); ++i)
        largestGain =
            std::max(largestGain, speedOf(i, vectorAt(divided, i) - vectorAt(particles.momentum, i)));
    // In a crowd, forces may all but cancel, as on a lattice.
    const bool crowd = particles.size() >= 20;
    std::size_t failed = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec3 before = vectorAt(particles.momentum, i), after = vectorAt(divided, i);
        const double error = speedOf(i, vectorAt(whole, i) - after), gain = speedOf(i, after - before);
        const double speed = speedOf(i, before);
        // Only a steady turn lets the errors of all steps add up.
        const bool turns = gain > 0 && std::abs(speedOf(i, after) - speed) < 0.1 * gain;
        if (error > worryingStepError * std::max({gain, 1e-3 * largestGain, (crowd ? 0.05 : 1e-3) * speed}) ||
            (turns && error * static_cast<double>(steps) > worryingRunError * speed && !crowd))
            ++failed;
    }
    return static_cast<double>(failed) >
           share * static_cast<double>(std::ranges::count(particles.fixed.read(), 0));
}

/// Whether a formula swings by more than half a turn within a step.
bool driveIsTooQuick(const Physics& physics, const State& state, const Registry& registry) {
    const double dt = stepOf(physics);
    return Simulation(physics, {state.particles, state.clock}, registry).drivingRate(dt) * dt >
           std::numbers::pi;
}

} // namespace

State keptToTest(const State& start) {
    if (start.particles.size() <= mostKept)
        return start;
    State sample = thinned({start.particles, start.clock});
    sample.memory[thinnedKey] = "1";
    return sample;
}

bool stepHasFailed(const FixedRun& run, const SecondOpinion& opinion, const Registry& registry) {
    const auto shows = [](const auto& test) {
        try {
            return test();
        } catch (const Error&) {
            // Without its processes, the scene may not get anywhere.
            return false;
        }
    };
    if (opinion.disagrees)
        return true;
    const Physics physics = forcesAlone(run.physics);
    // In a crowd some are always in mid-encounter.
    constexpr double usualShare = 0.2;
    for (const State* state : {&run.start, &run.end})
        if (const State sample = thinned(*state);
            shows([&] { return stepIsTooLong(physics, sample, run.steps(), usualShare, registry); }) ||
            (opinion.unfinished && shows([&] { return driveIsTooQuick(physics, sample, registry); })))
            return true;
    return opinion.unfinished && shows([&] {
               return stepIsTooLong(forcesAlone(opinion.unfinished->first), opinion.unfinished->second,
                                    run.steps(), 0, registry);
           });
}

QString failureOf(Run& run, const State& start, const Registry& registry) {
    if (run.steps() == 0)
        return {};
    Simulation& simulation = run.simulation();
    const Integrator::Traits& traits = simulation.integratorTraits();
    const QString remedy = traits.divides
                               ? Text::tr("set a finer integrator.tolerance")
                               : Text::tr("leave the steps to the integrator “%1”, or shorten them")
                                     .arg(registry.defaultSettings().integrator.type);
    if (const double drift = simulation.worstRelativeDrift(); drift > worryingDrift)
        return Text::tr("the energy has drifted by %1%, so this run cannot be trusted; %2")
            .arg(qRound(100 * drift))
            .arg(remedy);
    if (traits.adaptive)
        return {};
    const State end{simulation.particles(), run.clock()};
    const FixedRun fixed{run.settings(), start, end, !start.memory.contains(thinnedKey)};
    if (stepHasFailed(fixed, secondOpinionOn(fixed, registry, shareOfTime, 1e-6), registry))
        return Text::tr("a step of %1 is too long for this motion, so this run cannot be trusted; %2")
            .arg(formatQuantity(stepOf(run.settings()), dimension::time), remedy);
    return {};
}

} // namespace corpuscle
