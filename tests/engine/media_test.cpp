#include "tests/support/testing.h"

#include <complex>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// 8 J on their way to a slab from x = 1 to 3, which takes 3 J a metre.
Scene beam(const QStringList& overrides = {}, const QString& others = {}) {
    return unitless("{'processes': [{'type': 'slab', 'stopping_power': 3, 'shape': {'type': 'box', "
                    "'position': [2, 0, 0], 'size': [2, 9, 9]}}" +
                        others +
                        "], "
                        "'particles': [{'position': [0, 0], 'velocity': [4, 0], 'charge': 1}]}",
                    overrides);
}

double depositOf(const Outcome& end, std::size_t row = 0) {
    return end[row].added["deposited"];
}

void addSteps() {
    QTest::addColumn<QString>("step");
    for (const char* dt : {"1e-3", "0.25", "0.37", "1000"})
        QTest::newRow(dt) << QString("integrator.dt=") + dt;
}

} // namespace

class MediaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSlabTakesItsEnergyWhateverTheStep_data() { addSteps(); }

    void aSlabTakesItsEnergyWhateverTheStep() {
        QFETCH(const QString, step);
        const Outcome end = runUntil(beam({step}), 2);
        VERIFY_CLOSE(end.totals.kinetic, 2, 1e-11);
        VERIFY_CLOSE(depositOf(end), 6, 1e-11);
        VERIFY_CLOSE(end.ledger().removed["slab"].energy, 6, 1e-11);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-12);
        // It slows evenly from 4 to 2 m/s, which takes 2/3 s.
        VERIFY_CLOSE(end[0].position[0], 3 + 2 * (2 - 0.25 - 2.0 / 3), 1e-3);
        QVERIFY(end.events.empty());
    }

    void aParticleStopsAtItsRange_data() { addSteps(); }

    void aParticleStopsAtItsRange() {
        QFETCH(const QString, step);
        const Outcome end = runUntil(beam({step, "processes.0.stopping_power=5"}), 3);
        QCOMPARE(end.events.size(), 1);
        QCOMPARE(kindOf(end.events[0].type).name, "stop");
        VERIFY_CLOSE(end.events[0].position[0], 1 + 8.0 / 5, 1e-9);
        VERIFY_CLOSE(end.events[0].time, 0.25 + 0.8, 5e-3);
        QCOMPARE(end[0].position, end.events[0].position);
        QCOMPARE(end.ledger().events[eventTypeNamed("stop")], 1);
        VERIFY_NEAR(end.totals.drift, 0, 1e-12);
    }

    void detectorsSeeTheEnergyThatIsLeftThere_data() { addSteps(); }

    void detectorsSeeTheEnergyThatIsLeftThere() {
        QFETCH(const QString, step);
        QString detectors;
        for (const char* x : {"1", "2", "3", "3.5"})
            detectors += QString(", {'type': 'detector', 'name': 'at %1', 'position': [%1, 0]}").arg(x);
        const Outcome end = runUntil(beam({step}, detectors), 2);
        QCOMPARE(end.count(EventType::Hit), 4);
        for (const auto& [place, energy] : {std::pair("at 1", 8), {"at 2", 5}, {"at 3", 2}, {"at 3.5", 2}})
            VERIFY_CLOSE(end.ledger().tallies[place].energy, energy, 1e-10);
    }

    void aWayThatAWallFoldsCountsWhole() {
        // The wall stands in the middle of the slab.
        const Outcome end =
            runUntil(beam({"integrator.dt=2", "world.boundary=reflect", "world.size=[4,9,9]"}), 2);
        QCOMPARE(end.count(EventType::Wall), 1);
        VERIFY_CLOSE(depositOf(end), 6, 1e-11);
    }

    void everyLapOfAPeriodicBoxCounts() {
        const Outcome end =
            runUntil(beam({"integrator.dt=7", "world.boundary=periodic", "world.size=[8,9,9]",
                           "particles.0.velocity=[40,31,-17]", "processes.0.stopping_power=1e-9"},
                          ", {'type': 'detector', 'position': [-1, 0], 'radius': 7}"),
                     14);
        // Its 560 m along x are 70 laps.
        VERIFY_CLOSE(depositOf(end), 1e-9 * 70 * 2 * length({40, 31, -17}) / 40, 1e-6);
        QCOMPARE(end.count(EventType::Hit), 70);
    }

    void overlappingSlabsBothTakeTheirShare() {
        const Outcome end =
            runUntil(beam({"integrator.dt=2"}, ", {'type': 'slab', 'stopping_power': 1, 'shape': {'type': "
                                               "'sphere', 'position': [3, 0, 0], 'radius': 0.5}}"),
                     2);
        VERIFY_CLOSE(depositOf(end), 7, 1e-11);
    }

    void whatStopsInAFieldStopsOnceAndStays() {
        const Outcome end = runUntil(
            beam({"processes.0.stopping_power=10", R"(forces=[{"type":"uniform-field","E":[2,0]}])"}), 3);
        QCOMPARE(end.events.size(), 1);
        // 8 + 2x = 10·(x − 1).
        VERIFY_NEAR(end[0].position[0], 2.25, 1e-4);
        VERIFY_NEAR(end.totals.drift, 0, 1e-3);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-11);
    }

    void aChargeSpiralsToRestInAMagneticField() {
        // It slows at 3 m/s² and turns at 8 rad/s, so it ends at the integral of (1 − 3t)·exp(−8it).
        const std::complex<double> turn(0, -8),
            way = (3.0 * (std::exp(turn / 3.0) - 1.0) / turn - 1.0) / turn;
        for (const char* integrator :
             {R"(integrator={"type":"leapfrog"})", R"(integrator={"type":"adaptive","dt":0.1})"}) {
            const Outcome end = runUntil(beam({integrator, R"(forces=[{"type":"uniform-field","B":[0,0,8]}])",
                                               "particles.0.position=[2,0]", "particles.0.velocity=[1,0]"}),
                                         1);
            VERIFY_CLOSE(depositOf(end), 0.5, 1e-4);
            VERIFY_NEAR(distance(end[0].position, {2 + way.real(), way.imag(), 0}), 0, 1e-3);
        }
    }

    void aMergeAddsUpTheDeposits() {
        Scene scene = beam({}, ", {'type': 'collisions', 'merge': 'always'}");
        scene.present.particles.radius.set(0, 0.1);
        scene.present.particles.add({.position = {-2, 0, 0}, .momentum = {5, 0, 0}, .radius = 0.1});
        const Outcome end = runUntil(scene, 6);
        QCOMPARE(end.count(EventType::Merge), 1);
        VERIFY_CLOSE(depositOf(end), end.ledger().removed["slab"].energy, 1e-12);
        QVERIFY(depositOf(end) > 6);
    }

    void aMisspeltColumnIsAnError() {
        VERIFY_REFUSED(run(beam({}, ", {'type': 'broken-column'}"), 1), "no column “doze”");
    }

    void aBoundaryReflectsAndNeverLeaks() {
        for (const QString shape :
             {"{'type': 'sphere'}", "{'type': 'box', 'size': [1, 2, 1.5], 'rotation': [10, 20, 30]}",
              "{'type': 'cylinder'}"}) {
            const Scene scene =
                unitless("{'integrator': {'dt': 0.7}, 'processes': [{'type': 'mirror', 'shape': " + shape +
                         "}], 'particles': [{'generator': 'gas', 'size': [0.3, 0.3, 0.3], 'count': 50, "
                         "'speed_spread': 1}]}");
            const Outcome end = run(scene, 100);
            double reflections = 0;
            for (std::size_t i = 0; i < 50; ++i) {
                QVERIFY(length(end[i].position) < 1.4);
                reflections += end[i].added["reflections"];
            }
            QVERIFY(reflections > 1000);
            QCOMPARE(reflections, end.count(eventTypeNamed("reflection")));
            VERIFY_CLOSE(end.totals.kinetic, run(scene, 0).totals.kinetic, 1e-12);
        }
    }
};

QTEST_GUILESS_MAIN(MediaTest)
#include "media_test.moc"
