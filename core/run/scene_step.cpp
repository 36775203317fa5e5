#include "core/run/scene_step.h"

#include "core/engine/simulation.h"
#include "core/run/edits/part_edits.h"
#include "core/run/meeting_rates.h"
#include "core/run/process_kinds.h"
#include "core/run/thinning.h"

namespace corpuscle {

namespace {

/// More than so many are a crowd, whose steps are costly.
constexpr std::size_t crowd = 1000;
/// In radians.
constexpr double anglePerStep = 0.004, anglePerStepInCrowd = 0.04;
/// The pace should not jump with every particle that is placed.
constexpr double nearEnough = 10;
constexpr double mostSteps = 1000, fewestSteps = 100;
constexpr double livesPerStep = 0.1;

/// The window's thread waits for the pace, so nothing slow may be prepared for it.
Host hurried() {
    return {.hurried = true};
}

/// Of the particles and the apparatus together.
double sizeOf(const Particles& particles, const Settings& settings, const Registry& registry) {
    const World world = worldOf(settings);
    if (world.boundary != Boundary::Open)
        return world.size[0];
    double size = 0;
    for (const Column<double>& axis : particles.position)
        size = std::max(size, std::ranges::max(axis.read()) - std::ranges::min(axis.read()));
    for (const Component& part : enabledAmong(settings.forces + settings.processes))
        if (part.values["position"].isArray())
            size = std::max(size, length(part.values.vector("position") - vectorAt(particles.position, 0)));
    if (Bounds all = boundsOfSolids(settings, registry); !all.empty()) {
        all.add(vectorAt(particles.position, 0));
        size = std::max(size, largestComponent(world.flattened(all.high - all.low)));
    }
    const double view = settings.camera.number("height");
    return size > 0 ? size : view > 0 ? view : world.size[0];
}

using Processes = std::vector<Registry::Use<Process>>;

/// What the heat baths do to one particle.
struct Bathing {
    double rate = 0, thermalEnergy = 0;
};

Bathing bathingOf(const Particles& particles, std::size_t row, const Processes& processes) {
    Bathing sum;
    for (const auto& use : processes)
        if (const auto* bath = dynamic_cast<const BathProcess*>(use.part.get());
            bath != nullptr && particles.fixed[row] == 0 && particles.mass[row] > 0) {
            const double rate = bath->rate(Properties(particles, row));
            sum = {sum.rate + rate, sum.thermalEnergy + rate * bath->thermalEnergy()};
        }
    return {sum.rate, sum.rate > 0 ? sum.thermalEnergy / sum.rate : 0};
}

double quickestBath(const Scene& scene, const Registry& registry) {
    double rate = 0;
    try {
        const Processes processes = registry.createAll<Process>(scene.settings, hurried());
        const Particles particles = thinned({scene.present.particles, scene.present.clock}).particles;
        for (std::size_t i = 0; i < particles.size(); ++i)
            rate = std::max(rate, bathingOf(particles, i, processes).rate);
    } catch (const Error&) {
        // The run itself will say what is wrong.
    }
    return rate;
}

/// The angle a second of the quicker particles; 0 if nothing moves.
double typicalRate(const Scene& scene, const Registry& registry) {
    Physics physics = scene.settings;
    physics.observables.clear();
    const auto processes = registry.createAll<Process>(physics, hurried());
    Simulation simulation(physics, thinned({scene.present.particles, scene.present.clock}), registry,
                          hurried());
    // A gun shows what it fires with its first shot.
    const double now = scene.present.clock.time;
    if (std::ranges::any_of(processes, [now](const auto& use) {
            const auto* source = dynamic_cast<const SourceProcess*>(use.part.get());
            return source != nullptr && source->nextEmission(now) == now;
        }))
        simulation.advance(1, std::max(now + 1e-40, std::nextafter(now, Simulation::never)));
    const Particles particles = simulation.particles();
    if (particles.size() == 0)
        return 0;

    const double size = sizeOf(particles, scene.settings, registry);
    const Kinematics kinematics = worldOf(physics).kinematics;
    const VectorColumn force = simulation.forces();
    std::vector<double> rates(particles.size());
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Particle particle = particles[i];
        const double inertia = kinematics.inertia(particle.mass, particle.momentum);
        if (!particle.fixed)
            rates[i] = std::max(length(particle.momentum) / (inertia * size),
                                std::sqrt(length(vectorAt(force, i)) / (inertia * size)));
    }
    const double crossing = std::ranges::max(rates);
    const double span = crossing > 0 ? 1 / crossing : stepOf(physics);
    const std::vector<double> turning = simulation.turningRates(span);
    // A drive is mostly far quicker than the motion that it is there for.
    const double drive = simulation.drivingRate(span) / 10;
    for (std::size_t i = 0; i < particles.size(); ++i)
        rates[i] = std::max({rates[i], turning[i], drive});

