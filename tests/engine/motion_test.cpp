#include "core/base/constants.h"
#include "core/engine/simulation.h"
#include "core/run/suggested_step.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

const QStringList splitting{"euler", "leapfrog", "yoshida4"};

QString use(const QString& integrator) {
    return "integrator.type=" + integrator;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aConstantForceGivesHyperbolicMotion() {
        const Outcome end = runUntil(
            sceneFrom("{'constants': {'c': 1}, 'integrator': {'type': 'yoshida4'},"
                      " 'forces': [{'type': 'uniform-field', 'E': [1, 0]}], 'particles': [{'charge': 1}]}"),
            1);
        VERIFY_CLOSE(end.velocity(0)[0], std::sqrt(0.5), 1e-12);
        VERIFY_CLOSE(end[0].position[0], std::sqrt(2) - 1, 1e-11);
        VERIFY_CLOSE(end.totals.kinetic, std::sqrt(2) - 1, 1e-12);
    }

    void slowAndFastNeedNoClamp() {
        VERIFY_CLOSE(run(sceneFrom("{'particles': [{'velocity': [1e-3, 0]}]}"), 0).totals.kinetic, 5e-7,
                     1e-15);
        const Outcome end = run(sceneFrom("{'particles': [{'mass': 0, 'momentum': ['1 eV/c', 0]},"
                                          " {'mass': '0.511 MeV/c^2', 'momentum': ['1 TeV/c', 0]}]}"),
                                10);
        VERIFY_CLOSE(end[0].position[0], si::lightSpeed / 100, 1e-14);
        VERIFY_CLOSE(1 - end[1].position[0] / end[0].position[0], 0.511e-6 * 0.511e-6 / 2, 0.01);
    }

    void aGyratingChargeStaysOnItsCircleWhateverTheStep() {
        for (const QString& integrator : splitting)
            for (const QString dt : {"1e-13", "1e-11", "1e-3"}) {
                const Outcome end = run(
                    sceneFrom("{'forces': [{'type': 'uniform-field', 'B': [0, 0, 1]}], 'particles':"
                              " [{'mass': '0.511 MeV/c^2', 'charge': '-1 e', 'momentum': ['1 MeV/c', 0]}]}",
                              {use(integrator), "integrator.dt=" + dt}),
                    100);
                const double radius = 1e6 / si::lightSpeed;
                VERIFY_CLOSE(length(end[0].momentum), radius * si::elementaryCharge, 1e-12);
                VERIFY_CLOSE(distance(end[0].position, {0, radius, 0}), radius, dt == "1e-3" ? 1e-4 : 1e-12);
            }
    }

    void crossedFieldsLetTheRightSpeedPass() {
        for (const QString integrator : {"leapfrog", "rk4", "yoshida4"}) {
            const Outcome end = runUntil(unitless("{'integrator': {'dt': 0.1}, 'forces': [{'type': "
                                                  "'uniform-field', 'E': [0, 6], 'B': [0, 0, 2]}],"
                                                  " 'particles': [{'charge': 1, 'velocity': [3, 0]}]}",
                                                  {use(integrator)}),
                                         10);
            VERIFY_NEAR(distance(end[0].position, {30, 0, 0}), 0, 1e-11);
            VERIFY_NEAR(length(vectorAt(end.force, 0)), 0, 1e-11);
        }
    }

    void fourthOrderSurvivesDragAndAnUnevenMagneticField() {
        const auto end = [](const QString& integrator, const QString& dt) {
            return runUntil(unitless("{'forces': [{'type': 'drag'}, {'type': 'magnetic-slope'}], "
                                     "'particles': [{'charge': 2, 'velocity': [1, 0]}]}",
                                     {use(integrator), "integrator.dt=" + dt}),
                            1);
        };
        const Outcome exact = end("rk4", "1e-3");
        VERIFY_CLOSE(length(exact[0].momentum), std::exp(-1), 1e-11);
        const auto error = [&](const QString& dt) {
            return distance(end("yoshida4", dt)[0].position, exact[0].position);
        };
        VERIFY_NEAR(std::log2(error("0.04") / error("0.02")), 4, 0.1);
    }

    void aForceThatCurvesSpaceNeedsAGeneralIntegrator() {
        const QString scene = "{'forces': [{'type': 'expansion'}], 'particles': [{'position': [1, 0]}]}";
        VERIFY_CLOSE(runUntil(unitless(scene, {use("rk4")}), 1)[0].position[0], std::exp(1), 1e-12);
        VERIFY_CLOSE(runUntil(unitless(scene), 1)[0].position[0], std::exp(1), 1e-12);
        VERIFY_REFUSED(run(unitless(scene, {use("leapfrog")}), 1), "rk4");
    }

    void theAdaptiveIntegratorHoldsRoundingThroughCloseEncounters() {
        for (const double e : {0.0, 0.5, 0.999}) {
            Scene scene = unitless("{'integrator': {'type': 'adaptive', 'dt': 100}, 'forces': [{'type': "
                                   "'gravity'}], 'particles': [{'fixed': true}, {}]}");
            scene.present.particles.set(
                1, {.position = {1 + e, 0, 0}, .momentum = {0, std::sqrt((1 - e) / (1 + e)), 0}});
            const Outcome end = runUntil(scene, 20 * std::numbers::pi);
            VERIFY_NEAR(end.totals.drift, 0, 1e-14 / (1 - e));
            VERIFY_NEAR(distance(end[1].position, {1 + e, 0, 0}), 0, 1e-12 / (1 - e));
        }
    }

    void theAdaptiveIntegratorFindsANucleusFromFarAway() {
        const Outcome end = runUntil(
            unitless(
                "{'integrator': {'type': 'adaptive', 'dt': 1e9}, 'forces': [{'type': 'coulomb'}], "
                "'particles':"
                " [{'position': [-1e6, 1], 'velocity': [1, 0], 'charge': 1}, {'charge': 1, 'fixed': true}]}"),
            2e6);
        VERIFY_NEAR(std::atan2(end[0].momentum[1], end[0].momentum[0]), std::numbers::pi / 2, 1e-5);
    }

    void theAdaptiveIntegratorCopesWithBalanceEdgesAndMovingSpace() {
        const Scene balanced = unitless(
            "{'integrator': {'type': 'adaptive', 'dt': 0.1}, 'forces': [{'type': 'gravity'}], 'particles':"
            " [{'generator': 'ring', 'count': 7, 'speed': 1}, {'mass': 1e-3}]}");
        QVERIFY(runUntil(balanced, 1).totals.step < 20);
        const Outcome crossed = runUntil(
            unitless("{'integrator': {'type': 'adaptive', 'dt': 1}, 'forces': [{'type': 'field-region', "
                     "'E': [0, -0.1, 0], 'size': [6, 4, 4]}],"
                     " 'particles': [{'position': [-5, 0], 'velocity': [2, 0], 'charge': 1}]}"),
            6);
        VERIFY_CLOSE(crossed[0].momentum[1], -0.1 * 3, 1e-6);
        const Scene stretching = unitless("{'integrator': {'type': 'adaptive', 'dt': 50}, 'forces': "
                                          "[{'type': 'expansion'}], 'particles': [{'position': [1, 0]}]}");
        VERIFY_CLOSE(runUntil(stretching, 20)[0].position[0], std::exp(20), 1e-13);
    }

    void theAdaptiveIntegratorFindsANarrowRegionWhereverItLies() {
        for (int start = 0; start < 20; ++start) {
            const Outcome end =
                runUntil(unitless("{'integrator': {'type': 'adaptive', 'dt': 1}, 'forces': [{'type': "
                                  "'field-region', 'E': [0, 5], 'size': [0.1, 9]}],"
                                  " 'particles': [{'velocity': [10, 0], 'charge': 1}]}",
                                  {QString("particles.0.position=[%1, 0]").arg(-2 - 0.0137 * start)}),
                         1);
            VERIFY_CLOSE(end[0].momentum[1], 0.05, 1e-5);
        }
    }

    void aMagneticRegionTurnsAChargeBack() {
        const Outcome end =
            runUntil(unitless("{'forces': [{'type': 'field-region', 'B': [0, 0, 2], 'position': [3, 0]}],"
                              " 'particles': [{'velocity': [1, 0], 'charge': 1}]}",
                              {"integrator.type=leapfrog"}),
                     2 + std::numbers::pi / 2);
        VERIFY_NEAR(distance(end[0].position, {0, -1, 0}), 0, 3e-3);
        VERIFY_CLOSE(length(end[0].momentum), 1.0, 1e-13);
    }

    void theSuggestedStepSuitsScenesOfAnyScale() {
        const QStringList scenes{
            "{'forces': [{'type': 'coulomb'}], 'particles': [{'charge': '1 e', 'fixed': true}, {'charge': "
            "'-1 e', 'mass': 9.1e-31, 'position': ['53 pm', 0], 'velocity': [0, 1e6]}]}",
            "{'forces': [{'type': 'gravity'}], 'particles': [{'mass': '1 Msun'}, {'position': ['35 au', 0], "
            "'velocity': [0, 1500]}]}",
            "{'forces': [{'type': 'harmonic-trap', 'stiffness': 1e12}], 'particles': [{'position': [1, "
            "0]}]}"};
        const std::array periods{1e-16, 2.5e9, 6e-6};
        for (std::size_t i = 0; i < periods.size(); ++i)
            for (const QString integrator : {"leapfrog", "rk4"}) {
                Scene scene = sceneFrom(scenes[static_cast<qsizetype>(i)], {use(integrator)});
                scene.settings.integrator.values.set("dt", suggestedStep(scene, registry()));
                const Outcome end = runUntil(scene, periods[i]);
                VERIFY_NEAR(end.relativeDrift, 0, 1e-3);
                QVERIFY(end.totals.step > 30 && end.totals.step < 300'000);
            }
        const Scene gyrating =
            sceneFrom("{'forces': [{'type': 'uniform-field', 'B': [0, 0, 1]}], 'particles': [{'charge': '1 "
                      "e', 'mass': 1.67e-27, 'velocity': [1, 0]}]}",
                      {use("leapfrog")});
        VERIFY_NEAR(suggestedStep(gyrating, registry()) * 9.6e7, 0.006, 0.005);
    }

    void aFlatWorldStaysFlat() {
        for (const QString& integrator : splitting + QStringList{"rk4"}) {
            const Outcome end = runUntil(unitless("{'world': {'dimensions': 2}, 'forces': [{'type': "
                                                  "'uniform-field', 'E': [0, 0, 5], 'B': [3, 4, 0]}],"
                                                  " 'particles': [{'charge': 1, 'velocity': [1, 0]}]}",
                                                  {use(integrator)}),
                                         1);
            VERIFY_NEAR(distance(end[0].position, {1, 0, 0}), 0, 1e-12);
            QVERIFY(vectorAt(end.force, 0) == Vec3{});
        }
        VERIFY_REFUSED(unitless("{'world': {'dimensions': 2}, 'particles': [{'position': [0, 0, 1]}]}"),
                       "two dimensions");
    }

    void pinsHoldAndTracersExertNothing() {
        const Scene scene = unitless(
            "{'forces': [{'type': 'coulomb'}], 'particles': [{'charge': 1, 'fixed': true, 'velocity': [1, "
            "0]}, {},"
            " {'position': [2, 0], 'charge': 5, 'tracer': true}, {'position': [0, 1], 'charge': 1}]}");
        const Outcome start = run(scene, 0);
        VERIFY_NEAR(distance(vectorAt(start.force, 0), {0, -1, 0}), 0, 1e-15);
        QVERIFY(vectorAt(start.force, 1) == Vec3{});
        VERIFY_CLOSE(start.force[0][2], 5 * (0.25 + 2 / std::pow(5, 1.5)), 1e-15);
        VERIFY_CLOSE(start.totals.potential, 1 + 5 * (0.5 + 1 / std::sqrt(5)), 1e-15);
        QVERIFY(run(scene, 100)[0].position == Vec3{});
    }

    void theClockLandsExactlyAndDoesNotWander() {
        QCOMPARE(runUntil(sceneFrom("{}"), 1000).totals.step, 1e6);
        QVERIFY(run(sceneFrom("{}"), 1'000'000).totals.time == 1000);
        const Outcome shortened =
            runUntil(unitless("{'integrator': {'dt': 0.3}, 'particles': [{'velocity': [1, 0]}]}"), 1);
        QVERIFY(shortened.totals.time == 1 && shortened.totals.step == 4);
        VERIFY_CLOSE(shortened[0].position[0], 1.0, 1e-15);
    }

    void askingChangesNoBit() {
        Scene scene =
            unitless("{'forces': [{'type': 'gravity'}, {'type': 'drag'}, {'type': 'magnetic-slope'}]}");
        addCloud(scene, 40, 1);
        Simulation watched(scene.settings, scene.present, registry());
        for (int step = 0; step < 30; ++step) {
            watched.advance(1);
            watched.forces();
            watched.state();
        }
        QVERIFY(watched.state() == run(scene, 30).scene.present);
    }

    void aFailedStepNamesItsCauseAndKeepsTheLastGoodState() {
        const QMap<QString, QString> messages{
            {"broken-nan", "“broken-nan” on particle 2 (probe) is not finite"},
            {"broken-throws", "“broken-throws” failed: past the table"}};
        for (const QString& force : messages.keys()) {
            const Scene scene = unitless("{'integrator': {'type': 'leapfrog', 'dt': 0.3}, 'particles': [{}, "
                                         "{'name': 'probe', 'velocity': [1, 0]}]}",
                                         {"forces.0.type=" + force});
            Simulation simulation(scene.settings, scene.present, registry());
            VERIFY_REFUSED(simulation.advance(10), messages[force]);
            QVERIFY(simulation.state() == run(scene, 3).scene.present);
        }
        VERIFY_REFUSED(
            run(unitless("{'integrator': {'dt': 1e300}, 'particles': [{'velocity': [1e10, 0]}]}"), 1),
            "motion of particle 1");
    }

    void coincidentSourcesAreBothNamed() {
        const QString scene = "{'forces': [{'type': 'coulomb'}], 'particles': [{}, {'charge': 1}, "
                              "{'position': [1, 0], 'charge': 1}, {'charge': 1}]}";
        VERIFY_REFUSED(run(unitless(scene), 0), "particle 2 and particle 4 are at the same point");
        VERIFY_CLOSE(run(unitless(scene, {"softening.length=0.75"}), 0).totals.potential, 1 / 0.75 + 2 / 1.25,
                     1e-15);
    }
};

QTEST_GUILESS_MAIN(MotionTest)
#include "motion_test.moc"
