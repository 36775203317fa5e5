#include "app/contracts/contracts.h"

#include "app/contracts/trial.h"
#include "core/api/force.h"
#include "core/api/generation.h"
#include "core/api/integrator.h"
#include "core/api/view/visualization.h"
#include "core/base/error.h"
#include "core/engine/forces/field_sampler.h"
#include "core/io/scene/scene_files.h"

#include <QTemporaryDir>

namespace corpuscle {
namespace {

void require(bool holds, const QString& otherwise) {
    if (!holds)
        throw RunError(otherwise);
}

void requireNear(double actual, double expected, double limit, const QString& what) {
    require(
        std::abs(actual - expected) <= limit,
        Text::tr("%1 is %2 instead of %3").arg(what, formatNumber(actual, 10), formatNumber(expected, 10)));
}

Scene savedAndOpened(const Scene& scene, const Registry& registry, const QString& name) {
    const QTemporaryDir folder;
    saveScene(folder.filePath(name), scene);
    Reading reading{registry};
    return loadScene(folder.filePath(name), reading);
}

void describesItself(const Registry& registry, const Extension& extension, double /*leniency*/) {
    require(!extension.label.isEmpty() && !extension.help.isEmpty() &&
                std::ranges::count(extension.parameters, QString(), &Parameter::label) == 0,
            Text::tr("it needs a label and a help text, and each parameter a label"));
    const Scene scene = Trial(registry, extension).cloud();
    for (const char* name : {"scene.h5", "scene.json"})
        require(savedAndOpened(scene, registry, name).settings == scene.settings,
                Text::tr("its parameters change when saved and opened"));
}

void restartsExactly(const Registry& registry, const Extension& extension, double /*leniency*/) {
    const Trial trial(registry, extension);
    const Scene half = savedAndOpened(trial.run(trial.cloud(), 20).scene, registry, "half.h5");
    require(trial.run(half, 20).scene.present == trial.run(trial.cloud(), 40).scene.present,
            Text::tr("a run that is saved and opened goes on differently; save() and restore() whatever it "
                     "remembers"));
}

void runsWithoutParticles(const Registry& registry, const Extension& extension, double /*leniency*/) {
    const Trial trial(registry, extension);
    requireNear(trial.run(trial.cloud(0), 2).totals.step, 2, 0, Text::tr("the number of steps"));
}

void isMinusTheGradient(const Registry& registry, const Extension& extension, double leniency) {
    const Trial trial(registry, extension);
    // A varying force books its work instead, which the next contract checks.
    if (forceTraitsOf(*trial.create<Interaction>()).varying())
        return;
    Scene scene = trial.cloud();
    // At rest, magnetism adds nothing.
    std::ranges::for_each(scene.present.particles.momentum, &Column<double>::setToZeros);
    const VectorColumn force = trial.run(scene, 0).force;
    constexpr double nudge = 1e-5;
    for (std::size_t i = 0; i < scene.present.particles.size(); ++i)
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto energyAt = [&](double offset) {
                Scene moved = scene;
                moved.present.particles.position[axis].edit()[i] += offset;
                return trial.run(moved, 0).totals.potential;
            };
            requireNear(force[axis][i], (energyAt(-nudge) - energyAt(nudge)) / (2 * nudge), 1e-7 * leniency,
                        Text::tr("a component of the force"));
        }
}

void leavesNothingUnbooked(const Registry& registry, const Extension& extension, double leniency) {
    const Trial trial(registry, extension);
    Scene scene = trial.cloud();
    Amount drift = trial.run(scene, 200).scene.present.ledger.drift();
    // A force that jumps, as at a cutoff, gives an error where a particle crosses there. A brief run crosses
    // nothing, yet loses unbooked work at the same rate.
    if (constexpr double briefer = 100; std::abs(drift.energy) > 1e-8 * leniency) {
        scene.settings.integrator.values.set("dt", scene.settings.integrator.values.number("dt") / briefer);
        drift.energy = briefer * trial.run(scene, 200).scene.present.ledger.drift().energy;
    }
    requireNear(drift.energy, 0, 1e-8 * leniency, Text::tr("the energy that nothing explains"));
    requireNear(length(drift.momentum), 0, 1e-12 * leniency, Text::tr("the momentum that nothing explains"));
}

void keepsToItsGroup(const Registry& registry, const Extension& extension, double /*leniency*/) {
    const Trial trial(registry, extension);
    Scene scene = trial.cloud();
    scene.settings.forces[0].values.set("group", "chosen");
    for (std::size_t i = 1; i < 12; i += 2)
        scene.present.particles.group.set(i, "chosen");
    const Trial::Outcome limited = trial.run(scene, 3);
    scene.present.particles.remove(std::vector<ParticleId>{1, 3, 5, 7, 9, 11});
    const Particles alone = trial.run(scene, 3).scene.present.particles;
    for (std::size_t i = 0; i < alone.size(); ++i)
        require(limited.scene.present.particles[2 * i + 1] == alone[i] &&
                    vectorAt(limited.force, 2 * i) == Vec3{},
                Text::tr("particles outside its group make a difference"));
}

void convergesAtItsOrder(const Registry& registry, const Extension& extension, double leniency) {
    const Trial trial(registry, extension);
    // Kepler's equation: a quarter turn of eccentric anomaly after apocentre, x = e and y = √(1 − e²).
    const double time = std::numbers::pi / 2 + 0.3;
    const auto errorAfter = [&](double steps) {
        Scene scene = trial.cloud(0);
        scene.settings.general.set("relativity", false);
        scene.settings.softening.set("length", 0);
        scene.settings.forces = {registry.component(Family::Force, "gravity")};
        scene.settings.integrator.values.set("dt", time / steps);
        scene.present.particles.add({.fixed = true});
        scene.present.particles.add({.position = {1.3, 0, 0}, .momentum = {0, std::sqrt(0.7 / 1.3), 0}});
        return length(trial.run(scene, 1'000'000, time).scene.present.particles[1].position -
                      Vec3{0.3, std::sqrt(0.91), 0});
    };
    const Integrator::Traits traits = trial.create<Integrator>()->traits();
    // An adaptive step, or so high an order, is at rounding before its slope can be measured.
    if (const double steps = traits.order > 4 ? 12 : 100; traits.adaptive || traits.order > 8)
        requireNear(errorAfter(4), 0, 1e-14 * leniency * leniency, Text::tr("the error of an orbit"));
    else
        requireNear(std::log2(errorAfter(steps) / errorAfter(2 * steps)), traits.order,
                    traits.order > 4 ? 0.7 : 0.15, Text::tr("the order"));
}

void meetsItsTolerance(const Registry& registry, const Extension& extension, double /*leniency*/) {
    const Trial trial(registry, extension);
    Scene scene = trial.cloud(1000);
    scene.settings.forces << registry.component(Family::Force, "gravity");
    const Particles& all = scene.present.particles;
    const VectorColumn force = trial.run(scene, 0).force;
    double squares = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        Vec3 exact{};
        for (std::size_t j = 0; j < all.size(); ++j) {
            const Vec3 apart = vectorAt(all.position, i) - vectorAt(all.position, j);
            exact = exact + apart * ((all.charge[i] * all.charge[j] - all.mass[i] * all.mass[j]) /
                                     std::pow(squaredLength(apart) + 0.04, 1.5));
        }
        squares += squaredLength(vectorAt(force, i) - exact) / squaredLength(exact);
    }
    requireNear(std::sqrt(squares / static_cast<double>(all.size())), 0,
                scene.settings.solver.values.number("tolerance"), Text::tr("the rms relative error"));
}

