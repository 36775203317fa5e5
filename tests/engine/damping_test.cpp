#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

void addIntegrators() {
    QTest::addColumn<QString>("integrator");
    for (const char* type : {"auto", "euler", "leapfrog", "yoshida4", "rk4", "adaptive"})
        QTest::newRow(type) << QString("integrator={'type': '%1', 'dt': 0.1}").arg(type);
}

double meanOver(const Outcome& end, const std::function<double(const Particle&)>& of) {
    double sum = 0;
    for (std::size_t i = 0; i < end.particles().size(); ++i)
        sum += of(end[i]);
    return sum / static_cast<double>(end.particles().size());
}

Scene inBath(double rate, const QString& potential, const QStringList& overrides) {
    return unitless(QString("{'forces': [{'type': 'formula', 'potential': '%1'}], 'processes': [{'type': "
                            "'thermostat', 'kT': 1, "
                            "'rate': %2}], 'particles': [{'count': 2000}]}")
                        .arg(potential)
                        .arg(rate),
                    overrides);
}

} // namespace

class DampingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHallEffectTurnsTheCurrent_data() { addIntegrators(); }
    void theHallEffectTurnsTheCurrent() {
        QFETCH(const QString, integrator);
        // Drude's model: p = qE/(γ + iω), with γ = 300 and ω = 400.
        const Outcome end = runUntil(
            unitless("{'forces': [{'type': 'drag', 'rate': 300}, {'type': 'uniform-field', 'E': [1, 0, 0], "
                     "'B': [0, 0, 400]}], 'particles': [{'charge': 1}]}",
                     {integrator}),
            3);
        VERIFY_CLOSE(end[0].momentum[0], 300 / 25e4, 1e-9);
        VERIFY_CLOSE(end[0].momentum[1], -400 / 25e4, 1e-9);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
    }

    void stiffDragStopsAndSinksExactly_data() { addIntegrators(); }
    void stiffDragStopsAndSinksExactly() {
        QFETCH(const QString, integrator);
        const Outcome end = runUntil(
            unitless("{'forces': [{'type': 'drag', 'rate': 1e4}, {'type': 'formula', 'potential': 'y'}], "
                     "'particles': [{'velocity': [1, 0]}]}",
                     {integrator}),
            1);
        VERIFY_CLOSE(end[0].position[0], 1e-4, 1e-8);
        VERIFY_CLOSE(end[0].position[1], -1e-4 + 1e-8, 1e-8);
        VERIFY_CLOSE(end[0].momentum[1], -1e-4, 1e-8);
        VERIFY_CLOSE(end.ledger().removed["drag"].energy, 0.5 + 1e-4 - 1.5e-8, 1e-8);
    }

    void aFastParticleGoesItsRapidityOverTheRate() {
        const Scene scene = unitless(
            "{'relativity': true, 'constants': {'c': 1}, 'integrator': {'type': 'leapfrog', 'dt': 3}, "
            "'forces': [{'type': 'drag', 'rate': 2}], 'particles': [{'momentum': [100, 0]}]}");
        VERIFY_CLOSE(run(scene, 10)[0].position[0], std::asinh(100) / 2, 1e-12);
    }

    void anOverdampedSpringCreepsHome() {
        for (const char* drag : {"{'type': 'drag', 'rate': 1e5}", "{'type': 'formula', 'fx': '-1e5*vx'}"}) {
            const Scene scene =
                unitless("{'integrator': {'dt': 1e4}, 'forces': [{'type': 'formula', 'potential': 'x^2/2'}], "
                         "'particles': [{'position': [1, 0]}]}",
                         {QString("forces.1=") + drag});
            VERIFY_CLOSE(run(scene, 10)[0].position[0], std::exp(-1), 1e-8);
        }
    }

    void aStronglyDampedChargeDriftsAtHallsAngle() {
        const Scene scene =
            unitless("{'integrator': {'type': 'leapfrog', 'dt': 1}, 'forces': [{'type': 'drag', 'rate': "
                     "1e3}, {'type': "
                     "'uniform-field', 'E': [1, 0, 0], 'B': [0, 0, 500]}], 'particles': [{'charge': 1}]}");
        VERIFY_NEAR(distance(run(scene, 10)[0].position, {8e-3, -4e-3, 0}), 0, 2e-5);
    }

    void dragTurnsWithABounce() {

        const Scene scene = unitless("{'world': {'boundary': 'reflect'}, 'forces': [{'type': 'drag'}], "
                                     "'particles': [{'velocity': [10, 0]}]}",
                                     {"integrator={'type': 'leapfrog', 'dt': 0.1}"});
        VERIFY_NEAR(runUntil(scene, 2)[0].position[0], 10 * std::exp(-2), 1e-5);
    }

    void beadsDiffuseAndSinkAtAnyRate_data() { addIntegrators(); }
    void beadsDiffuseAndSinkAtAnyRate() {
        QFETCH(const QString, integrator);
        for (const double rate : {0.9, 30.0, 1e6}) {
            const double time = 4, weight = 10 * std::sqrt(rate), lost = -std::expm1(-rate * time);
            const Outcome end =
                runUntil(inBath(rate, QString("%1*z").arg(weight), {integrator, "integrator.dt=0.04"}), time);
            // Ornstein and Uhlenbeck's, from rest.
            const double variance = (2 * rate * time - 2 * lost - lost * lost) / (rate * rate);
            VERIFY_CLOSE(meanOver(end,
                                  [](const Particle& bead) {
                                      return std::pow(bead.position[0], 2) + std::pow(bead.position[1], 2);
                                  }),
                         2 * variance, 0.09);
            VERIFY_CLOSE(meanOver(end, [](const Particle& bead) { return bead.position[2]; }),
                         -weight / rate * (time - lost / rate), 0.05);
            VERIFY_CLOSE(meanOver(end, [](const Particle& bead) { return std::pow(bead.momentum[0], 2); }), 1,
                         0.13);
            VERIFY_NEAR(end.relativeDrift, 0, std::pow(0.04, integrator.contains("euler") ? 1 : 2));
        }
    }

    void trappedBeadsShareTheEnergyEqually() {
        const Outcome end = run(inBath(1e4, "r^2/2", {"integrator.dt=3e4"}), 1);
        VERIFY_CLOSE(end.totals.potential / 2000, 1.5, 0.07);
    }

    void aGasSettlesOnTheFloorByTheBarometricFormula() {
        for (const double rate : {0.5, 1e3}) {
            Scene scene = inBath(rate, "z",
                                 {"world.boundary=reflect", "world.size=[20, 20, 20]",
                                  "entries.0.position=[0, 0, -9]", "entries.0.count=6000"});
            scene.settings.integrator.values.set("dt", 8 * std::max(rate, 1 / rate));
            const Outcome end = run(scene, 1);
            VERIFY_CLOSE(meanOver(end, [](const Particle& bead) { return bead.position[2] + 10; }), 1, 0.05);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-6);
        }
    }

    void aStepInThePotentialIsFilledAsBoltzmannSays() {
        const Outcome end =
            run(inBath(1e3, "x > 0 ? 1 : 0",
                       {"world.boundary=reflect", "world.size=[2, 2, 2]", "integrator.dt=4e3"}),
                1);
        VERIFY_SHARE(end.totals.potential, 2000, 1 / (1 + std::exp(1)));
    }
};

QTEST_GUILESS_MAIN(DampingTest)
#include "damping_test.moc"
