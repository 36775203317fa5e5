#include "core/run/suggested_step.h"

#include "core/analysis/two_body.h"
#include "core/base/periodic.h"
#include "core/engine/simulation.h"

namespace corpuscle {
namespace {

/// In a crowd, this many pairs are looked at.
constexpr std::size_t mostPairs = 20'000'000;

double rateOfEncounters(const Scene& scene, const Registry& registry) {
    const std::size_t count = scene.present.particles.size();
    const TwoBodyLaws laws(scene.settings, scene.present.particles, registry);
    std::vector<double> rates{0};
    for (std::size_t i = 0; i < count; i += 1 + count * count / mostPairs)
        if (const auto partner = laws.strongestPartner(i, false))
            if (const auto orbit = laws.orbit(i, *partner))
                rates.push_back(orbit->fastestRate);
    // In a crowd, the few pairs on the closest courses will be knocked off them long before.
    std::ranges::sort(rates, std::greater());
    return rates[rates.size() / 20];
}

/// From how the other forces answer a small change of position and of momentum, and from crossing the scene.
double rateOfOutsideForces(Scene scene, const Registry& registry) {
    const World world = worldOf(scene.settings);
    scene.settings.forces.removeIf([&](const Component& force) {
        return forceTraitsOf(*registry.create<Interaction>(force, world)).inverseSquare.has_value();
    });
    scene.settings.processes.clear();
    scene.settings.world.set("boundary", "open");
    const Particles& particles = scene.present.particles;
    double size = 0;
    for (const Column<double>& axis : particles.position)
        size = std::max(size, std::ranges::max(axis.read()) - std::ranges::min(axis.read()));
    size = size > 0 ? size : world.size[0];

    const auto forcesWith = [&](VectorColumn Particles::*column,
                                const std::function<double(std::size_t)>& nudge) {
        State state{particles, scene.present.clock};
        for (std::size_t axis = 0; axis < world.dimensions; ++axis)
            for (std::size_t i = 0; i < particles.size(); ++i)
                (state.particles.*column)[axis].edit()[i] += particles.fixed[i] != 0 ? 0 : nudge(i);
        return Simulation(scene.settings, state, registry).forces();
    };
    const double shift = 1e-6 * size;
    const auto push = [&](std::size_t i) {
        return 1e-6 * (length(vectorAt(particles.momentum, i)) + particles.mass[i]);
    };
    const VectorColumn plain = forcesWith(&Particles::position, [](std::size_t) { return 0; });
    const VectorColumn shifted = forcesWith(&Particles::position, [shift](std::size_t) { return shift; });
    const VectorColumn pushed = forcesWith(&Particles::momentum, push);

    double rate = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec3 force = vectorAt(plain, i), momentum = vectorAt(particles.momentum, i);
        const double inertia = world.kinematics.inertia(particles.mass[i], momentum);
        if (particles.fixed[i] == 0)
            rate = std::max(
                {rate, std::sqrt(length(separation(vectorAt(shifted, i), force)) / (inertia * shift)),
                 length(separation(vectorAt(pushed, i), force)) / push(i),
                 std::sqrt(length(force) / (inertia * size)), length(momentum) / (inertia * size)});
    }
    return rate;
}

} // namespace

double suggestedStep(const Scene& scene, const Registry& registry) {
    const Settings& settings = scene.settings;
    const double rate = scene.present.particles.size() == 0 ? 0
                                                            : std::max(rateOfEncounters(scene, registry),
                                                                       rateOfOutsideForces(scene, registry));
    if (rate == 0)
        return stepOf(settings);
    // The angle a step at which the error of the energy is about 1e-4. Beyond a tenth, trails would show
    // corners.
    const int order = registry.create<Integrator>(settings.integrator, worldOf(settings))->traits().order;
    const double angle = std::min(0.1, std::pow(1e-4, 1.0 / order) * (order == 1 ? 10 : 1));
    return roundAbove(angle / rate / 2.5, dimension::time, unitsOf(settings));
}

} // namespace corpuscle
