#include "app/contracts/trial.h"

#include "core/base/constants.h"
#include "core/base/random_stream.h"
#include "core/engine/simulation.h"

namespace corpuscle {

Component Trial::component() const {
    RandomStream random(7, 0, RandomStream::Purpose::Properties);
    Component component = registry_.component(extension_.family, extension_.name);
    if (extension_.adaptDefaults)
        extension_.adaptDefaults(
            component.values,
            {.world = worldOf(Settings()), .size = 30, .pace = 3, .typical = {.momentum = {1, 0, 0}}});
    for (const Parameter& parameter : extension_.parameters) {
        const auto draw = [&] {
            return std::clamp(random.uniform(0.5, 1) * (parameter.dimension == dimension::length ? 3 : 1),
                              parameter.range.minimum, parameter.range.maximum);
        };
        if (parameter.kind == Parameter::Kind::Number && parameter.key != "tolerance")
            component.values.set(parameter.key, parameter.key == "dt" ? 1e-3 : draw());
        if (parameter.kind == Parameter::Kind::Vector)
            component.values.set(parameter.key, toJson({draw(), draw(), draw()}));
    }
    return component;
}

Scene Trial::cloud(std::size_t count) const {
    Scene scene{registry_.defaultSettings()};
    Settings& settings = scene.settings;
    settings.constants = Values({{"k", 1}, {"G", 1}, {"c", 20}});
    settings.softening.set("length", 0.2);
    settings.integrator = registry_.component(Family::Integrator, "rk4");
    const Family family = extension_.family;
    settings.forces = {family == Family::Force ? component() : registry_.component(Family::Force, "coulomb")};
    if (family == Family::Solver)
        settings.solver = component();
    if (family == Family::Integrator)
        settings.integrator = component();
    if (family == Family::Process)
        settings.processes = {component()};
    if (family == Family::Visualization)
        *std::ranges::find(settings.layers, extension_.name, &Component::type) = component();

    RandomStream random(5, 0, RandomStream::Purpose::Arrangement);
    const auto side = static_cast<std::size_t>(std::ceil(std::cbrt(count)));
    for (std::size_t i = 0; i < count; ++i) {
        const auto place = [&](std::size_t cell) {
            return 2.7 * (static_cast<double>(cell % side) - 0.8) + random.uniform(-0.3, 0.3);
        };
        scene.present.particles.add({.species = pdg::proton,
                                     .position = {place(i), place(i / side), place(i / side / side)},
                                     .momentum = random.normalVector(3),
                                     .mass = random.uniform(0.5, 2),
                                     .charge = random.normal()});
    }
    scene.beginHere();
    return scene;
}

Trial::Outcome Trial::run(Scene scene, std::int64_t steps, double until) const {
    Simulation simulation(scene.settings, scene.present, registry_);
    simulation.advance(steps, until);
    scene.present = simulation.state();
    return {std::move(scene), simulation.totals(), simulation.forces()};
}

} // namespace corpuscle