    // A bath will make them cross the scene, in flight or by diffusion, however they start.
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const auto [rate, energy] = bathingOf(particles, i, processes); energy > 0) {
            const double flying =
                std::min(std::sqrt(energy / particles.mass[i]), 1 / kinematics.inverseLightSpeed) / size;
            rates[i] = std::max(rates[i], std::min({rate, flying, flying * flying / rate}));
        }

    // Particles that only wait for their decay set the pace by that.
    for (const auto& use : processes)
        if (const auto* decay = dynamic_cast<const DecayProcess*>(use.part.get()))
            for (std::size_t i = 0; i < particles.size(); ++i)
                if (const double age = particles.properTime[i]; rates[i] == 0)
                    rates[i] =
                        0.1 / (decay->lifespan(particles.species[i], particles[i].randomKey(), age) - age);

    std::erase_if(rates, [](double rate) { return !(rate > 0 && std::isfinite(rate)); });
    std::ranges::sort(rates);
    return rates.empty() ? 0 : rates[rates.size() * 3 / 4];
}

/// How often a member of a crowd meets another by a contact or a force of short range. A thinned crowd does
/// not show that, and the work of a step grows with it.
double meetingRate(const Scene& scene, const Registry& registry) {
    const bool touches = anyProcessIs<ContactProcess>(registry.createAll<Process>(scene.settings, hurried()));
    const bool pushes =
        std::ranges::any_of(registry.createAll<Interaction>(scene.settings, hurried()), [](const auto& use) {
            const Force::Traits traits = forceTraitsOf(*use.part);
            return traits.mutual && traits.range.has_value();
        });
    if (!touches && !pushes)
        return 0;
    const MeetingRates rates = meetingRates(scene.present.particles, worldOf(scene.settings));
    return pushes ? rates.passing : rates.hitting;
}

void setStep(Settings& settings, double step) {
    settings.integrator.values.set("scene_dt", roundAbove(step, dimension::time, unitsOf(settings)));
}

/// Longer steps get through a crowd's meetings sooner, so those set the pace only where each step is `shown`.
void setPace(Scene& scene, const Registry& registry, bool shown) {
    try {
        const bool many = scene.present.particles.size() > crowd;
        const double rate =
            std::max(typicalRate(scene, registry), many && shown ? meetingRate(scene, registry) : 0);
        const double step = (many ? anglePerStepInCrowd : anglePerStep) / rate;
        const double ratio = step / stepOf(scene.settings), slack = many ? 2 : nearEnough;
        if (std::isfinite(step) && (ratio > slack || ratio < 1 / slack))
            setStep(scene.settings, step / 1.5);
    } catch (const Error&) {
        // The run itself will say what is wrong.
        return;
    }
}

} // namespace

void followScene(Scene& scene, const Registry& registry) {
    if (stepFollowsScene(scene.settings))
        setPace(scene, registry, true);
}

void followScene(Scene& scene, const Extent& extent, const Registry& registry) {
    if (!stepFollowsScene(scene.settings) || extent.steps == 0)
        return;
    if (scene.atStart())
        setPace(scene, registry, !std::isfinite(extent.until));
    const double span = extent.until - scene.start.clock.time, step = stepOf(scene.settings);
    if (!std::isfinite(span) || span <= 0)
        return;
    // Each step costs every particle at least one of its own.
    if (const double most = scene.start.particles.size() > 64 ? fewestSteps : mostSteps; span > most * step)
        setStep(scene.settings, span / most);
    else if (scene.atStart() && span < fewestSteps * step && scene.start.particles.size() <= 64)
        setStep(scene.settings, span / fewestSteps / 2.5);
    else if (scene.atStart() && span < fewestSteps * step)
        // Whatever their pace, a series should show how a bath heats or cools them.
        if (const double shown = std::max(span / fewestSteps, livesPerStep / quickestBath(scene, registry));
            shown < step)
            setStep(scene.settings, shown);
}

} // namespace corpuscle
