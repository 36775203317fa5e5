#include "core/base/parallel.h"
#include "core/engine/simulation.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using std::numbers::pi;

constexpr double day = 86400, year = 365.25 * day;

QStringList mapWith(double dt) {
    return {"integrator.type=wisdom-holman", QString("integrator.dt=%1").arg(dt, 0, 'g', 17)};
}

const QStringList toRounding{"integrator.type=adaptive", "integrator.dt=1e15"};

/// At its pericentre `q` about a unit mass at the origin, turned by `angle`.
Particle orbiting(double mass, double q, double e, double angle, double tilt = 0, bool tracer = false) {
    const Vec3 out{std::cos(angle), std::sin(angle), 0};
    const Vec3 along{-out[1] * std::cos(tilt), out[0] * std::cos(tilt), std::sin(tilt)};
    return {.position = out * q,
            .momentum = along * (mass * std::sqrt((1 + e) / q)),
            .mass = mass,
            .tracer = tracer};
}

/// With G = 1, about a unit mass.
Scene aboutASun(const std::vector<Particle>& bodies, const QStringList& overrides, bool pinned = false) {
    Scene scene = unitless("{'forces': [{'type': 'gravity'}]}", overrides);
    scene.present.particles.add({.mass = 1, .fixed = pinned});
    for (const Particle& body : bodies)
        scene.present.particles.add(body);
    scene.beginHere();
    return scene;
}

/// Well apart, with tracers between them.
std::vector<Particle> planets(int count, int tracers, double tilt = 0.05) {
    std::mt19937 random(static_cast<unsigned>(count));
    std::uniform_real_distribution<double> share;
    std::vector<Particle> bodies;
    for (int k = 0; k < count + tracers; ++k) {
        const bool tracer = k >= count;
        const double q = std::pow(1.8, tracer ? k % std::max(count, 1) + 0.5 : k);
        const double e = 0.03 * share(random), angle = 2 * pi * share(random);
        bodies.push_back(orbiting(1e-5, q, e, angle, tilt * share(random), tracer));
    }
    std::ranges::shuffle(bodies, random);
    return bodies;
}

/// As a share of each body's distance from the first.
double largestMiss(const Outcome& ours, const Outcome& exact) {
    double worst = 0;
    for (std::size_t i = 1; i < exact.particles().size(); ++i)
        worst = std::max(worst, distance(ours[i].position, exact[i].position) /
                                    distance(exact[i].position, exact[0].position));
    return worst;
}

QString methodAfter(const Scene& scene, std::int64_t steps) {
    Simulation simulation(scene.settings, scene.present, registry());
    simulation.advance(steps);
    return simulation.integratorMethod();
}

/// It passes within 0.02 of a planet of mass 1e-3 on the unit circle, at the time 3.
std::vector<Particle> flyBy(bool tracer) {
    Particle visitor = orbiting(1e-9, 1.02, 0.3, 0, 0.6, tracer), planet = orbiting(1e-3, 1, 0, 0);
    visitor.momentum = -visitor.momentum;
    planet.momentum = -planet.momentum;
    const Outcome before = runUntil(aboutASun({planet, visitor}, toRounding), 3);
    std::vector<Particle> bodies{planet, visitor, orbiting(1e-9, 3, 0.1, 1, 0, true)};
    for (const std::size_t k : {0, 1}) {
        bodies[k].position = before[k + 1].position - before[0].position;
        bodies[k].momentum = (before.velocity(0) - before.velocity(k + 1)) * bodies[k].mass;
    }
    return bodies;
}

} // namespace

class WisdomHolmanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void takesSpareStepsRatherThanShowEach() {
        const Scene scene = aboutASun(planets(3, 20), mapWith(0.1));
        Simulation spared(scene.settings, scene.present, registry()),
            single(scene.settings, scene.present, registry());
        spared.advance(1, Simulation::never, 49);
        QCOMPARE(spared.clock().step, 50);
        for (int step = 0; step < 50; ++step)
            single.advance(1);
        for (std::size_t i = 0; i < scene.present.particles.size(); ++i)
            QCOMPARE(distance(spared.particles()[i].position, single.particles()[i].position), 0);
    }

    void followsEveryConicWithAnyStep_data() {
        QTest::addColumn<double>("e");
        QTest::addColumn<int>("steps");
        for (const double e : {0.0, 0.3, 0.9, 0.9999, 1.0, 1.0001, 3.0, 1000.0})
            for (const int steps : {1, 7, 300})
                QTest::addRow("e = %g in %d", e, steps) << e << steps;
    }
    void followsEveryConicWithAnyStep() {
        QFETCH(const double, e);
        QFETCH(const int, steps);
        // The time and the place that go with an anomaly, by Kepler's equation or by Barker's.
        const double a = 1 / std::abs(1 - e), anomaly = e < 0.95 ? 20 : 5 / std::sqrt(std::max(a, 1.0));
        const double time = e == 1  ? std::sqrt(2) * (3 + 9)
                            : e < 1 ? a * std::sqrt(a) * (anomaly - e * std::sin(anomaly))
                                    : a * std::sqrt(a) * (e * std::sinh(anomaly) - anomaly);
        const double width = std::sqrt(a * (1 + e));
        const Vec3 place = e == 1  ? Vec3{1 - 9, 6, 0}
                           : e < 1 ? Vec3{a * (std::cos(anomaly) - e), width * std::sin(anomaly), 0}
                                   : Vec3{a * (e - std::cosh(anomaly)), width * std::sinh(anomaly), 0};
        const Scene scene = aboutASun({orbiting(1, 1, e, 0)}, mapWith(time / steps), true);
        VERIFY_NEAR(distance(run(scene, steps)[1].position, place), 0, 1e-11 * length(place));
        QCOMPARE(methodAfter(scene, steps), "wisdom-holman");
    }

    void agreesWithCollocation_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("tracers");
        QTest::addColumn<bool>("pinned");
        QTest::addColumn<QStringList>("settings");
        for (const int count : {1, 2, 3, 4, 5, 6, 7, 8, 9, 17})
            QTest::addRow("%d planets", count) << count << 0 << false << QStringList();
        QTest::newRow("tracers") << 3 << 20 << false << QStringList();
        QTest::newRow("a pin") << 4 << 0 << true << QStringList();
        QTest::newRow("a pin and tracers") << 3 << 11 << true << QStringList();
        QTest::newRow("a pin and only tracers") << 0 << 11 << true << QStringList();
        QTest::newRow("a plane") << 3 << 5 << false << QStringList{"world.dimensions=2"};
        QTest::newRow("softening") << 3 << 5 << false << QStringList{"softening.length=0.003"};
        QTest::newRow("softening and a pin") << 3 << 5 << true << QStringList{"softening.length=0.003"};
        QTest::newRow("faint relativity")
            << 3 << 5 << false << QStringList{"relativity=true", "constants.c=3e3"};
        QTest::newRow("strong relativity")
            << 3 << 5 << false << QStringList{"relativity=true", "constants.c=400"};
        QTest::newRow("drag") << 3 << 5 << false
                              << QStringList{
                                     R"(forces=[{"type": "gravity"}, {"type": "drag", "rate": 1e-6}])"};
        QTest::newRow("a drive")
            << 3 << 5 << false
            << QStringList{R"x(forces=[{"type": "gravity"}, {"type": "formula", "fx": "1e-6*m*x*sin(t)"}])x"};
    }
    void agreesWithCollocation() {
        QFETCH(const int, count);
        QFETCH(const int, tracers);
        QFETCH(const bool, pinned);
        QFETCH(const QStringList, settings);
        const std::vector bodies =
            planets(count, tracers, settings.contains("world.dimensions=2") ? 0 : 0.05);
        const Scene scene = aboutASun(bodies, settings + mapWith(0.15), pinned);
        const Outcome ours = runUntil(scene, 50),
                      exact = runUntil(aboutASun(bodies, settings + toRounding, pinned), 50);
        QCOMPARE(methodAfter(scene, 300), "wisdom-holman");
        VERIFY_NEAR(largestMiss(ours, exact), 0, 1e-8);
        VERIFY_NEAR(ours.relativeDrift, 0, 1e-10);
        // Under other forces, what pins and tracers take is summed over the kicks.
        VERIFY_NEAR(length(ours.ledger().drift().momentum), 0, settings.isEmpty() ? 1e-14 : 1e-11);
        VERIFY_NEAR(ours.totals.removed, exact.totals.removed, 1e-14);
        VERIFY_NEAR(distance(ours[0].position, exact[0].position), 0, 1e-9);
        VERIFY_NEAR(ours[1].properTime, exact[1].properTime, 1e-9);
    }

    void whatTheCorrectorLeavesIsOfSecondOrder() {
        const std::vector bodies{orbiting(1e-3, 1, 0.05, 0), orbiting(1e-3, 2, 0.05, 2)};
        const Outcome exact = runUntil(aboutASun(bodies, toRounding), 64);
        const auto miss = [&](double dt) {
            return largestMiss(runUntil(aboutASun(bodies, mapWith(dt)), 64), exact);
        };
        VERIFY_NEAR(std::log2(miss(0.125) / miss(0.0625)), 2, 0.1);
    }

    void mercuryTurnsAsEinsteinFound() {
        Scene scene = load("preset:solar-system", mapWith(5 * day) << "relativity=true");
        VERIFY_NEAR(runUntil(scene, 1000 * year).relativeDrift, 0, 2e-11);
        scene.present.particles.keep(std::vector<std::size_t>{0, 1});
        scene.beginHere();
        const auto perihelion = [&](double time) {
            const Outcome end = runUntil(scene, time);
            const Vec3 r = end[1].position - end[0].position, v = end.velocity(1) - end.velocity(0);
            const double mu = worldOf(scene.settings).gravitationalConstant * (end[0].mass + end[1].mass);
            return normalized(cross(v, cross(r, v)) - normalized(r) * mu);
        };
        VERIFY_NEAR(distance(perihelion(2000 * year), perihelion(day)) * 180 * 3600 / pi / 20, 42.98, 0.015);
    }

    void handsOverInCloseEncounters_data() {
        QTest::addColumn<bool>("tracer");
        QTest::newRow("a tracer by itself") << true;
        QTest::newRow("a planet with all the others") << false;
    }
    void handsOverInCloseEncounters() {
        QFETCH(const bool, tracer);
        const std::vector bodies = flyBy(tracer);
        const Scene scene = aboutASun(bodies, mapWith(0.02));
        VERIFY_NEAR(largestMiss(run(scene, 600), runUntil(aboutASun(bodies, toRounding), 12)), 0, 2e-5);
        QCOMPARE(methodAfter(scene, 150), tracer ? "wisdom-holman" : "gauss");
        QCOMPARE(methodAfter(scene, 600), "wisdom-holman");
    }

    void followsCometsThroughTheirPericentres() {
        for (const bool tracer : {true, false}) {
            const std::vector bodies{orbiting(1e-3, 3, 0.05, 1), orbiting(1e-12, 0.01, 0.98, 0, 1, tracer)};
            VERIFY_NEAR(largestMiss(run(aboutASun(bodies, mapWith(0.05)), 400),
                                    runUntil(aboutASun(bodies, toRounding), 20)),
                        0, 1e-7);
        }
    }

    void hasTheSameBitsHoweverItIsRun_data() {
        QTest::addColumn<bool>("tracer");
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("a held tracer") << true << mapWith(0.02);
        QTest::newRow("a hand-over") << false << mapWith(0.02);
        QTest::newRow("relativity") << true
                                    << mapWith(0.02) + QStringList{"relativity=true", "constants.c=1e4"};
        QTest::newRow("the system's forces") << true << (mapWith(0.02) << "softening.length=0.001");
        QTest::newRow("auto") << true << QStringList{"integrator.dt=4", "integrator.tolerance=1e-5"};
    }
    void hasTheSameBitsHoweverItIsRun() {
        QFETCH(const bool, tracer);
        QFETCH(const QStringList, settings);
        const Scene scene = aboutASun(flyBy(tracer), settings);
        const State whole = run(scene, 400).scene.present;
        Simulation single(scene.settings, scene.present, registry());
        for (int step = 0; step < 400; ++step)
            single.advance(1);
        QVERIFY(single.state() == whole);
        const QTemporaryDir folder;
        for (const int cut : {20, 150, 333}) {
            saveScene(folder.filePath("cut.h5"), run(scene, cut).scene);
            QVERIFY(run(load(folder.filePath("cut.h5")), 400 - cut).scene.present == whole);
        }
    }

    void threadsChangeNoBit() {
        const Scene scene = aboutASun(planets(2, 9000), mapWith(0.2));
        const State shared = run(scene, 20).scene.present;
        const auto limit = limitThreads(1);
        QVERIFY(run(scene, 20).scene.present == shared);
    }

    void heedsAStateThatWasChangedBehindItsBack() {
        Scene scene = run(aboutASun(planets(3, 0), mapWith(0.1)), 10).scene;
        scene.present.particles.position[2].set(1, 0.5);
        VERIFY_NEAR(run(scene, 1)[1].position[2], 0.5, 0.02);
    }

    void saysWhatDoesNotSuitIt() {
        VERIFY_REFUSED(run(aboutASun(planets(2, 0), mapWith(0.1) << "forces=[]"), 1), "no gravity");
        VERIFY_REFUSED(run(aboutASun(planets(2, 0), mapWith(0.1) << "world.boundary=periodic"), 1),
                       "not periodic");
        Scene cluster = aboutASun({}, mapWith(0.1));
        addCloud(cluster, 100, 1);
        VERIFY_REFUSED(run(cluster, 1), "ten times the mass");
        VERIFY_REFUSED(run(aboutASun({{.position = {1, 0, 0}}}, mapWith(0.1)), 100), "softening length");
    }

    void autoTakesItForLongStretchesWithinItsTolerance() {
        const std::vector bodies = planets(3, 30);
        const Scene scene = aboutASun(bodies, {"integrator.dt=60", "integrator.tolerance=1e-7"});
        QCOMPARE(methodAfter(scene, 3), "wisdom-holman");
        VERIFY_NEAR(largestMiss(run(scene, 10), runUntil(aboutASun(bodies, toRounding), 600)), 0,
                    1e-7 * 600 / (2 * pi));
        QVERIFY(methodAfter(aboutASun(bodies, {"integrator.dt=0.5"}), 3) != "wisdom-holman");
    }

    void autoLeavesEncountersToOtherMethods() {
        const std::vector bodies = flyBy(true);
        const Outcome ours = run(aboutASun(bodies, {"integrator.dt=12", "integrator.tolerance=1e-8"}), 1);
        VERIFY_NEAR(largestMiss(ours, runUntil(aboutASun(bodies, toRounding), 12)), 0, 1e-8);
    }
};

QTEST_GUILESS_MAIN(WisdomHolmanTest)
#include "wisdom_holman_test.moc"
