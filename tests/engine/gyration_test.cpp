#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

class GyrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void crossedFieldsCancelAtAnySpeed() {
        for (const char* integrator : {"leapfrog", "yoshida4"}) {
            const Scene scene =
                unitless("{'relativity': true, 'constants': {'c': 1}, 'integrator': {'dt': 2}, 'forces': "
                         "[{'type': 'uniform-field', 'E': [0, 0.99, 0], 'B': [0, 0, 1]}], "
                         "'particles': [{'velocity': [0.99, 0], 'charge': 1}]}",
                         {QString("integrator.type=") + integrator});
            const Outcome end = run(scene, 500);
            VERIFY_NEAR(distance(end[0].momentum, scene.present.particles[0].momentum), 0, 1e-10);
            VERIFY_NEAR(distance(end[0].position, {990, 0, 0}), 0, 1e-9);
        }
    }

    /// Its path is Störmer's. The reference is the adaptive integrator, which shares no code with the push.
    void aProtonBouncesInTheEarthsFieldAtACoarseStep() {
        const QString scene =
            "{'forces': [{'type': 'formula', 'Bx': '-M*3*x*z/r^5', 'By': '-M*3*y*z/r^5', 'Bz': "
            "'-M*(3*z^2-r^2)/r^5', 'constants': {'M': 8e15}}], "
            "'processes': [{'type': 'detector', 'axis': [0, 0, 1], 'radius': 1e8}], 'particles': "
            "[{'species': 'p', 'position': [1.3e7, 0, 1], 'velocity': [0, 7e6, 1.2e7]}]}";
        const auto bounce = [&](const QString& integrator) {
            return runUntil(sceneFrom(scene, {"integrator.type=" + integrator}), 5).events.at(1).time;
        };
        VERIFY_CLOSE(bounce("leapfrog"), bounce("adaptive"), 3e-3);
    }

    void yoshidaKeepsItsOrderForAFastChargeInAnUnevenField() {
        const auto endOf = [](const QString& integrator, double dt) {
            return runUntil(
                       unitless(
                           "{'relativity': true, 'constants': {'c': 1}, 'forces': [{'type': "
                           "'magnetic-slope'}], 'particles': [{'velocity': [0.6, 0.6, 0.3], 'charge': 3}]}",
                           {"integrator.type=" + integrator, QString("integrator.dt=%1").arg(dt)}),
                       4)[0]
                .position;
        };
        const Vec3 exact = endOf("adaptive", 1);
        VERIFY_NEAR(
            std::log2(distance(endOf("yoshida4", 0.04), exact) / distance(endOf("yoshida4", 0.02), exact)), 4,
            0.1);
    }

    /// The flux through an orbit stays, so the kinetic energy grows as B does.
    void aRisingFieldAcceleratesByItsInducedField() {
        const QString ramp = "(1 + t/100)";
        const Scene scene =
            unitless("{'integrator': {'tolerance': 1e-12}, 'forces': [{'type': 'formula', 'Ax': '-y/2*" +
                     ramp + "', 'Ay': 'x/2*" + ramp +
                     "'}], 'particles': [{'position': [0, 1], 'velocity': [1, 0], 'charge': 1}]}");
        const Outcome end = runUntil(scene, 300);
        VERIFY_CLOSE(end.totals.kinetic, 4 * 0.5, 6e-3);
        VERIFY_NEAR(end.totals.drift, 0, 1e-10);
        // The canonical angular momentum, L + q·B·r²/2, is exact.
        VERIFY_NEAR(end.totals.lz + 4 * squaredLength(end[0].position) / 2, -0.5, 1e-3);
        VERIFY_REFUSED(run(unitless("{'forces': [{'type': 'formula', 'Bz': '" + ramp + "'}]}"), 0), "Ax");
    }
};

QTEST_GUILESS_MAIN(GyrationTest)
#include "gyration_test.moc"
