#include "core/base/parallel.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double pi = std::numbers::pi, e = si::elementaryCharge, u = si::atomicMass;
constexpr double kT = 300 * si::boltzmannConstant;
/// 1/nσ at 10 Pa and 3e-19 m².
constexpr double freePath = kT / (10 * 3e-19);

Outcome fired(const QString& keys, const QStringList& overrides = {}) {
    return runUntil(sceneFrom("{'world': {'dimensions': 3}, 'integrator': {'dt': 1e-9}, 'processes': "
                              "[{'type': 'gun', 'rate': 1e9, " +
                                  keys + "}]}",
                              overrides),
                    1e-9);
}

/// Ions of 40 u, at rest in a gas of 4 u at 10 Pa and 300 K.
Scene inGas(std::size_t count, const QString& forces = {}, const QStringList& overrides = {}) {
    Scene scene = sceneFrom("{'world': {'dimensions': 3}, 'integrator': {'dt': 1e-5}, 'forces': [" + forces +
                                "], 'processes': [{'type': 'buffer-gas', 'pressure': '0.1 mbar', 'mass': '4 "
                                "u', 'cross_section': '30 Å^2'}]}",
                            overrides);
    for (std::size_t i = 0; i < count; ++i)
        scene.present.particles.append({.id = scene.present.particles.nextId, .mass = 40 * u, .charge = e});
    scene.start = scene.present;
    return scene;
}

double meanOf(const Outcome& end, const std::function<double(const Particle&)>& quantity) {
    double sum = 0;
    for (std::size_t i = 0; i < end.particles().size(); ++i)
        sum += quantity(end[i]);
    return sum / static_cast<double>(end.particles().size());
}

double collisionsOf(const Particle& ion) {
    return ion.added["gas_collisions"];
}

/// Mason and Schamp's K = 3q/16nσ · √(2π/μkT).
double mobility() {
    return 3 * e * freePath / 16 * std::sqrt(2 * pi / (40.0 / 11 * u * kT));
}

const QString paulTrap = "{'type': 'formula', 'Ex': '2.5e6*x*cos(6.283e6*t)', 'Ey': "
                         "'2.5e6*y*cos(6.283e6*t)', 'Ez': '-5e6*z*cos(6.283e6*t)'}";

} // namespace

class BeamsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aVoltageGivesTheRelativisticSpeed() {
        // An electron microscope's 300 kV give 0.7765 c.
        for (const char* voltage : {"'300 kV'", "-3e5"}) {
            const Outcome end = fired(QString("'species': 'electron', 'voltage': ") + voltage);
            VERIFY_NEAR(end.velocity(0)[0] / si::lightSpeed, 0.7765, 5e-5);
            VERIFY_CLOSE(end.totals.kinetic, 0.3 * mev, 1e-13);
        }
    }

    void withAnEnergyTheMomentumOnlyAims() {
        const Outcome end =
            fired("'mass': '4 u', 'charge': '2 e', 'momentum': [0, 3, 4], 'energy': '5 eV', 'voltage': 10");
        VERIFY_CLOSE(end.totals.kinetic, 25 * e, 1e-13);
        VERIFY_NEAR(distance(normalized(end[0].momentum), {0, 0.6, 0.8}), 0, 1e-15);
        VERIFY_CLOSE(fired("'species': 'photon', 'energy': '2 MeV'")[0].momentum[0], 2 * mevOverC, 1e-13);
    }

    void aBeamHasItsEmittance() {
        for (const std::size_t dimensions : {2U, 3U}) {
            const Outcome end =
                fired("'species': 'electron', 'energy': '10 keV', 'width': '2 mm', 'emittance': '20 um'",
                      {"processes.0.rate=2e13", QString("world.dimensions=%1").arg(dimensions)});
            VERIFY_CLOSE(end.totals.kinetic, 20'000 * 0.01 * mev, 1e-10);

            for (std::size_t axis = 1; axis < dimensions; ++axis) {
                const auto moment = [&](int power) {
                    return meanOf(end, [&](const Particle& shot) {
                        const double slope = shot.momentum[axis] / shot.momentum[0];
                        const double atMuzzle = shot.position[axis] - slope * shot.position[0];
                        return std::pow(atMuzzle, power) * std::pow(slope, 2 - power);
                    });
                };
                VERIFY_CLOSE(std::sqrt(moment(2) * moment(0) - moment(1) * moment(1)), 20e-6, 0.02);
            }
        }
    }

    void whatCannotWorkSaysWhy() {
        VERIFY_REFUSED(fired("'species': 'neutron', 'voltage': 5"), "no charge");
        VERIFY_REFUSED(fired("'species': 'electron', 'energy': -1"), "energy");
        VERIFY_REFUSED(fired("'species': 'electron', 'emittance': 1e-6"), "width");
        VERIFY_REFUSED(run(inGas(1, {}, {R"(processes.0.regions=[{"size": [1, 1, 0]}])"}), 1), "sheet");
        VERIFY_REFUSED(run(inGas(1, {}, {"processes.0.pressure=1e30"}), 1), "never end");
    }

    void ionsAtRestComeToTheTemperatureOfTheGas() {
        for (const int dimensions : {2, 3}) {
            const Outcome warm =
                runUntil(inGas(3000, {}, {QString("world.dimensions=%1").arg(dimensions)}), 5e-5);
            const Outcome end = runUntil(warm.scene, 7e-5);
            VERIFY_CLOSE(end.totals.kinetic / 3000, dimensions * kT / 2, 0.06);
            VERIFY_CLOSE(end.ledger().removed["buffer-gas"].energy, -end.totals.kinetic, 1e-11);
            // nσ times the mean relative speed.
            const double speed = std::sqrt((dimensions == 3 ? 8 / pi : pi / 2) * kT / (40.0 / 11 * u));
            VERIFY_CLOSE(meanOf(end, collisionsOf) - meanOf(warm, collisionsOf), 2e-5 * speed / freePath,
                         0.015);
        }
    }

    void aFastBeamDiesOutByItsFreePathInARegion() {
        Scene scene =
            inGas(0, {}, {R"(processes.0.regions=[{"size": [0.002, 1, 1]}, {"size": [0.001, 1, 1]}])"});
        for (int i = 0; i < 10'000; ++i)
            scene.present.particles.append({.id = scene.present.particles.nextId,
                                            .position = {-0.01, 0, 0},
                                            .momentum = {40 * u * 1e5, 0, 0},
                                            .mass = 40 * u});
        const Outcome end = run(scene, 1);
        VERIFY_SHARE(std::ranges::count(end.particles().column("gas_collisions").read(), 0), 10'000,
                     std::exp(-0.002 / freePath));
    }

    void ionsDriftWithTheMobilityOfMasonAndSchamp_data() {
        QTest::addColumn<double>("field");
        QTest::newRow("along E") << 0.0;
        QTest::newRow("across B") << 0.05;
    }

    void ionsDriftWithTheMobilityOfMasonAndSchamp() {
        QFETCH(const double, field);
        constexpr double time = 3e-3;
        const Outcome end =
            runUntil(inGas(field == 0 ? 100 : 15,
                           QString("{'type': 'uniform-field', 'E': [12, 0, 0], 'B': [0, 0, %1]}").arg(field),
                           {"integrator.dt=1e-3"}),
                     time);
        // v = K(E + v × B). They diffuse by √(2Dt), with Einstein's D = KkT/q.
        const double hall = mobility() * field, way = mobility() * 12 * time / (1 + hall * hall);
        const double noise =
            std::sqrt(2 * mobility() * kT / e * time / static_cast<double>(end.particles().size()));
        VERIFY_NEAR(meanOf(end, [](const Particle& ion) { return ion.position[0]; }), way, 3 * noise);
        VERIFY_NEAR(meanOf(end, [](const Particle& ion) { return ion.position[1]; }), -hall * way, 3 * noise);
        VERIFY_NEAR(end.ledger().drift().energy / end.ledger().removed["buffer-gas"].energy, 0, 1e-4);
    }

    void aWellIsFilledAsBoltzmannSays() {
        // From rest at the bottom, where nothing tells the integrator of the well.
        const Outcome end =
            runUntil(inGas(1000, "{'type': 'formula', 'Ex': '-1e6*x', 'Ey': '-1e6*y', 'Ez': '-1e6*z'}",
                           {"integrator.dt=1"}),
                     8e-5);
        VERIFY_CLOSE(meanOf(end, [](const Particle& ion) { return squaredLength(ion.position); }),
                     3 * kT / (1e6 * e), 0.08);
        VERIFY_CLOSE(end.totals.kinetic / 1000, 1.5 * kT, 0.08);
    }

    void theStepDoesNotChangeThePath_data() {
        QTest::addColumn<QString>("forces");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("free") << "" << 1e-9;
        QTest::newRow("E") << "{'type': 'uniform-field', 'E': [100, 0, 0]}" << 1e-9;
        QTest::newRow("E and B") << "{'type': 'uniform-field', 'E': [100, 0, 0], 'B': [0, 0, 1]}" << 1e-4;
        QTest::newRow("Paul trap") << paulTrap << 1e-4;
    }

    void theStepDoesNotChangeThePath() {
        QFETCH(const QString, forces);
        QFETCH(const double, tolerance);
        const Outcome fine = runUntil(inGas(5, forces, {"integrator.dt=1e-9"}), 1e-5);
        const Outcome coarse = runUntil(inGas(5, forces, {"integrator.dt=1"}), 1e-5);
        QVERIFY(meanOf(fine, collisionsOf) > 5);
        for (std::size_t i = 0; i < 5; ++i) {
            QCOMPARE(collisionsOf(coarse[i]), collisionsOf(fine[i]));
            VERIFY_NEAR(distance(coarse[i].momentum, fine[i].momentum) / std::sqrt(3 * kT * 40 * u), 0,
                        tolerance);
        }
    }

    void threadsAndRestartsChangeNoBit() {
        const Scene scene = inGas(40, paulTrap, {"integrator.dt=2e-6"});
        const Outcome whole = run(scene, 4);
        const auto one = limitThreads(1);
        const QTemporaryDir folder;
        saveScene(folder.filePath("half.h5"), run(scene, 2).scene);
        QVERIFY(run(load(folder.filePath("half.h5")), 2).particles() == whole.particles());
    }
};

QTEST_GUILESS_MAIN(BeamsTest)
#include "beams_test.moc"
