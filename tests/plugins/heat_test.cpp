#include "core/numerics/thermal_motion.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// ⟨K⟩/mc² of a Maxwell–Jüttner gas with θ = kT/mc².
double meanKineticEnergy(double theta, std::size_t dimensions) {
    return dimensions == 2
               ? theta * (1 + 2 * theta) / (1 + theta)
               : std::cyl_bessel_k(1, 1 / theta) / std::cyl_bessel_k(2, 1 / theta) + 3 * theta - 1;
}

/// m = c = 1.
Scene gas(const QString& more, const QStringList& overrides = {}) {
    return unitless("{'relativity': true, 'constants': {'c': 1}, 'integrator': {'dt': 1}, 'observables': "
                    "[{'type': 'temperature'}], " +
                        more + "}",
                    overrides);
}

} // namespace

class HeatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsFollowMaxwellAndJuttner() {
        constexpr int count = 40'000;
        RandomStream random(1, 0, RandomStream::Purpose::Properties);
        const Kinematics kinematics{1};
        for (const std::size_t dimensions : {2, 3})
            for (const double theta : {0.01, 0.3, 1.0, 100.0}) {
                double kinetic = 0;
                for (int k = 0; k < count; ++k)
                    kinetic += kinematics.kineticEnergy(
                        1, drawThermalMomentum(1, theta, dimensions, kinematics, random));
                VERIFY_CLOSE(kinetic / count, meanKineticEnergy(theta, dimensions), 4 / std::sqrt(count));
            }
    }

    void aBathSettlesToItAtAnyRate() {
        for (const std::size_t dimensions : {2, 3})
            for (const double rate : {0.3, 3.0, 1e6}) {
                const Scene scene =
                    gas("'processes': [{'type': 'thermostat', 'kT': 2}], 'particles': [{'count': 4000}]",
                        {QString("processes.0.rate=%1").arg(rate),
                         QString("world.dimensions=%1").arg(dimensions)});
                const Outcome end = run(scene, rate < 1 ? 20 : 3);
                VERIFY_CLOSE(end.totals.kinetic / 4000, meanKineticEnergy(2, dimensions), 0.05);
                VERIFY_CLOSE(end.totals.observed[0] * si::boltzmannConstant, 2, 0.05);
            }
    }

    void aColdBathStopsAFastParticle() {
        const Scene scene =
            gas("'processes': [{'type': 'thermostat', 'rate': 20}], 'particles': [{'momentum': [1000, 0]}]");
        QVERIFY(run(scene, 1).totals.kinetic < 1e-9);
    }

    void aHotGasMovesWithItsBulkVelocity() {
        constexpr std::size_t count = 20'000;
        const Outcome start = run(gas(QString("'particles': [{'generator': 'gas', 'count': %1, "
                                              "'temperature': %2, 'velocity': [0.8, 0]}]")
                                          .arg(count)
                                          .arg(1 / si::boltzmannConstant)),
                                  0);
        double sum = 0;
        for (std::size_t i = 0; i < count; ++i)
            sum += start.velocity(i)[0];
        VERIFY_NEAR(sum / count, 0.8, 0.01);
        VERIFY_CLOSE(start.totals.observed[0] * si::boltzmannConstant, 1, 0.03);
    }

    void aBeamOfLightIsCold() {
        const Scene scene = sceneFrom(
            "{'observables': [{'type': 'temperature'}], 'particles': [{'species': 'gamma', 'momentum': ['1 "
            "MeV/c', 0]}, {'species': 'gamma', 'position': [1, 0], 'momentum': ['3 MeV/c', 0]}]}");
        QCOMPARE(run(scene, 0).totals.observed[0], 0);
    }

    void aBeamHasTheTemperatureOfItsOwnFrame() {
        const Outcome start =
            run(sceneFrom("{'observables': [{'type': 'temperature'}], 'particles': [{'generator': 'gas', "
                          "'species': 'e-', 'count': 5000, 'temperature': 1e6, 'velocity': ['0.995 c', 0]}, "
                          "{'position': [100, 0], 'fixed': true}]}"),
                0);
        VERIFY_CLOSE(start.totals.observed[0], 1e6, 0.05);
        // Across the beam the boost changes nothing, and along it the spread is γ times as wide.
        Vec3 squares;
        for (std::size_t i = 0; i < 5000; ++i)
            for (std::size_t axis = 0; axis < 2; ++axis)
                squares[axis] +=
                    std::pow(start[i].momentum[axis] - (axis == 0 ? start.totals.px / 5000 : 0), 2);
        VERIFY_CLOSE(std::sqrt(squares[0] / squares[1]), 1 / std::sqrt(1 - 0.995 * 0.995), 0.06);
    }
};

QTEST_GUILESS_MAIN(HeatTest)
#include "heat_test.moc"
