#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

const QString merging = "'processes': [{'type': 'collisions', 'merge': 'always'}]",
              bouncing = "'processes': [{'type': 'collisions'}]";

double sumOf(const Column<double>& column, double power = 1) {
    return std::accumulate(column.read().begin(), column.read().end(), 0.0,
                           [power](double sum, double value) { return sum + std::pow(value, power); });
}

/// The least distance of two, as a share of the sum of their radii.
double closestPair(const Scene& scene) {
    const Particles& all = scene.present.particles;
    const Vec3 period = worldOf(scene.settings).period();
    const ConstVectors position = read(all.position);
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < all.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            least = std::min(least, length(separation(vectorAt(position, i), vectorAt(position, j), period)) /
                                        (all.radius[i] + all.radius[j]));
    return least;
}

Vec3 centreOfMassOf(const Particles& particles) {
    Vec3 sum;
    for (std::size_t i = 0; i < particles.size(); ++i)
        sum += vectorAt(particles.position, i) * particles.mass[i];
    return sum / sumOf(particles.mass);
}

} // namespace

/// The counts are such that a time of N² would not end.
class ClumpsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClumpMergesIntoOne_data() {
        QTest::addColumn<QString>("json");
        QTest::newRow("at one point") << "'particles': [{'count': 30000, 'radius': 1, 'velocity': [1, 0]}]";
        QTest::newRow("a line")
            << "'particles': [{'generator': 'line', 'count': 30000, 'radius': 0.1, 'speed_spread': 1}]";
        QTest::newRow("dust in a giant")
            << "'particles': [{'radius': 30}, {'generator': 'gas', 'count': 29999, 'radius': 1e-3}]";
        QTest::newRow("across a periodic face")
            << "'world': {'boundary': 'periodic'}, 'particles': [{'count': 15000, 'radius': 0.1, "
               "'position': [4.95, 0]}, {'count': 15000, 'radius': 0.1, 'position': [-4.95, 0]}]";
        QTest::newRow("under a force")
            << "'integrator': {'type': 'leapfrog'}, 'forces': [{'type': 'formula', 'potential': 'x'}], "
               "'particles': [{'generator': 'ring', 'count': 30000, 'radius': 0.3, 'speed_spread': 1}]";
    }
    void aClumpMergesIntoOne() {
        QFETCH(const QString, json);
        const Scene scene = unitless("{" + merging + ", " + json + "}", {"integrator.dt=1e-3"});
        const Outcome end = run(scene, 1);
        QCOMPARE(end.particles().size(), 1);
        QCOMPARE(end.count(EventType::Merge), 29999);
        QCOMPARE(end[0].mass, 30000);
        VERIFY_CLOSE(sumOf(end.particles().radius, 3), sumOf(scene.present.particles.radius, 3), 1e-9);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-7);
    }

    void onlyWhatHangsTogetherMerges() {
        const Outcome end =
            run(unitless("{" + merging +
                         ", 'particles': [{'count': 700, 'radius': 0.1}, {'count': 300, "
                         "'radius': 0.1, 'position': [5, 0]}, {'radius': 0.1, 'position': [0, 5]}]}"),
                1);
        QCOMPARE(end.particles().size(), 3);
        QCOMPARE(end[0].mass, 1);
        QCOMPARE(end[1].mass, 700);
        QCOMPARE(end[2].mass, 300);
    }

    void oneOppositeChargeGathersAll() {
        const Outcome end = run(
            unitless("{'processes': [{'type': 'collisions', 'merge': 'opposite'}], 'particles': [{'count': "
                     "20000, 'radius': 1, 'charge': 1}, {'radius': 1, 'charge': -1}]}"),
            1);
        QCOMPARE(end.particles().size(), 1);
        QCOMPARE(end[0].charge, 19999);
    }

    void aHeapIsSpread_data() {
        QTest::addColumn<QString>("json");
        QTest::newRow("at one point") << "'particles': [{'count': 3000, 'radius': 0.1}]";
        QTest::newRow("flat") << "'world': {'dimensions': 2}, 'particles': [{'count': 3000, 'radius': 0.1}]";
        QTest::newRow("hot and unequal")
            << "'particles': [{'generator': 'plummer', 'count': 2000, 'radius': 0.3, 'mass_spread': 1, "
               "'speed_spread': 1}, {'count': 5, 'radius': 3, 'mass': 50}]";
    }
    void aHeapIsSpread() {
        QFETCH(const QString, json);
        const Scene scene = unitless("{" + bouncing + ", " + json + "}", {"integrator.dt=1e-9"});
        const Outcome end = run(scene, 2);
        QVERIFY(closestPair(end.scene) > 0.999);
        VERIFY_NEAR(distance(centreOfMassOf(end.particles()), centreOfMassOf(scene.present.particles)), 0,
                    1e-6);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
    }

    void aHeapStaysInItsBox() {
        for (const QString boundary : {"reflect", "periodic"}) {
            const QString json = "{" + bouncing + ", 'world': {'boundary': '" + boundary +
                                 "'}, 'particles': [{'count': 1000, 'radius': %1, 'position': [4, 4, 4]}]}";
            const Outcome end = run(unitless(json.arg(0.2)), 1);
            QVERIFY(closestPair(end.scene) > 0.999);
            QVERIFY(std::ranges::max(end.particles().position[0].read()) <= 5);
            VERIFY_REFUSED(run(unitless(json.arg(0.9)), 1), "no longer fit");
        }
    }

    void aClumpAnnihilatesInPairs() {
        const Scene scene = sceneFrom(
            "{'integrator': {'dt': 1e-13}, 'processes': [{'type': 'reactions'}], 'particles': [{'count': "
            "20000, 'species': 'e-', 'radius': 1}, {'count': 15000, 'species': 'e+', 'radius': 1}]}");
        const Outcome end = run(scene, 1);
        QCOMPARE(end.count(EventType::Annihilation), 15000);
        QCOMPARE(std::ranges::count(end.particles().species.read(), pdg::photon), 30000);
        QCOMPARE(std::ranges::count(end.particles().species.read(), pdg::electron), 5000);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
    }

    void theShotsOfADenseGunStillHitStrangers() {
        const Outcome end =
            run(unitless("{'integrator': {'dt': 1}, 'processes': [{'type': 'gun', 'momentum': [1, 0], "
                         "'rate': 20000, 'radius': 0.1, 'until': 2}, {'type': 'collisions'}], "
                         "'particles': [{'position': [2.2, 0], 'radius': 0.1, 'fixed': true}]}"),
                5);
        QCOMPARE(end.count(EventType::Bounce), 40000);
        QCOMPARE(std::ranges::count(end.particles().momentum[0].read(), -1), 40000);
    }

    /// In short steps a target has too few neighbours to need a list of the nearest.
    void aTargetInADenseBeamMeetsTheSameShotsInAnyStep() {
        for (const QString merge : {"never", "always"}) {
            const QString json =
                "{'processes': [{'type': 'gun', 'momentum': [1, 0], 'rate': 3000, 'radius': 1e-4, 'width': "
                "1, "
                "'until': 1}, {'type': 'collisions', 'merge': '%1'}], 'integrator': {'type': 'leapfrog', "
                "'dt': %2}, "
                "'particles': [{'position': [1, 0], 'radius': 0.3, 'mass': 3e4}, {'position': [1.2, 0.62], "
                "'radius': 0.3, 'mass': 1e5, 'velocity': [0, 0.01]}]}";
            const Outcome coarse = run(unitless(json.arg(merge).arg(2)), 1),
                          fine = run(unitless(json.arg(merge).arg(0.01)), 200);
            QVERIFY(coarse.events.size() > 4000);
            QCOMPARE(coarse.events.size(), fine.events.size());
            VERIFY_CLOSE(coarse.totals.kinetic, fine.totals.kinetic, 1e-9);
        }
    }

    void shotsPartWhenNoSisterOverlaps() {
        const Outcome end =
            run(unitless("{'integrator': {'dt': 1}, 'processes': [{'type': 'gun', 'momentum': [1, 0], "
                         "'rate': 400, 'radius': 0.02, 'width': 1, 'until': 1}, {'type': 'collisions'}]}"),
                2);
        const Particles& shots = end.particles();
        for (std::size_t i = 0; i < shots.size(); ++i) {
            bool overlaps = false;
            for (std::size_t j = 0; j < shots.size(); ++j)
                overlaps |=
                    j != i && distance(vectorAt(shots.position, i), vectorAt(shots.position, j)) <= 0.04;
            QCOMPARE(shots.brood[i] != 0, overlaps);
        }
    }

    void threadsChangeNoBit() {
        for (const QString& processes : {merging, bouncing}) {
            const Scene scene = unitless(
                "{" + processes + ", 'particles': [{'generator': 'plummer', 'count': 6000, 'radius': 0.1}]}");
            const State shared = run(scene, 2).scene.present;
            const auto alone = limitThreads(1);
            QVERIFY(run(scene, 2).scene.present == shared);
        }
    }
};

QTEST_GUILESS_MAIN(ClumpsTest)
#include "clumps_test.moc"
