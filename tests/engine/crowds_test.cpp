#include "core/engine/simulation.h"
#include "tests/support/cluster.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double pi = std::numbers::pi;

/// Heavy charges on a lattice that is so wide that they hardly move, in a box that is wider still.
Scene sparseCharges(int count, double spacing) {
    return unitless(QString("{'integrator': {'dt': 1e3}, 'world': {'boundary': 'reflect', 'size': [1e9, 1e9, "
                            "1e9]}, 'forces': [{'type': 'coulomb'}], 'particles': [{'generator': 'lattice', "
                            "'count': %1, 'spacing': %2, 'charge': 1, 'mass': 1e12}]}")
                        .arg(count)
                        .arg(spacing));
}

/// Spheres of diameter 1 with a well of depth 1 out to 1.5.
Scene squareWell(int count, double side, const QStringList& overrides = {}) {
    return unitless(
        QString("{'integrator': {'dt': 0.1}, 'world': {'boundary': 'periodic', 'size': [%2, %2, %2]}, "
                "'forces': [{'type': 'pair-formula', 'potential': 'r < 1 ? 1e9 : r < 1.5 ? -1 : 0', "
                "'cutoff': 1.5}], 'particles': [{'generator': 'lattice', 'count': %1, 'spacing': "
                "%3, 'speed_spread': 1.2, 'radius': 0}]}")
            .arg(count)
            .arg(side)
            .arg(side / std::round(std::cbrt(count))),
        overrides);
}

Simulation start(const Scene& scene) {
    return {scene.settings, scene.present, registry()};
}

double closestDistance(const Outcome& end, const Vec3& period) {
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < end.particles().size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            least = std::min(least, length(wrapped(end[i].position - end[j].position, period)));
    return least;
}

} // namespace

class CrowdsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFastFlyByIsDeflectedAsRutherfordSays_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("mass");
        QTest::addColumn<bool>("tracer");
        QTest::newRow("light") << 125 << 1.0 << false;
        QTest::newRow("tracer") << 125 << 1.0 << true;
        QTest::newRow("like the rest") << 125 << 1e12 << false;
        QTest::newRow("above 3,000") << 3375 << 1.0 << false;
    }
    void aFastFlyByIsDeflectedAsRutherfordSays() {
        QFETCH(const int, count);
        QFETCH(const double, mass);
        QFETCH(const bool, tracer);
        Scene scene = sparseCharges(count, 1e7);
        const double speed = 30 / std::sqrt(mass), reduced = mass / (1 + mass / 1e12);
        scene.present.particles.add({.position = {-300, 1, 0},
                                     .momentum = {mass * speed, 0, 0},
                                     .mass = mass,
                                     .charge = 1,
                                     .tracer = tracer});
        scene.settings.integrator.values.set("dt", 600 / speed);
        const double angle = 2 * std::atan(1 / (reduced * speed * speed));
        VERIFY_CLOSE(run(scene, 1)[static_cast<std::size_t>(count)].momentum[1],
                     reduced * speed * std::sin(angle), 1e-3);
    }

    void aBeamParticleFeelsEachChargeOfACrystal() {
        Scene scene = sparseCharges(125, 1);
        Vec3 impulse;
        for (std::size_t i = 0; i < 125; ++i) {
            const Vec3 at = scene.present.particles[i].position, across{0, 0.2 - at[1], 0.1 - at[2]};
            impulse += across * (2 / (1e4 * squaredLength(across)));
        }
        scene.present.particles.add({.position = {-1e3, 0.2, 0.1}, .momentum = {1e4, 0, 0}, .charge = 1});
        const Vec3 momentum = runUntil(scene, 0.2)[125].momentum;
        VERIFY_CLOSE(momentum[1], impulse[1], 1e-3);
        VERIFY_CLOSE(momentum[2], impulse[2], 1e-3);
    }

    void anElectronAmongIonsKeepsItsOrbit() {
        Scene scene = sparseCharges(125, 1e4);
        scene.present.particles.add(
            {.position = {1.5, 0, 0}, .momentum = {0, std::sqrt(1.0 / 3), 0}, .charge = -1});
        VERIFY_NEAR(distance(runUntil(scene, 6 * pi)[125].position, {1.5, 0, 0}), 0, 1e-3);
    }

    void aTightPairInAClusterKeepsItsPeriod_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("first");
        QTest::addColumn<double>("second");
        QTest::newRow("moon") << 200 << 1.0 << 1e-6;
        QTest::newRow("light binary") << 200 << 1e-3 << 1e-3;
        QTest::newRow("binary like the rest") << 200 << 1.0 << 1.0;
        QTest::newRow("above 3,000") << 3100 << 1.0 << 1.0;
    }
    void aTightPairInAClusterKeepsItsPeriod() {
        QFETCH(const int, count);
        QFETCH(const double, first);
        QFETCH(const double, second);
        Scene scene = cluster(count, {"world.boundary=absorb", "world.size=[1e3,1e3,1e3]"});
        const double rate = 1000, mass = (first + second) / count, apart = std::cbrt(mass / (rate * rate));
        for (const auto& [own, share] : {std::pair(first, second), {second, -first}})
            scene.present.particles.add(
                {.position = {1 + apart * share / (first + second), 0, 0},
                 .momentum = Vec3{0, rate * apart * share / (first + second), 0.6} * (own / count),
                 .mass = own / count});
        const Outcome end = runUntil(scene, 2 * pi / rate);
        const std::size_t last = end.particles().size() - 1;
        VERIFY_NEAR(distance(end[last - 1].position - end[last].position, {apart, 0, 0}) / apart, 0,
                    first == 1 && second == 1 ? 5e-3 : 5e-4);
    }

    void aLightOneInATrapKeepsItsPhase() {
        Scene scene =
            unitless("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'formula', 'potential': 'r^2/2'}, "
                     "{'type': 'pair-formula', 'potential': '1e-12*exp(-r^2)', 'cutoff': 3}], 'particles': "
                     "[{'generator': 'lattice', 'count': 216, 'spacing': 4}]}");
        scene.present.particles.add({.position = {0.01, 0, 0}, .momentum = {0, 1e-4, 0}, .mass = 1e-4});
        VERIFY_NEAR(
            distance(runUntil(scene, 0.2)[216].position, {0.01 * std::cos(20), 0.01 * std::sin(20), 0}), 0,
            1e-4);
    }

    void twoBunchesDoNotJumpThroughEachOther() {
        const QString json =
            "{'integrator': {'dt': 1}, 'softening': {'length': 0.5}, 'forces': [{'type': 'coulomb'}], "
            "'particles': "
            "[{'generator': 'lattice', 'count': 125, 'spacing': 0.2, 'charge': 0.01, 'position': [-130, 1], "
            "'velocity': [300, 0]}, {'generator': 'lattice', 'count': 125, 'spacing': 0.2, 'charge': 0.01, "
            "'position': [130, -1], 'velocity': [-300, 0]}]}";
        const Scene scene = unitless(json);
        double impulse = 0;
        for (std::size_t j = 125; j < 250; ++j) {
            const Vec3 apart = scene.present.particles[0].position - scene.present.particles[j].position;
            impulse += 2e-4 * apart[1] / (600 * (apart[1] * apart[1] + apart[2] * apart[2] + 0.25));
        }
        const double alone = run(unitless(json, {"entries.1.charge=0"}), 1)[0].momentum[1];
        VERIFY_CLOSE(run(scene, 1)[0].momentum[1] - alone, impulse, 0.01);
    }

    void aThinHotGasIsNotHeatedByItsSteps() {
        const Scene scene = unitless(
            "{'integrator': {'dt': 1}, 'world': {'boundary': 'reflect', 'size': [5, 5, 5]}, 'forces': "
            "[{'type': "
            "'coulomb'}], 'particles': [{'generator': 'lattice', 'count': 125, 'spacing': 1, 'charge': 0.03, "
            "'radius': 0, 'speed_spread': 1}]}");
        VERIFY_NEAR(run(scene, 20).relativeDrift, 0, 1e-4);
    }

    void aCalmCrowdTakesPlainLeapsWithinTheTolerance() {
        const Scene scene = cluster(100, {"integrator.dt=1e-5"});
        Simulation simulation = start(scene);
        simulation.advance(1);
        QCOMPARE(simulation.integratorMethod(), "leapfrog");
        simulation.advance(199);
        const Outcome exact = runUntil(cluster(100, {"integrator.type=adaptive"}), 2e-3);
        for (std::size_t i = 0; i < 100; ++i)
            VERIFY_NEAR(distance(simulation.particles()[i].momentum, exact[i].momentum), 0,
                        1e-6 * distance(exact[i].momentum, scene.present.particles[i].momentum));
    }

    void aSquareWellFluidKeepsItsEnergyAndItsCores_data() {
        QTest::addColumn<QStringList>("overrides");
        QTest::addColumn<double>("drift");
        QTest::newRow("auto") << QStringList() << 1e-12;
        QTest::newRow("no cutoff") << QStringList{"forces.0.cutoff=0"} << 1e-12;
        QTest::newRow("walls") << QStringList{"world.boundary=reflect"} << 1e-12;
        QTest::newRow("leapfrog") << QStringList{"integrator.type=leapfrog"} << 1e-12;
        QTest::newRow("rk4") << QStringList{"integrator.type=rk4", "integrator.dt=0.3"} << 1e-12;
        QTest::newRow("bath") << QStringList{"processes.0={'type': 'thermostat', 'kT': 2, 'rate': 3}",
                                             "world.boundary=reflect"}
                              << 1e-12;
        QTest::newRow("core within a soft one")
            << QStringList{"forces.0.potential=r < 1 ? 1e9 : 4/r^6"} << 1e-4;
        QTest::newRow("weight") << QStringList{"forces.1={'type': 'formula', 'potential': 'm*y'}",
                                               "world.boundary=reflect"}
                                << 1e-4;
    }
    void aSquareWellFluidKeepsItsEnergyAndItsCores() {
        QFETCH(const QStringList, overrides);
        QFETCH(const double, drift);
        const Scene scene = squareWell(343, 9, overrides);
        const Outcome end = runUntil(scene, 1);
        const bool walled = overrides.contains("world.boundary=reflect");
        VERIFY_NEAR(end.relativeDrift, 0, drift);
        QCOMPARE_GE(closestDistance(end, walled ? Vec3{} : Vec3{9, 9, 9}), 1);
        QCOMPARE(end.count(EventType::Wall) > 0, walled);
    }

    void aSquareWellCrowdFollowsThePathsOfExactEvents() {
        const Outcome ours = runUntil(squareWell(125, 5.5), 0.04),
                      exact = runUntil(squareWell(125, 5.5, {"integrator.tolerance=1e-9"}), 0.04);
        for (std::size_t i = 0; i < 125; ++i)
            VERIFY_NEAR(distance(ours[i].momentum, exact[i].momentum), 0, 1e-6);
    }

    void tracersAndPinsInASquareWellCrowdKeepTheLedger() {
        Scene scene = squareWell(343, 9, {"forces.0.potential=r < 1.5 ? -0.1 : 0"});
        scene.present.particles.add({.position = {0.3, 0.4, 0.5}, .fixed = true});
        scene.present.particles.add({.position = {2.3, 0.4, 0.5}, .momentum = {2, 0, 0}, .tracer = true});
        const Outcome end = runUntil(scene, 1);
        QVERIFY(end[344].momentum[1] != 0);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
    }

    void aThinSquareWellGasInABathHasBoltzmannsEnergy() {
        for (const double rate : {1, 20}) {
            Simulation simulation = start(
                squareWell(512, 40,
                           {QString("processes.0={'type': 'thermostat', 'kT': 2, 'rate': %1}").arg(rate),
                            "integrator.dt=1"}));
            simulation.advance(rate == 1 ? 20 : 150);
            double energy = 0;
            constexpr int samples = 100;
            for (int k = 0; k < samples; ++k) {
                simulation.advance(1);
                energy += simulation.totals().potential / samples;
            }
            // The pairs within the well, to first order in the density.
            const double pairs =
                512 * 511 / 2.0 * (4 * pi / 3) * (std::pow(1.5, 3) - 1) * std::exp(0.5) / std::pow(40, 3);
            VERIFY_CLOSE(energy, -pairs, 0.1);
        }
    }

    void whatCannotGoOnInACrowdStops() {
        VERIFY_REFUSED(run(squareWell(343, 7), 1), "never stops bouncing");
        VERIFY_REFUSED(run(squareWell(343, 9, {"forces.0.potential=floor(3/r)"}), 1), "too many distances");
        VERIFY_REFUSED(run(squareWell(343, 9, {"processes.0={'type': 'collisions'}"}), 1), "hard core");
        VERIFY_REFUSED(run(squareWell(8, 2.6), 1), "more than half of the periodic box");
        Scene caged = squareWell(216, 7.5);
        caged.present.particles.add({.mass = 1, .tracer = true});
        VERIFY_REFUSED(run(caged, 100), "a tracer cannot push them back");
    }

    void restartsAndThreadsChangeNoBit() {
        Scene moon =
            cluster(100, {"softening.length=1e-3", "integrator.tolerance=1e-4", "integrator.dt=1e-3"});
        moon.present.particles.add({.position = {0.1, 0, 0}, .mass = 1e-9});
        for (const Scene& scene : {cluster(100, {"integrator.dt=1e-5"}), cluster(100, {"integrator.dt=1e-3"}),
                                   cluster(100, {"integrator.dt=1e-4", "softening.length=0.05"}), moon,
                                   squareWell(343, 9, {"integrator.dt=0.005", "world.boundary=reflect"})}) {
            const State whole = run(scene, 40).scene.present;
            QVERIFY(run(run(scene, 7).scene, 33).scene.present == whole);
            const auto oneThread = limitThreads(1);
            QVERIFY(run(scene, 40).scene.present == whole);
        }
    }
};

QTEST_GUILESS_MAIN(CrowdsTest)
#include "crowds_test.moc"
