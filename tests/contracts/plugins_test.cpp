#include "core/api/force.h"
#include "core/api/generation.h"
#include "core/api/integrator.h"
#include "core/api/visualization.h"
#include "core/engine/field_sampler.h"
#include "core/io/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

void listMembers(std::initializer_list<Family> wanted) {
    QTest::addColumn<int>("family");
    QTest::addColumn<QString>("name");
    for (const Family family : wanted)
        for (const Extension* extension : registry().extensions(family))
            if (!extension->name.startsWith("broken"))
                QTest::newRow(qPrintable(extension->name)) << static_cast<int>(family) << extension->name;
}

/// Values near 1 for every number, so that no force is tested while switched off by its defaults.
Component exercised(Family family, const QString& name) {
    std::mt19937 random(7);
    Component component = registry().component(family, name);
    for (const Parameter& parameter : registry().require(family, name).parameters) {
        const auto draw = [&] {
            return std::clamp(std::uniform_real_distribution(0.5, 1.0)(random) *
                                  (parameter.dimension == dimension::length ? 3 : 1),
                              parameter.range.minimum, parameter.range.maximum);
        };
        if (parameter.kind == Parameter::Kind::Number)
            component.values.set(parameter.key, draw());
        if (parameter.kind == Parameter::Kind::Vector)
            component.values.set(parameter.key, toJson({draw(), draw(), draw()}));
    }
    return component;
}

/// A small softened cloud in which the plugin is at work.
Scene sceneUsing(Family family, const QString& name) {
    Scene scene = unitless("{'integrator': {'type': 'rk4'}, 'softening': {'length': 0.2}, 'relativity': "
                           "true, 'constants': {'k': 1, 'G': 1, 'c': 20}}");
    addCloud(scene, 12, 5);
    std::ranges::fill(scene.present.particles.species.edit(), pdg::proton);
    Settings& settings = scene.settings;
    const Component component = exercised(family, name);
    settings.forces = {family == Family::Force ? component : registry().component(Family::Force, "coulomb")};
    if (family == Family::Solver)
        settings.solver = component;
    if (family == Family::Integrator)
        settings.integrator = component;
    if (family == Family::Process)
        settings.processes = {component};
    if (family == Family::Visualization)
        *std::ranges::find(settings.layers, name, &Component::type) = component;
    settings.integrator.values.set("dt", 1e-3);
    return scene;
}

template <class T>
typename T::Traits traitsOf(const QString& name) {
    return registry().create<T>(exercised(T::family, name), worldOf(Settings()))->traits();
}

} // namespace

