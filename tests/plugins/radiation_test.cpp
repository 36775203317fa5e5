#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using std::numbers::pi;

/// With k = c = 1, so that a unit of mass with this charge has τ = 1e-6.
const double unitCharge = std::sqrt(1.5e-6);
constexpr double tau = 1e-6;

Scene radiating(const QString& force, const std::vector<Particle>& particles,
                const QStringList& overrides = {}) {
    Scene scene = sceneFrom("{'constants': {'k': 1, 'c': 1}, 'integrator': {'type': 'adaptive', 'dt': 1e6}, "
                            "'forces': [{'type': 'radiation'}, " +
                                force + "]}",
                            overrides);
    for (const Particle& particle : particles)
        scene.present.particles.add(particle);
    return scene;
}

Particle charge(const Vec3& position, const Vec3& momentum, double sign = 1) {
    return {.position = position, .momentum = momentum, .charge = sign * unitCharge};
}

/// The charge turns at ω = 1/γ in it.
const QString magnet = QString("{'type': 'uniform-field', 'B': [0, 0, %1]}").arg(1 / unitCharge, 0, 'g', 17);
const QString coulomb = "{'type': 'coulomb'}";

double radiated(const Outcome& end) {
    return end.ledger().removed["radiation"].energy;
}

} // namespace

class RadiationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHelixKeepsItsSpeedAlongTheFieldAndLosesLienardsPower() {
        for (const QStringList& method :
             {QStringList(), {"integrator.type=leapfrog", "integrator.dt=0.01"}}) {
            const Outcome end = runUntil(radiating(magnet, {charge({}, {3, 0, 4})}, method), 10);
            VERIFY_CLOSE(end.velocity(0)[2], 4 / std::sqrt(26), 1e-10);
            VERIFY_CLOSE(radiated(end), tau * 9 * 10, 1e-4);
            VERIFY_NEAR(end.totals.drift, 0, 1e-12);
        }
    }

    /// Its energy falls as exp(−τω²t), with or without relativity.
    void anOscillatorIsDamped() {
        for (const char* relativity : {"relativity=true", "relativity=false"}) {
            const Outcome end = runUntil(radiating("{'type': 'formula', 'potential': '2*x^2'}",
                                                   {charge({1e-4, 0, 0}, {})}, {relativity}),
                                         5 * pi);
            VERIFY_CLOSE(radiated(end), 2e-8 * tau * 4 * 5 * pi, 1e-4);
        }
    }

    /// Thomson's scattering: Larmor's power at the mean square of the acceleration.
    void aChargeInAWaveRadiates() {
        const Outcome end = runUntil(
            radiating("{'type': 'formula', 'fx': '1e-4*cos(t)'}", {charge({}, {})}, {"integrator.dt=1"}),
            4 * pi);
        VERIFY_CLOSE(radiated(end), tau * 1e-8 / 2 * 4 * pi, 1e-4);
    }

    /// What it radiates comes out of its own field (Schott's energy).
    void uniformAccelerationIsNotHindered() {
        const Outcome end =
            runUntil(radiating("{'type': 'uniform-field', 'E': [1000, 0, 0]}", {charge({}, {1, 0, 0})}), 2);
        VERIFY_CLOSE(end[0].momentum[0], 1 + 2000 * unitCharge, 1e-14);
    }

    /// Along the motion, Liénard's power is τF²/m at any speed, and the passage lasts Δp/F.
    void aGapTakesLarmorsEnergyAtItsEdges() {
        const QString gap =
            QString("{'type': 'field-region', 'E': [%1, 0, 0]}").arg(0.5 / unitCharge, 0, 'g', 17);
        for (const QStringList& method : {QStringList{"integrator.type=auto", "integrator.dt=1"},
                                          {"integrator.type=adaptive"},
                                          {"integrator.type=leapfrog", "integrator.dt=1e-3"}}) {
            const Scene scene = radiating(gap, {charge({-1, 0, 0}, {0.75, 0, 0})},
                                          method + QStringList("forces.1.size=[1,1,1]"));
            const Outcome end = runUntil(scene, 4);
            VERIFY_CLOSE(radiated(end), tau * 0.5 * (std::sqrt(1.75 * 1.75 - 1) - 0.75), 1e-4);
            VERIFY_NEAR(end.totals.drift, 0, 1e-2 * radiated(end));
        }
    }

    void theEdgeOfAFieldGivesNoKick() {
        const Scene scene = radiating("{'type': 'formula', 'fx': 'x < 1 ? 1e-3 : 0'}",
                                      {charge({1 - 1e-12, 0, 0}, {0.1, 0, 0})});
        VERIFY_CLOSE(run(scene, 0).force[0][0], 1e-3, 1e-12);
    }

    void aPairOfOppositeChargesRadiatesTwiceLarmorsSum() {
        const double force = unitCharge * unitCharge, speed = std::sqrt(force / 2), period = pi / speed;
        const Outcome end = runUntil(radiating(coulomb, {charge({0.5, 0, 0}, {0, speed, 0}),
                                                         charge({-0.5, 0, 0}, {0, -speed, 0}, -1)}),
                                     period);
        VERIFY_CLOSE(radiated(end), 2 * 2 * tau * force * force * period, 1e-4);
    }

    /// The dipole's second derivative is q(a₁ − a₂).
    void unequalMassesRadiateAsOneDipole() {
        const double force = unitCharge * unitCharge, speed = std::sqrt(force / 0.75),
                     period = 2 * pi / speed;
        Particle heavy = charge({-0.25, 0, 0}, {0, -0.75 * speed, 0}, -1);
        heavy.mass = 3;
        const Outcome end =
            runUntil(radiating(coulomb, {charge({0.75, 0, 0}, {0, 0.75 * speed, 0}), heavy}), period);
        VERIFY_CLOSE(radiated(end), tau * std::pow(force / 0.75, 2) * period, 1e-4);
    }

    void likeParticlesHaveNoDipole() {
        std::vector pair{charge({-5, 0.5, 0}, {1e-3, 0, 0}), charge({5, -0.5, 0}, {-1e-3, 0, 0})};
        const double together = radiated(runUntil(radiating(coulomb, pair), 1e4));
        pair[1].tracer = true;
        VERIFY_NEAR(together, 0, 1e-4 * radiated(runUntil(radiating(coulomb, pair), 1e4)));
    }

    void chargesFarApartOrWithoutCoulombRadiateEachAlone() {
        const double alone = radiated(runUntil(radiating(magnet, {charge({}, {0.01, 0, 0})}), 1));
        const auto pair = [](double apart) {
            return std::vector{charge({}, {0.01, 0, 0}), charge({0, 0, apart}, {0.01, 0, 0})};
        };
        VERIFY_CLOSE(radiated(runUntil(radiating(magnet, pair(0.05)), 1)), 2 * alone, 1e-6);
        VERIFY_CLOSE(radiated(runUntil(radiating(magnet + "," + coulomb, pair(50)), 1)), 2 * alone, 1e-6);
        VERIFY_CLOSE(radiated(runUntil(radiating(magnet + "," + coulomb, pair(0.05)), 1)), 4 * alone, 1e-2);
    }

    void restartsChangeNoBit() {
        const Scene scene = radiating(magnet + "," + coulomb,
                                      {charge({}, {0.1, 0, 0}), charge({0, 0, 0.5}, {0, 0.05, 0}, -1)},
                                      {"integrator.type=leapfrog", "integrator.dt=0.01"});
        QCOMPARE(run(run(scene, 37).scene, 63).particles(), run(scene, 100).particles());
    }

    void whatIsNotClassicalStopsTheRun() {
        const Scene quantum =
            sceneFrom("{'integrator': {'type': 'leapfrog', 'dt': 1e-18}, 'forces': [{'type': 'radiation'},"
                      "{'type': 'uniform-field', 'B': [0, 0, 1e5]}], 'particles': [{'species': 'e-', "
                      "'momentum': ['1 GeV/c', 0]}]}");
        VERIFY_REFUSED(run(quantum, 1), "single photons");
        Particle strong = charge({}, {0.01, 0, 0}, 100);
        strong.mass = 0.5;
        VERIFY_REFUSED(runUntil(radiating(magnet, {strong}), 1e-3), "less charge");
    }

    void aChargeWithoutMassCannotRadiate() {
        Particle light = charge({}, {1, 0, 0});
        light.mass = 0;
        VERIFY_REFUSED(run(radiating(magnet, {light}), 1), "without mass");
    }
};

QTEST_GUILESS_MAIN(RadiationTest)
#include "radiation_test.moc"