void followsItsSeedCountAndCentre(const Registry& registry, const Extension& extension, double leniency) {
    const auto make = [&](std::uint64_t seed, const Vec3& centre) {
        World world = worldOf(Settings());
        world.seed = seed;
        Particles made;
        generateParticles(
            made,
            {extension.name, Values({{"count", 50}, {"position", toJson(centre)}, {"speed_spread", 1}})},
            world, registry);
        return made;
    };
    require(make(1, {}).size() == 50 && make(1, {}) == make(1, {}) && make(1, {}) != make(2, {}),
            Text::tr("its particles do not follow from the seed alone"));
    requireNear(length(make(1, {3, 0, 4})[7].position - make(1, {})[7].position), 5, 1e-12 * leniency,
                Text::tr("the shift with the centre"));
}

void drawsFinitePrimitives(const Registry& registry, const Extension& extension, double /*leniency*/) {
    const Trial trial(registry, extension);
    const Scene scene = trial.cloud();
    const Trial::Outcome later = trial.run(scene, 100);
    const Particles &before = scene.present.particles, &after = later.scene.present.particles;
    const std::vector<Footprint> past{
        {0, std::make_shared<Particles>(before), before.position, before.momentum}};
    World world = worldOf(scene.settings);
    world.boundary = Boundary::Absorb;
    const auto layer =
        registry.create<Visualization>(registry.component(Family::Visualization, extension.name), world);
    Picture picture{{.view = {{}, 8, 6, 0.01, 0.5}, .probes = {{1, 1, 0}}, .pointer = Vec3{}}};
    Primitives drawn;
    for (const State& state : {State(), later.scene.present}) {
        FieldSampler field(scene.settings, state, registry);
        drawn.clear();
        layer->draw(picture, drawn);
        layer->drawField(picture, state.particles, field, drawn);
        picture = {Viewing(picture), after, later.totals.time, read(later.force), {}, past};
        picture.events.append({later.totals.time, EventType::Hit, {}, {after[0]}});
    }
    const std::size_t count = drawn.sprites.size() + drawn.lines.size() + drawn.arrows.size() +
                              drawn.glows.size() + drawn.images.size() + drawn.labels.size() +
                              drawn.keys.size();
    require(count > 0 || drawn.sky.stars > 0 || drawn.sky.showsHole, Text::tr("it draws nothing"));
    double sizes = 0;
    for (const Arrow& arrow : drawn.arrows)
        sizes += length(arrow.from) + length(arrow.to);
    for (const Sprite& sprite : drawn.sprites)
        sizes += length(sprite.position) + sprite.radius;
    for (const LinePoint& point : drawn.lines)
        sizes += length(point.position);
    require(std::isfinite(sizes), Text::tr("it draws at places that are not finite"));
}

} // namespace

QList<Contract> contracts() {
    using enum Family;
    const QList<Family> running{Force, Solver, Integrator, Process};
    return {{Text::tr("describes itself, and its parameters survive saving"),
             running + QList{Visualization, Generator}, describesItself},
            {Text::tr("restarts exactly"), running, restartsExactly},
            {Text::tr("runs without particles"), running, runsWithoutParticles},
            {Text::tr("is minus the gradient of its energy"), {Force}, isMinusTheGradient},
            {Text::tr("leaves nothing unbooked"), {Force}, leavesNothingUnbooked},
            {Text::tr("keeps to its group"), {Force}, keepsToItsGroup},
            {Text::tr("converges at its stated order"), {Integrator}, convergesAtItsOrder},
            {Text::tr("meets its tolerance"), {Solver}, meetsItsTolerance},
            {Text::tr("follows its seed, count and centre"), {Generator}, followsItsSeedCountAndCentre},
            {Text::tr("draws finite primitives"), {Visualization}, drawsFinitePrimitives}};
}

} // namespace corpuscle
