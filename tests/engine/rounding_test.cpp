#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double turn = 2 * std::numbers::pi;

/// Two halves of a unit mass on a circle, a unit apart, which turn at a radian a second.
Scene binary(double place, double drift = 0, double dt = 0.01) {
    Scene scene = unitless("{'forces': [{'type': 'gravity'}]}", {QString("integrator.dt=%1").arg(dt)});
    for (const double side : {0.0, 1.0})
        scene.present.particles.add(
            {.position = {place + side, 0, 0}, .momentum = {drift / 2, (side - 0.5) / 2, 0}, .mass = 0.5});
    scene.start = scene.present;
    return scene;
}

double missAfterTenOrbits(const Scene& scene) {
    const Outcome end = runUntil(scene, 10 * turn);
    return distance(end[1].position - end[0].position, {1, 0, 0});
}

/// x = 1 − cos 100t, from when the clock shows `start`.
double drivenFrom(double start) {
    Scene scene =
        unitless(QString("{'integrator': {'dt': 0.25}, 'time': %1, 'forces': [{'type': 'formula', 'fx': "
                         "'1e4 * cos(100 * (t - %1))'}], 'particles': [{}]}")
                     .arg(start, 0, 'f', 0));
    return runUntil(scene, start + 1)[0].position[0];
}

Scene keplerFormulaAt(double place) {
    return unitless(
        QString("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'formula', 'potential': '-1 / sqrt((x - "
                "%1)^2 + y^2)'}], 'particles': [{'position': [%2, 0], 'velocity': [0, 1]}]}")
            .arg(place, 0, 'f', 0)
            .arg(place + 1, 0, 'f', 0));
}

} // namespace

class RoundingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // At 2e10 a position is rounded to 4e-6, as that of a hydrogen atom is at 1 m.
    void aPairFarFromTheOriginKeepsItsOrbit() {
        VERIFY_NEAR(missAfterTenOrbits(binary(2e10)), 0, 5e-4);
        VERIFY_NEAR(missAfterTenOrbits(binary(2e10, 0, 10)), 0, 1e-3);
        VERIFY_NEAR(missAfterTenOrbits(binary(2e7)), 0, 5e-7);
    }

    void soDoesOneThatDriftsAway() { VERIFY_NEAR(missAfterTenOrbits(binary(0, 3e8)), 0, 5e-4); }

    void twoBodiesKeepTheirPhaseHoweverFarTheyDrift() {
        const Outcome end = runUntil(binary(0, 10, 1e5), 1e8);
        VERIFY_NEAR(distance(end[1].position - end[0].position, {std::cos(1e8), std::sin(1e8), 0}), 0, 1e-5);
    }

    void aPeriodThatRoundingHasDetunedStops() {
        VERIFY_REFUSED(runUntil(binary(2e8, 0, 1), 1e4 * turn), "nearer the origin");
    }

    void aRestartGivesTheSameBits() {
        const Scene drifting = binary(0, 10, 1e5);
        QCOMPARE(run(run(drifting, 7).scene, 13).particles(), run(drifting, 20).particles());
        QCOMPARE(run(run(binary(2e10), 77).scene, 123).particles(), run(binary(2e10), 200).particles());
    }

    void aPairThatIsTooFarOutStops() {
        VERIFY_REFUSED(runUntil(binary(1e13), 10 * turn), "nearer the origin");
        VERIFY_REFUSED(runUntil(binary(0, 1e12), 10 * turn), "nearer the origin");
        VERIFY_REFUSED(runUntil(binary(2e10, 0, 1), 1000 * turn), "nearer the origin");
    }

    void soDoesACloseEncounterThere() {
        const Scene scene = unitless(
            "{'integrator': {'dt': 100}, 'forces': [{'type': 'coulomb'}], 'particles': [{'position': "
            "[1e15, 0], 'charge': 1, 'fixed': true}, {'position': [0.99999999999e15, 1], 'velocity': [1, 0], "
            "'charge': 1}]}");
        VERIFY_REFUSED(runUntil(scene, 2e4), "nearer the origin");
    }

    void aFormulaIsJudgedLikeAPair() {
        VERIFY_NEAR(runUntil(keplerFormulaAt(1e9), 10 * turn)[0].position[1], 0, 1e-4);
        VERIFY_REFUSED(runUntil(keplerFormulaAt(1e14), 10 * turn), "nearer the origin");
    }

    void aDriveIsFollowedByALateClockUntilThatIsTooCoarse() {
        VERIFY_NEAR(drivenFrom(1e6), 1 - std::cos(100), 1e-5);
        VERIFY_REFUSED(drivenFrom(1e11), "time nearer 0");
    }

    void aMotionThatDiesDownToRoundingGoesOn_data() {
        QTest::addColumn<QString>("force");
        QTest::newRow("well") << "{'type': 'formula', 'potential': 'cosh(x - 2.5) + cosh(y - 0.5)'}";
        QTest::newRow("spring") << "{'type': 'pair-formula', 'potential': 'r^2'}";
        QTest::newRow("softened") << "{'type': 'gravity'}";
    }

    void aMotionThatDiesDownToRoundingGoesOn() {
        QFETCH(QString, force);
        const Scene scene = unitless(
            "{'integrator': {'dt': 0.2}, 'softening': {'length': 0.1}, 'forces': [" + force +
            ", {'type': 'drag', 'rate': 1}], 'particles': [{'position': [2, 0]}, {'position': [3, 1]}]}");
        VERIFY_NEAR(distance(runUntil(scene, 60)[0].position, {2.5, 0.5, 0}), 0, 1e-9);
    }

    void aTinyGyrationFarOutGoesOn() {
        const Scene scene =
            unitless("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'uniform-field', 'B': [0, 0, 1]}], "
                     "'particles': [{'position': [1e15, 0], 'velocity': [1, 0], 'charge': 1}]}");
        VERIFY_NEAR(distance(runUntil(scene, 10 * turn)[0].momentum, {1, 0, 0}), 0, 1e-4);
    }
};

QTEST_GUILESS_MAIN(RoundingTest)
#include "rounding_test.moc"
