#include "core/base/parallel.h"
#include "core/engine/simulation.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using std::numbers::pi;

Scene cluster(int count, const QStringList& overrides = {}) {
    return unitless(
        QString("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'gravity'}], 'particles': [{'generator': "
                "'plummer', 'count': %1, 'mass': %2, 'scale': 0.59, 'radius': 0}]}")
            .arg(count)
            .arg(1.0 / count),
        overrides);
}

/// Light and heavy charges, whose mean distance is about twelve times that of a right-angled deflection.
Scene plasma(const QStringList& overrides = {}) {
    return unitless(
        "{'integrator': {'dt': 5}, 'world': {'boundary': 'reflect', 'size': [50, 50, 50]}, 'forces': "
        "[{'type': 'coulomb'}], 'particles': [{'generator': 'gas', 'count': 40, 'size': [50, 50, 50], "
        "'charge': 1, 'mass': 1836, 'radius': 0, 'temperature': 0}, {'generator': 'gas', 'count': 40, "
        "'size': "
        "[50, 50, 50], 'charge': -1, 'mass': 1, 'radius': 0, 'temperature': 0, 'speed_spread': 1}]}",
        overrides);
}

struct Binary {
    double first = 0.01, second = 0.01, axis = 1e-5, eccentricity = 0.5;

    double period() const { return 2 * pi * std::sqrt(axis * axis * axis / (first + second)); }

    /// At the apocentre, which lies along x.
    void addTo(Scene& scene, double radius = 0) const {
        const double mass = first + second, apart = axis * (1 + eccentricity);
        const double speed = std::sqrt(mass * (1 - eccentricity) / apart);
        for (const auto& [own, share] : {std::pair(first, second / mass), {second, -first / mass}})
            scene.present.particles.add({.position = {0.3 + apart * share, 0, 0},
                                         .momentum = {0, own * speed * share, 0},
                                         .mass = own,
                                         .radius = radius});
    }
};

struct Elements {
    double axis = 0;
    Vec3 eccentricity, apart;
};

/// Of the last two particles.
Elements elementsOf(const Outcome& end) {
    const std::size_t i = end.particles().size() - 2, j = i + 1;
    const Vec3 r = end[i].position - end[j].position, v = end.velocity(i) - end.velocity(j);
    const double mass = end[i].mass + end[j].mass;
    return {1 / (2 / length(r) - dot(v, v) / mass), cross(v, cross(r, v)) / mass - normalized(r), r};
}

QString methodAfter(const Scene& scene, int steps = 1) {
    Simulation simulation(scene.settings, scene.present, registry());
    simulation.advance(steps);
    return simulation.integratorMethod();
}

double worstMiss(const Outcome& ours, const Outcome& exact) {
    double worst = 0;
    for (std::size_t i = 0; i < ours.particles().size(); ++i)
        worst = std::max(worst, distance(ours[i].position, exact[i].position));
    return worst;
}

} // namespace

class HermiteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void autoChoosesItForCrowdsOfPoints() {
        QCOMPARE(methodAfter(cluster(200)), "hermite");
        QCOMPARE(methodAfter(cluster(200, {"softening.length=1e-4"})), "hermite");
        QCOMPARE(methodAfter(cluster(200, {"processes.0={'type': 'collisions'}"})), "hermite");
        QCOMPARE(methodAfter(plasma()), "hermite");
        QCOMPARE(methodAfter(cluster(200, {"softening.length=0.05"})), "leapfrog");
        QCOMPARE(methodAfter(cluster(200, {"integrator.tolerance=1e-4"})), "leapfrog");
        QVERIFY(methodAfter(cluster(30)) != "hermite");
    }

    void pathsAreThoseOfAnExactMethod_data() {
        QTest::addColumn<QStringList>("overrides");
        QTest::newRow("plain") << QStringList();
        QTest::newRow("softened") << QStringList{"softening.length=0.01", "softening.contact_fraction=0.5",
                                                 "entries.0.radius=0.02"};
        QTest::newRow("charged") << QStringList{"forces.1={'type': 'coulomb'}", "entries.0.charge=0.005"};
        QTest::newRow("a group") << QStringList{"forces.0.group=stars", "entries.0.group=stars"};
        QTest::newRow("in a trap") << QStringList{"forces.1={'type': 'formula', 'potential': 'm*x^2/20'}"};
        QTest::newRow("magnetic") << QStringList{"forces.1={'type': 'uniform-field', 'B': [0, 0, 1]}",
                                                 "entries.0.charge=0.005"};
        QTest::newRow("drag") << QStringList{"forces.1={'type': 'drag', 'rate': 0.3}"};
    }
    void pathsAreThoseOfAnExactMethod() {
        QFETCH(const QStringList, overrides);
        const auto runWith = [&](const QString& method) {
            Scene scene = cluster(70, overrides + QStringList("integrator.type=" + method));
            scene.present.particles.add({.position = {0.2, 0.1, 0}, .mass = 0.02, .fixed = true});
            scene.present.particles.add(
                {.position = {-0.4, 0.3, 0}, .momentum = {0, 0.004, 0}, .mass = 0.01, .tracer = true});
            return runUntil(scene, 0.3);
        };
        const Outcome ours = runWith("hermite"), exact = runWith("adaptive");
        VERIFY_NEAR(worstMiss(ours, exact), 0, 1e-5);
        VERIFY_NEAR(ours.relativeDrift, 0, 1e-6);
        VERIFY_NEAR(length(ours.ledger().drift().momentum), 0, 1e-7);
        VERIFY_NEAR(distance(ours.ledger().totalRemoved().momentum, exact.ledger().totalRemoved().momentum),
                    0, 1e-6);
        VERIFY_NEAR(ours.ledger().totalRemoved().energy, exact.ledger().totalRemoved().energy, 1e-6);
    }

    void aFlatCrowdStaysFlat() {
        const Outcome end = runUntil(plasma({"world.dimensions=2"}), 10);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-6);
        for (std::size_t i = 0; i < end.particles().size(); ++i)
            QCOMPARE(end[i].position[2], 0);
    }

    void aClusterKeepsItsEnergy() {
        for (const int seed : {1, 2, 3})
            VERIFY_NEAR(run(cluster(200, {QString("seed=%1").arg(seed)}), 100).relativeDrift, 0, 1e-6);
    }

    /// A tolerance of 1e-9 keeps all sums in doubles. The offset is far beyond the digits of a float.
    void floatsFollowThePathsOfDoublesAnywhere() {
        for (const QString& place : {QString("[0,0,0]"), QString("[3e4,0,-1e4]")}) {
            const QStringList settings{"integrator.type=hermite", "entries.0.position=" + place};
            const Outcome ours = run(cluster(400, settings), 3),
                          exact = run(cluster(400, settings + QStringList("integrator.tolerance=1e-9")), 3);
            VERIFY_NEAR(worstMiss(ours, exact), 0, 1e-5);
            VERIFY_NEAR(ours.relativeDrift, 0, 1e-7);
        }
    }

    void twoBodiesFollowKeplerThroughAnyPassage() {
        for (const double eccentricity : {0.0, 0.9, 0.999999, 1.0}) {
            const Binary binary{.eccentricity = eccentricity};
            Scene scene =
                unitless("{'integrator': {'type': 'hermite', 'dt': 1e-5}, 'forces': [{'type': 'gravity'}]}");
            binary.addTo(scene);
            const Vec3 start = elementsOf(run(scene, 0)).apart;
            VERIFY_NEAR(distance(elementsOf(runUntil(scene, 1000 * binary.period())).apart, start) /
                            binary.axis,
                        0, 1e-6);
        }
    }

    /// A direct integration would take 10⁸ steps.
    void aHardBinaryAndAPlanetKeepTheirElementsAtNoCost() {
        for (const Binary& binary : {Binary(), Binary{.second = 1e-8}}) {
            Scene scene = cluster(100);
            binary.addTo(scene);
            const Outcome end = runUntil(scene, 1);
            VERIFY_CLOSE(elementsOf(end).axis, binary.axis, 1e-8);
            VERIFY_NEAR(length(elementsOf(end).eccentricity), binary.eccentricity, 1e-4);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-7);
        }
    }

    void theTideTurnsABinaryAsAnExactMethodSays() {
        const Binary binary{.axis = 1e-3};
        const auto runWith = [&](const QString& method) {
            Scene scene =
                unitless("{'integrator': {'dt': 0.5}, 'forces': [{'type': 'gravity'}], 'particles': "
                         "[{'mass': 0.02, 'position': [0.4, 0.1, 0.1], 'velocity': [0.3, -0.3, 0]}]}",
                         {"integrator.type=" + method});
            binary.addTo(scene);
            return elementsOf(runUntil(scene, 0.5)).eccentricity - Vec3{-binary.eccentricity, 0, 0};
        };
        const Vec3 exact = runWith("adaptive");
        QCOMPARE_GT(length(exact), 1e-5);
        VERIFY_NEAR(distance(runWith("hermite"), exact), 0, 0.02 * length(exact));
    }

    /// A softening keeps the second from being regularised, and itself turns it back by 3πε²/(a(1 − e²))² a
    /// lap.
    void aBinaryInAClusterPrecessesAsEinsteinSays() {
        for (const auto& [softening, laps] : {std::pair(0.0, 1e4), {2e-8, 30.0}}) {
            const Binary binary;
            constexpr double c = 4e4;
            const auto turnWith = [&, softening = softening, laps = laps](bool relativity) {
                Scene scene = cluster(100, {QString("relativity=%1").arg(relativity ? "true" : "false"),
                                            QString("constants.c=%1").arg(c),
                                            QString("softening.length=%1").arg(softening)});
                binary.addTo(scene);
                const Vec3 towards = elementsOf(runUntil(scene, laps * binary.period())).eccentricity;
                return std::atan2(-towards[1], -towards[0]);
            };
            VERIFY_CLOSE(turnWith(true) - turnWith(false),
                         laps * 6 * pi * 0.02 / (c * c * binary.axis * 0.75), 0.01);
        }
    }

    void aBinaryInAClusterSpiralsInAsPetersSays() {
        const Binary binary{.eccentricity = 0};
        constexpr double c = 2e4, time = 5;
        Scene scene = cluster(100, {"relativity=true", QString("constants.c=%1").arg(c)});
        binary.addTo(scene);
        const double loss = 12.8 * 0.01 * 0.01 * 0.02 / std::pow(c, 5) / std::pow(binary.axis, 4) * time;
        const Outcome start = run(scene, 0), end = runUntil(scene, time);
        VERIFY_CLOSE(1 - elementsOf(end).axis / elementsOf(start).axis, loss, 0.01);
        VERIFY_CLOSE(end.ledger().totalRemoved().energy, loss * 0.01 * 0.01 / (2 * binary.axis), 0.01);
    }

    void aPlasmaBetweenWallsKeepsItsEnergy() {
        const Outcome end = runUntil(plasma(), 300);
        QCOMPARE_GT(end.count(EventType::Wall), 200);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-6);
        for (std::size_t i = 0; i < end.particles().size(); ++i)
            QCOMPARE_LE(largestComponent(end[i].position), 25);
    }

    void aPeriodicPlasmaKeepsItsEnergyAndItsPaths() {
        const Scene scene = plasma({"world.boundary=periodic"});
        QCOMPARE(methodAfter(scene), "hermite");
        VERIFY_NEAR(runUntil(scene, 500).relativeDrift, 0, 1e-4);
        const Outcome exact = runUntil(plasma({"world.boundary=periodic", "integrator.tolerance=1e-7"}), 5);
        VERIFY_NEAR(worstMiss(runUntil(scene, 5), exact), 0, 1e-3);
    }

    void contactsAreThoseOfAnExactMethod() {
        for (const char* merge : {"always", "never"}) {
            const QStringList solid{QString("processes.0={'type': 'collisions', 'merge': '%1'}").arg(merge),
                                    "entries.0.radius=0.015"};
            const Outcome ours = runUntil(cluster(60, solid + QStringList("integrator.type=hermite")), 2),
                          exact = runUntil(cluster(60, solid + QStringList("integrator.tolerance=1e-9")), 2);
            QCOMPARE_GT(exact.events.size(), 1U);
            QCOMPARE(ours.events.size(), exact.events.size());
            for (std::size_t k = 0; k < exact.events.size(); ++k)
                VERIFY_NEAR(ours.events[k].time, exact.events[k].time, 1e-3);
            VERIFY_NEAR(ours.relativeDrift, 0, 1e-6);
        }
    }

    /// The chords of the first would cross, and those of the second would not.
    void aBinaryMergesOnlyIfItsPericentreSaysSo() {
        for (const double radius : {2.4e-6, 2.6e-6}) {
            Scene scene = cluster(100, {"processes.0={'type': 'collisions', 'merge': 'always'}"});
            Binary().addTo(scene, radius);
            QCOMPARE(runUntil(scene, 1).count(EventType::Merge), radius > 2.5e-6 ? 1 : 0);
        }
    }

    void aLargeCrowdTakesItUpForABinary() {
        Scene scene = cluster(5100, {"integrator.dt=1e-3"});
        Binary{.first = 2e-4, .second = 2e-4}.addTo(scene);
        QCOMPARE(methodAfter(scene), "hermite");
    }

    void sharedStepsFollowASoftBinaryThatIsAlone() {
        const Binary binary{.first = 1e-3, .second = 1e-3, .axis = 0.008};
        Scene scene = cluster(1000, {"integrator.tolerance=1e-4"});
        binary.addTo(scene);
        Scene followed = cluster(1000);
        binary.addTo(followed);
        const Elements ours = elementsOf(runUntil(scene, 0.3)), exact = elementsOf(runUntil(followed, 0.3));
        VERIFY_CLOSE(ours.axis, exact.axis, 2e-3);
        VERIFY_NEAR(distance(ours.eccentricity, exact.eccentricity), 0, 5e-3);
    }

    void restartsAndThreadsChangeNoBit() {
        Scene withBinary = cluster(300, {"integrator.dt=0.02"});
        Binary().addTo(withBinary);
        for (const Scene& scene :
             {withBinary, plasma(), plasma({"world.boundary=periodic"}),
              cluster(100, {"integrator.type=hermite"}),
              cluster(100, {"forces.1={'type': 'formula', 'potential': 'm*x^2/2000'}"})}) {
            const State whole = run(scene, 12).scene.present;
            QVERIFY(run(run(scene, 5).scene, 7).scene.present == whole);
            const auto oneThread = limitThreads(1);
            QVERIFY(run(scene, 12).scene.present == whole);
        }
    }

    void whatItCannotFollowStops() {
        Scene scene = cluster(70, {"integrator.type=hermite", "softening.length=1e-10"});
        Binary{.axis = 1e-9}.addTo(scene);
        VERIFY_REFUSED(run(scene, 1), "would never end");
    }

    void itGivesWayToAHeatBath() {
        const QString bath = "processes.0={'type': 'thermostat', 'kT': 1, 'rate': 100}";
        QCOMPARE(methodAfter(cluster(70, {"integrator.type=hermite", bath})), "leapfrog");
    }
};

QTEST_GUILESS_MAIN(HermiteTest)
#include "hermite_test.moc"