class PluginContracts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void describesItselfAndItsParametersSurviveBothFormats_data() {
        listMembers(
            {Family::Force, Family::Solver, Family::Integrator, Family::Process, Family::Visualization});
    }
    void describesItselfAndItsParametersSurviveBothFormats() {
        QFETCH(const int, family);
        QFETCH(const QString, name);
        const Extension& extension = registry().require(static_cast<Family>(family), name);
        QVERIFY(!extension.label.isEmpty() && !extension.help.isEmpty());
        QCOMPARE(std::ranges::count(extension.parameters, QString(), &Parameter::label), 0);
        const Scene scene = sceneUsing(extension.family, name);
        const QTemporaryDir folder;
        for (const QString& path : {folder.filePath("a.h5"), folder.filePath("a.json")}) {
            saveScene(path, scene);
            QVERIFY(load(path).settings == scene.settings);
        }
    }

    void restartsExactly_data() {
        listMembers({Family::Force, Family::Solver, Family::Integrator, Family::Process});
    }
    void restartsExactly() {
        QFETCH(const int, family);
        QFETCH(const QString, name);
        const Scene scene = sceneUsing(static_cast<Family>(family), name);
        const QTemporaryDir folder;
        saveScene(folder.filePath("half.h5"), run(scene, 20).scene);
        QVERIFY(run(load(folder.filePath("half.h5")), 20).scene == run(scene, 40).scene);
    }

    void runsWithoutParticles_data() { restartsExactly_data(); }
    void runsWithoutParticles() {
        QFETCH(const int, family);
        QFETCH(const QString, name);
        Scene scene = sceneUsing(static_cast<Family>(family), name);
        scene.present.particles = {};
        QCOMPARE(run(scene, 2).totals.step, 2);
    }

    void forceIsMinusTheGradientOfItsEnergy_data() { listMembers({Family::Force}); }
    void forceIsMinusTheGradientOfItsEnergy() {
        QFETCH(const QString, name);
        Scene scene = sceneUsing(Family::Force, name);
        // A varying force books its work instead, which the next test checks.
        if (traitsOf<Force>(name).varying)
            QSKIP("it has no potential");
        // At rest, magnetism adds nothing.
        for (Column<double>& axis : scene.present.particles.momentum)
            std::ranges::fill(axis.edit(), 0);
        const VectorColumn force = run(scene, 0).force;
        constexpr double nudge = 1e-5;
        for (std::size_t i = 0; i < scene.present.particles.size(); ++i)
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const auto energyAt = [&](double offset) {
                    Scene moved = scene;
                    moved.present.particles.position[axis].edit()[i] += offset;
                    return run(moved, 0).totals.potential;
                };
                VERIFY_NEAR(force[axis][i], (energyAt(-nudge) - energyAt(nudge)) / (2 * nudge), 1e-7);
            }
    }

    void forceLeavesNothingUnbooked_data() { listMembers({Family::Force}); }
    void forceLeavesNothingUnbooked() {
        QFETCH(const QString, name);
        const Amount drift = run(sceneUsing(Family::Force, name), 200).ledger().drift();
        VERIFY_NEAR(drift.energy, 0, 1e-8);
        VERIFY_NEAR(length(drift.momentum), 0, 1e-12);
    }

    void forceKeepsToItsGroup_data() { listMembers({Family::Force}); }
    void forceKeepsToItsGroup() {
        QFETCH(const QString, name);
        Scene members = sceneUsing(Family::Force, name);
        members.settings.forces[0].values.set("group", "chosen");
        for (std::size_t i = 1; i < 12; i += 2)
            members.present.particles.group.set(i, "chosen");
        const Outcome limited = run(members, 3);
        members.present.particles.remove(std::vector<ParticleId>{1, 3, 5, 7, 9, 11});
        const Outcome alone = run(members, 3);
        for (std::size_t i = 0; i < 6; ++i) {
            QVERIFY(limited[2 * i + 1] == alone[i]);
            QVERIFY(vectorAt(limited.force, 2 * i) == Vec3{});
        }
    }

    void integratorConvergesAtItsStatedOrder_data() { listMembers({Family::Integrator}); }
    void integratorConvergesAtItsStatedOrder() {
        QFETCH(const QString, name);
        // Kepler's equation: a quarter turn of eccentric anomaly after apocentre, x = e and y = √(1 − e²).
        const double time = std::numbers::pi / 2 + 0.3;
        const auto error = [&](double steps) {
            Scene scene = unitless(
                "{'forces': [{'type': 'gravity'}], 'particles': [{'fixed': true}, {'position': [1.3, 0]}]}",
                {"integrator.type=" + name});
            scene.settings.integrator.values.set("dt", time / steps);
            scene.present.particles.momentum[1].set(1, std::sqrt(0.7 / 1.3));
            return distance(runUntil(scene, time)[1].position, {0.3, std::sqrt(0.91), 0});
        };
        const int order = traitsOf<Integrator>(name).order;
        // So high an order is at rounding before its slope can be measured.
        if (order > 8)
            VERIFY_NEAR(error(4), 0, 1e-14);
        else
            VERIFY_NEAR(std::log2(error(100) / error(200)), order, 0.15);
    }

    void solverMeetsItsTolerance_data() { listMembers({Family::Solver}); }
    void solverMeetsItsTolerance() {
        QFETCH(const QString, name);
        Scene scene =
            unitless("{'forces': [{'type': 'coulomb'}, {'type': 'gravity'}]}", {"solver.type=" + name});
        addCloud(scene, 400, 2);
        const Particles& all = scene.present.particles;
        const VectorColumn force = run(scene, 0).force;
        for (std::size_t i = 0; i < all.size(); i += 10) {
            Vec3 exact{};
            for (std::size_t j = 0; j < all.size(); ++j)
                for (std::size_t axis = 0; axis < 3 && i != j; ++axis)
                    exact[axis] +=
                        (all.charge[i] * all.charge[j] - all.mass[i] * all.mass[j]) *
                        (all.position[axis][i] - all.position[axis][j]) /
                        std::pow(distance(vectorAt(all.position, i), vectorAt(all.position, j)), 3);
            VERIFY_NEAR(distance(vectorAt(force, i), exact) / length(exact), 0,
                        scene.settings.solver.values.number("tolerance"));
        }
    }

    void generatorFollowsItsSeedCountAndCentre_data() { listMembers({Family::Generator}); }
    void generatorFollowsItsSeedCountAndCentre() {
        QFETCH(const QString, name);
        const auto make = [&](std::uint64_t seed, const Vec3& centre) {
            World world = worldOf(Settings());
            world.seed = seed;
            Particles made;
            generateParticles(
                made, {name, Values({{"count", 50}, {"position", toJson(centre)}, {"speed_spread", 1}})},
                world, registry());
            return made;
        };
        QCOMPARE(make(1, {}).size(), 50);
        QVERIFY(make(1, {}) == make(1, {}) && make(1, {}) != make(2, {}));
        VERIFY_NEAR(distance(make(1, {3, 0, 4})[7].position, make(1, {})[7].position), 5, 1e-12);
    }

    void visualizationDrawsFinitePrimitives_data() { listMembers({Family::Visualization}); }
    void visualizationDrawsFinitePrimitives() {
        QFETCH(const QString, name);
        const Scene scene = sceneUsing(Family::Visualization, name);
        const Outcome later = run(scene, 100);
        const Particles& before = scene.present.particles;
        const std::vector<Footprint> past{
            {0, std::make_shared<Particles>(before), before.position, before.momentum}};
        World world = worldOf(scene.settings);
        world.boundary = Boundary::Absorb;
        const auto layer =
            registry().create<Visualization>(registry().component(Family::Visualization, name), world);
        Picture picture{{.view = {{}, 8, 6, 0.01, 0.5}, .probes = {{1, 1, 0}}, .pointer = Vec3{}}};
        Primitives drawn;
        for (const State& state : {State(), later.scene.present}) {
            FieldSampler field(scene.settings, state, registry());
            drawn.clear();
            layer->draw(picture, drawn);
            layer->drawField(picture, state.particles, field, drawn);
            picture = {Viewing(picture), later.particles(), later.totals.time, read(later.force), {}, past};
            picture.events.append({later.totals.time, EventType::Hit, {}, {later[0]}});
        }
        QVERIFY(drawn.sprites.size() + drawn.lines.size() + drawn.arrows.size() + drawn.glows.size() +
                        drawn.images.size() + drawn.labels.size() + drawn.keys.size() >
                    0 ||
                drawn.sky.stars > 0 || drawn.sky.showsHole);
        for (const Arrow& arrow : drawn.arrows)
            QVERIFY(std::isfinite(length(arrow.from) + length(arrow.to)));
        for (const Sprite& sprite : drawn.sprites)
            QVERIFY(std::isfinite(length(sprite.position) + sprite.radius));
        for (const LinePoint& point : drawn.lines)
            QVERIFY(std::isfinite(length(point.position)));
    }
};

QTEST_GUILESS_MAIN(PluginContracts)
#include "plugins_test.moc"
