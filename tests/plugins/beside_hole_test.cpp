#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// At r = 2 GM/c², where u = 1/4.
constexpr double lapse = 0.6, stretch = 1.25 * 1.25;

/// With G = c = k = 1, and the hole so far away and so heavy that nothing has time to fall.
Scene beside(const QString& forces, const QString& rest) {
    return sceneFrom(
        "{'constants': {'G': 1, 'c': 1, 'k': 1}, 'integrator': {'dt': 0.05}, 'forces': [{'type': "
        "'black-hole', 'mass': 1e12, 'position': [0, 0, -2e12]}" +
        forces + "], " + rest + "}");
}

} // namespace

class BesideHoleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void dragAndAColdBathWorkOnTheLocalClock() {
        const QString particle = "'particles': [{'momentum': [0.3, 0, 0]}]";
        for (const Scene& scene :
             {beside(", {'type': 'drag', 'rate': 1}", particle),
              beside("", "'processes': [{'type': 'thermostat', 'rate': 1}], " + particle)}) {
            const Outcome end = runUntil(scene, 2);
            VERIFY_CLOSE(end[0].momentum[0], 0.3 * std::exp(-2 * lapse), 1e-6);
            VERIFY_NEAR(end.totals.drift, 0, 1e-8);
        }
    }

    void aBathHasItsTemperatureForAnObserverAtRest() {
        const Outcome end = runUntil(beside("", "'processes': [{'type': 'thermostat', 'rate': 1, 'kT': "
                                                "1e-5}], 'particles': [{'generator': 'gas', 'count': 3000}]"),
                                     1);
        VERIFY_CLOSE(end.totals.kinetic, 1.5 * 3000 * 1e-5 * (1 - std::exp(-2 * lapse)), 0.05);
        VERIFY_NEAR(end.totals.drift / end.totals.kinetic, 0, 1e-6);
    }

    /// The reaction is τ dF/dt, and is the whole force along the motion.
    void aSmallOrbitRadiatesLarmorsPowerOnTheLocalClock() {
        constexpr double charge = 1e-2, radius = 1, force = charge * charge / (radius * radius), speed = 0.01;
        const Outcome start = run(beside(", {'type': 'coulomb'}, {'type': 'radiation'}",
                                         QString("'particles': [{'charge': %1, 'fixed': true}, {'charge': "
                                                 "-%1, 'position': [%2, 0, 0], 'velocity': [0, %3, 0]}]")
                                             .arg(charge)
                                             .arg(radius / stretch)
                                             .arg(speed)),
                                  0);
        VERIFY_CLOSE(start.force[0][1], -lapse * force, 1e-3);
        VERIFY_CLOSE(start.force[1][1], -lapse * 2 / 3 * charge * charge * force * speed / radius, 1e-3);
    }

    /// A field that grows as t on the far clock grows 1/α times as fast on the local one.
    void aDriveIsBlueshifted() {
        const Outcome start =
            run(beside(", {'type': 'formula', 'Ex': '1e-3 * (t + 1)', 'fx': '-1e-5'}, {'type': 'radiation'}",
                       "'particles': [{'charge': 0.01}]"),
                0);
        VERIFY_CLOSE(start.force[0][0], 2.0 / 3 * 1e-4 * 1e-5, 1e-3);
    }
};

QTEST_GUILESS_MAIN(BesideHoleTest)
#include "beside_hole_test.moc"
