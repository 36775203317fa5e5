#include "core/run/run.h"
#include "core/run/scene_step.h"
#include "core/run/step_failure.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// As the command line runs it.
Scene paced(Scene scene, double until) {
    followScene(scene, {.until = until}, registry());
    return scene;
}

void runTo(const Scene& scene, double until) {
    Run(paced(scene, until), registry()).advance({.until = until});
}

/// Ends a run after its first step.
class Impatience : public RunObserver {
    std::int64_t stepsUntilDue(const Run& /*run*/) const override { return 1; }
    bool wantsPause(const Run& /*run*/) const override { return true; }
};

Scene gyrating(const QString& count) {
    return unitless("{'forces': [{'type': 'uniform-field', 'B': [0, 0, 1]}], 'particles': [{'generator': "
                    "'gas', 'count': " +
                    count + ", 'charge': 1, 'velocity': [1, 0, 0]}]}");
}

Scene lennardJones(const QString& world, const QString& gas, const QStringList& overrides = {}) {
    return unitless("{'world': {" + world +
                        "}, 'forces': [{'type': 'pair-formula', 'potential': '4*(r^-12-r^-6)'}], "
                        "'particles': [{'generator': 'gas', " +
                        gas + "}]}",
                    overrides);
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// No single step of the clock needs 10⁹ of the method's own.
    void aJobThatNobodyCouldWaitForStops() {
        for (const char* count : {"1", "40"})
            VERIFY_REFUSED(runTo(gyrating(count), 1e11), "run for a shorter time");
    }

    void aLongJobGoesOn() {
        Scene scene = gyrating("1");
        scene.settings.integrator.values.set("dt", 1e5);
        Impatience impatience;
        Run run(scene, registry(), {.observers = {&impatience}});
        QVERIFY(!run.advance({.until = 1e9}));
        QCOMPARE(run.clock().time, 1e5);
    }

    void atomsThatOverlapAreNamedAsTheCause() {
        const auto inBath = [](const QString& radius) {
            return lennardJones(
                "'boundary': 'periodic', 'size': [8, 8, 8]",
                "'count': 100, 'size': [8, 8, 8], 'radius': " + radius,
                {"forces.0.cutoff=2.5", R"(processes=[{"type":"thermostat","kT":2,"rate":1}])"});
        };
        VERIFY_REFUSED(runTo(inBath("0"), 40), "give the particles a radius");
        QCOMPARE(errorOf([&] { runTo(inBath("0.45"), 2); }), "no error");
    }

    void onlyAGasThatFillsItsBoxIsTakenForACrowd() {
        const auto statistical = [](const QString& size) {
            const Scene scene =
                lennardJones("'dimensions': 2, 'boundary': 'reflect', 'size': " + size,
                             "'count': 30, 'size': [9, 9], 'speed_spread': 1, 'radius': 0.45");
            return Simulation(scene.settings, scene.present, registry()).plan().statistical;
        };
        QVERIFY(statistical("[10, 10]"));
        QVERIFY(!statistical("[100, 100]"));
    }

    /// From rest, K = (3/2) N kT (1 − exp(−2·rate·t)).
    void theStepShowsHowABathHeats() {
        const Scene cold = unitless("{'processes': [{'type': 'thermostat', 'kT': 1, 'rate': 1e9}], "
                                    "'particles': [{'generator': 'gas', 'count': 1000}]}");
        const Scene scene = paced(cold, 1e-8);
        const double lives = 1e9 * stepOf(scene.settings);
        VERIFY_NEAR(lives, 0.15, 0.1);
        VERIFY_CLOSE(run(scene, 3).totals.kinetic, 1500 * (1 - std::exp(-6 * lives)), 0.1);
    }

    /// Leapfrog's energy swings by (ω·dt)²/4, and is right again after each half of a period.
    void aDriftThatHasPassedIsReportedToo() {
        const double dt = 2 * std::sin(std::numbers::pi / 16);
        Scene scene = unitless("{'integrator': {'type': 'leapfrog'}, 'forces': [{'type': 'formula', "
                               "'potential': 'x^2/2'}], 'particles': [{'position': [1, 0]}]}");
        scene.settings.integrator.values.set("dt", dt);
        Run run(scene, registry());
        run.advance({4});
        run.sample();
        run.advance({4});
        VERIFY_NEAR(run.simulation().relativeDrift(), 0, 1e-12);
        VERIFY_CLOSE(run.simulation().worstRelativeDrift(), dt * dt / 4, 1e-9);
        VERIFY_CONTAINS(failureOf(run, scene.present, registry()), "drifted by 4%");
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "jobs_test.moc"
