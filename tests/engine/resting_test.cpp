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

const QString sliding = "'fx': '-vx / sqrt(vx^2 + vy^2)', 'fy': '-vy / sqrt(vx^2 + vy^2)'";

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

    void frictionMayBeWrittenAsAQuotient() {
        for (const char* force :
             {"-2*m*vx/abs(vx)", "-abs(vx)/vx*2", "-2*vx/sqrt(vx^2)", "-2*vx*(vx*vx + vy*vy)^-0.5"}) {
            const Outcome end = runUntil(block(QString("'fx': '%1'").arg(force), "'velocity': [2, 0]"), 3);
            VERIFY_CLOSE(end[0].position[0], 1, 1e-9);
            QCOMPARE(end[0].momentum[0], 0);
        }
    }

    void aPuckStopsAndStays() {
        for (const double dt : {0.003, 100.0}) {
            const Outcome end = runUntil(block(sliding, "'velocity': [3, 4]", dt), 8);
            VERIFY_NEAR(distance(end[0].position, {7.5, 10, 0}), 0, 1e-8);
            QCOMPARE(length(end[0].momentum), 0);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
        }
    }

    // Sent across a slope whose pull is k times the friction, it stops at (2/(4 − k²), −k/(4(1 − k²)))·v²/f.
    void aPuckOnASlopeCurvesToRest() {
        const Outcome end = runUntil(block(sliding + ", 'potential': 'y / 2'", "'velocity': [1, 0]"), 3);
        VERIFY_NEAR(distance(end[0].position, {8.0 / 15, -1.0 / 6, 0}), 0, 1e-8);
        QCOMPARE(length(end[0].momentum), 0);
    }

    // Each component of the pull is less than the friction, but the whole is more from t = 2 on.
    void aPuckBreaksLooseAlongItsPull() {
        const Scene scene = block(sliding + ", 'potential': '-t * (0.3*x + 0.4*y)'", "");
        QCOMPARE(length(runUntil(scene, 1.99)[0].position), 0);
        VERIFY_NEAR(distance(runUntil(scene, 2.4)[0].position, Vec3{0.6, 0.8, 0} * (0.064 / 12)), 0, 1e-8);
        QCOMPARE(run(run(scene, 13).scene, 17).particles(), run(scene, 30).particles());
    }

    void aPuckOnASpringSwingsAsABlockDoes() {
        const Scene scene = block(sliding + ", 'potential': 'r^2 / 2'", "'position': [6.3, 8.4]");
        VERIFY_NEAR(distance(runUntil(scene, 30)[0].position, {-0.3, -0.4, 0}), 0, 1e-7);
    }

    void aPuckIsCarriedByABelt() {
        const Scene scene =
            block("'fx': '-(vx - 3) / sqrt((vx - 3)^2 + vy^2)', 'fy': '-vy / sqrt((vx - 3)^2 + vy^2)'",
                  "'velocity': [0, 4]");
        VERIFY_NEAR(distance(runUntil(scene, 8)[0].position, {24 - 7.5, 10, 0}), 0, 1e-8);
    }

    void blocksThatStopOneByOneStayWhereTheyStop() {
        Scene scene = block("'potential': 'x^2 / 2', 'fx': '-sign(vx)'", "", 0.01);
        for (int i = 1; i < 30; ++i)
            scene.present.particles.add({.position = {0.1 * i, 0, 0}});
        const Outcome end = runUntil(scene, 4);
        for (int i = 1; i < 30; ++i)
            VERIFY_NEAR(end[i].position[0], std::min(0.1 * i, 2 - 0.1 * i), 1e-8);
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
