#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using std::numbers::pi;

Scene block(const QString& force, const QString& particle, double dt = 0.1) {
    return unitless(
        QString("{'forces': [{'type': 'formula', %1}], 'particles': [{%2}]}").arg(force, particle),
        {QString("integrator.dt=%1").arg(dt)});
}

} // namespace

class RestingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBlockStopsWhereFrictionHasTakenItsEnergy() {
        const Outcome end = runUntil(block("'fx': '-0.5 * m * 9.8 * sign(vx)'", "'velocity': [1, 0]"), 5);
        VERIFY_CLOSE(end[0].position[0], 1 / 9.8, 1e-9);
        QCOMPARE(end[0].momentum[0], 0);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-9);
    }

    // Each half swing is shorter by 2f/k, until one ends within f/k: 10.5, −8.5, 6.5, −4.5, 2.5, −0.5.
    void anOscillatorLosesTheSameInEachSwingAndSticks() {
        for (const double dt : {0.01, 100.0}) {
            const Scene scene =
                block("'potential': 'x^2 / 2', 'fx': '-sign(vx)'", "'position': [10.5, 0]", dt);
            VERIFY_NEAR(runUntil(scene, 2 * pi)[0].position[0], 6.5, 1e-7);
            VERIFY_NEAR(runUntil(scene, 30)[0].position[0], -0.5, 1e-7);
        }
    }

    void aGrowingPullBreaksItLoose() {
        for (const double dt : {0.013, 100.0}) {
            const Scene scene = block("'fx': 't - 2 * sign(vx)'", "", dt);
            QCOMPARE(runUntil(scene, 1.99)[0].position[0], 0);
            VERIFY_CLOSE(runUntil(scene, 5)[0].position[0], 27.0 / 6, 1e-7);
        }
    }

    // It slips while the pull A·sin t exceeds 1, from t = π/2 − a on, and gains 2(A·sin a − a) in that time.
    void aBriefPeakOfThePullIsNotMissed() {
        const double angle = std::acos(1 / 1.01);
        const Scene scene = block("'fx': '1.01 * sin(t) - sign(vx)'", "", 100);
        VERIFY_CLOSE(runUntil(scene, pi / 2 + angle)[0].momentum[0], 2 * (1.01 * std::sin(angle) - angle),
                     1e-5);
        VERIFY_CLOSE(runUntil(scene, 3)[0].position[0], 9 * std::pow(angle, 4) / 8, 0.02);
    }

    // The belt carries it to x = 1, about which it then swings with the belt's speed.
    void aBeltCarriesItUntilASpringPullsItOff() {
        const Scene scene = block("'fx': '-x - sign(vx - 0.25)'", "'velocity': [0.25, 0]");
        VERIFY_NEAR(runUntil(scene, 4 + pi / 2)[0].position[0], 1.25, 1e-7);
        VERIFY_NEAR(runUntil(scene, 3)[0].position[0], 0.75, 1e-9);
        VERIFY_NEAR(runUntil(scene, 6).relativeDrift, 0, 1e-8);
    }

    void stickingSurvivesARestart() {
        const Scene scene = block("'fx': '1.5 * sin(t) - sign(vx)'", "");
        QCOMPARE(run(run(scene, 34).scene, 66).particles(), run(scene, 100).particles());
    }

    void aLowElasticHopIsNotTakenForRest() {
        const Scene scene = unitless(
            "{'integrator': {'dt': 1}, 'world': {'boundary': 'reflect', 'size': [10, 10]}, 'forces': "
            "[{'type': 'formula', 'fy': '-2'}], 'particles': [{'position': [0, -4.8999], 'radius': 0.1}]}");
        VERIFY_CLOSE(runUntil(scene, 100 * 0.02)[0].position[1] + 4.9, 1e-4, 1e-4);
    }

    void norIsOneOnAnotherParticle() {
        const Scene scene = unitless("{'integrator': {'dt': 1}, 'forces': [{'type': 'formula', 'fy': '-2'}], "
                                     "'processes': [{'type': 'collisions'}], "
                                     "'particles': [{'position': [0, -1], 'radius': 0.5, 'fixed': true}, "
                                     "{'position': [0, 0.0025], 'radius': 0.5}]}");
        VERIFY_CLOSE(runUntil(scene, 100 * 0.1)[1].position[1], 0.0025, 1e-4);
    }

    void aContactBinaryKeepsItsRate() {
        const Scene scene =
            unitless("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'gravity'}], 'processes': [{'type': "
                     "'collisions', 'restitution': 0}], 'particles': [{'position': [-0.5, 0], 'velocity': "
                     "[0, -0.3], 'radius': 0.5}, "
                     "{'position': [0.5, 0], 'velocity': [0, 0.3], 'radius': 0.5}]}");
        VERIFY_NEAR(distance(runUntil(scene, 2 * pi / 0.6)[1].position, {0.5, 0, 0}), 0, 1e-4);
    }

    // It crosses the lens in a millionth of a step, and gains √π·w/v.
    void aShotFeelsALensAtTheMuzzle() {
        const Scene scene = unitless("{'integrator': {'dt': 1}, 'forces': [{'type': 'formula', 'potential': "
                                     "'-1e9 * y * exp(-((x - 1) / 0.1)^2)'}], "
                                     "'processes': [{'type': 'gun', 'momentum': [1e6, 0], 'rate': 1.5}]}");
        const Outcome end = runUntil(scene, 1);
        VERIFY_CLOSE(end[1].momentum[1], 1e9 * std::sqrt(pi) * 0.1 / 1e6, 1e-6);
    }
};

QTEST_GUILESS_MAIN(RestingTest)
#include "resting_test.moc"
