#include "core/io/scene/settings_json.h"
#include "core/run/run_check.h"
#include "core/run/scene_step.h"
#include "core/run/step_failure.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene gyrating(const QStringList& overrides = {}) {
    return sceneFrom("{'forces': [{'type': 'uniform-field', 'B': [0, 0, 1e-3]}], 'particles': [{'species': "
                     "'e-', 'velocity': [1e6, 0]}]}",
                     overrides);
}

/// The angle a second of that electron.
constexpr double rate = 1.7588e8;

QString failureAfter(const Scene& scene, std::int64_t steps) {
    Run run(scene, registry());
    run.advance({steps});
    return failureOf(run, keptToTest(scene.present), registry());
}

RunCheck checked(const Scene& scene, double until) {
    return checkRun(scene.settings, scene.present, until, registry());
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStepFollowsTheSceneAtAnyScale() {
        Scene electron = gyrating();
        Scene planet = sceneFrom("{'forces': [{'type': 'gravity'}], 'particles': [{'mass': '1 Msun'}, "
                                 "{'position': ['1 au', 0], 'velocity': [0, 3e4]}]}");
        Scene beam = sceneFrom("{'processes': [{'type': 'gun', 'species': 'e-', 'momentum': ['1 GeV/c', 0]}, "
                               "{'type': 'detector', 'position': [3, 0, 0]}]}");
        for (const auto& [scene, turning] :
             {std::pair(&electron, rate), std::pair(&planet, 2e-7), std::pair(&beam, 1e8)}) {
            followScene(*scene, registry());
            // A radian takes between a fifth of a second and two.
            VERIFY_NEAR(paceOf(scene->settings) * turning, 2.75, 2.25);
        }
    }

    void aLargeCrowdIsPacedByItsCollisions() {
        const auto stepWith = [](const QString& parts, double radius) {
            Scene scene = sceneFrom(
                QString("{%1, 'world': {'boundary': 'periodic', 'size': [30, 30, 30]}, 'particles': "
                        "[{'generator': 'gas', 'count': 27000, 'size': [30, 30, 30], 'radius': %2, "
                        "'speed_spread': 1}]}")
                    .arg(parts)
                    .arg(radius));
            followScene(scene, registry());
            return stepOf(scene.settings);
        };
        const QString bouncing = "'processes': [{'type': 'collisions'}]";
        // n·π·d²·⟨v⟩, with Maxwell's mean relative speed of 4σ/√π. A free flight takes about 25 steps.
        const double collisionRate = 4 * std::sqrt(std::numbers::pi) * 0.4 * 0.4;
        VERIFY_NEAR(1 / (stepWith(bouncing, 0.2) * collisionRate), 35, 20);
        // Collisions that are rarer than crossings of the box do not slow the play.
        QCOMPARE(stepWith(bouncing, 1e-3), stepWith("'processes': []", 1e-3));
        // At 1.7 m/s, an atom covers a few per cent of the spacing.
        VERIFY_NEAR(
            1.7 * stepWith("'forces': [{'type': 'pair-formula', 'potential': '(0.2/r)^12', 'cutoff': 0.5}]",
                           0.2),
            0.03, 0.02);
    }

    void aStepThatWasSetStays() {
        Scene scene = gyrating({"integrator.dt=1e-7"});
        followScene(scene, {.until = 1}, registry());
        QCOMPARE(stepOf(scene.settings), 1e-7);
    }

    void aLongRunTakesAtMostAThousandSteps() {
        Scene scene = gyrating();
        followScene(scene, {.until = 1e-4}, registry());
        QCOMPARE(stepOf(scene.settings), 1e-7);
    }

    void aSavedStepGoesOnFollowingTheSceneUntilItIsSet() {
        const auto saved = [](const QString& json) {
            return QString::fromUtf8(QJsonDocument(settingsToJson(sceneFrom(json).settings)).toJson());
        };
        const QString following = saved("{'integrator': {'scene_dt': 5}}");
        VERIFY_CONTAINS(following, R"("dt": 5)");
        QVERIFY(stepFollowsScene(sceneFrom(following).settings));
        QVERIFY(!stepFollowsScene(sceneFrom(following, {"integrator.dt=5"}).settings));
        QVERIFY(!stepFollowsScene(sceneFrom(saved("{'integrator': {'dt': 1e-3}}")).settings));
    }

    void anotherIntegratorTakesOverTheStep() {
        const Scene scene =
            sceneFrom("{'integrator': {'type': 'auto', 'dt': 0, 'scene_dt': 5, 'tolerance': 1e-3}}",
                      {"integrator.type=rk4"});
        QCOMPARE(scene.settings.integrator.values.number("dt"), 5);
    }

    void aFailedStepIsNoticedThoughTheEnergyIsKept() {
        VERIFY_CONTAINS(failureAfter(gyrating({"integrator={'type': 'leapfrog', 'dt': 1e-7}"}), 10), "auto");
        VERIFY_CONTAINS(failureAfter(gyrating({"integrator={'type': 'leapfrog', 'dt': 1e-9}"}), 10'000),
                        "auto");
        QCOMPARE(failureAfter(gyrating({"integrator={'type': 'leapfrog', 'dt': 1e-10}"}), 1000), "");
        QCOMPARE(failureAfter(gyrating({"integrator.dt=1e-7"}), 10), "");
    }

    void aMissedLensIsNoticed() {
        const QString json =
            "{'integrator': {'type': 'rk4'}, 'forces': [{'type': 'formula', 'fy': 'exp(-(x/0.01)^2)'}], "
            "'particles': [{'position': [-5.25, 0], 'velocity': [1, 0]}]}";
        VERIFY_CONTAINS(failureAfter(unitless(json, {"integrator.dt=1"}), 10), "auto");
        QCOMPARE(failureAfter(unitless(json, {"integrator.dt=1e-3"}), 10'000), "");
    }

    void aFailureInMidRunIsNoticed_data() {
        QTest::addColumn<QString>("scene");
        const QString lens = "{'type': 'formula', 'fy': '1e4 * exp(-((x - 50.05) / 0.003)^2)'}";
        const auto beam = [](int count, const QString& more = {}) {
            return QString("'particles': [{'generator': 'beam', 'count': %1, 'velocity': [100, 0]%2}]")
                .arg(count)
                .arg(more);
        };
        const auto driven = [&](const QString& force) {
            return "'forces': [{'type': 'formula', 'fy': '" + force + "'}], " + beam(1);
        };
        QTest::newRow("lens beside weight")
            << "'forces': [" + lens + ", {'type': 'formula', 'fy': '-1'}], " + beam(1);
        QTest::newRow("lens in a beam") << "'forces': [" + lens + "], " + beam(21'000);
        QTest::newRow("lens in a crowd")
            << "'forces': [" + lens + ", {'type': 'coulomb'}], " + beam(200, ", 'charge': 1e-6");
        QTest::newRow("region in a crowd")
            << "'forces': [{'type': 'field-region', 'E': [0, 1e9], 'position': [50.03, 0], 'size': [0.01, 9, "
               "9]}, {'type': 'coulomb'}], " +
                   beam(100, ", 'charge': 1e-6");
        QTest::newRow("aliased drive") << driven("cos(2 * pi * 12000 * t)");
        QTest::newRow("far quicker drive") << driven("cos(2 * pi * 1e9 * t)");
        QTest::newRow("pulse") << driven("1e5 * exp(-((t - 0.50031) / 1e-5)^2) - y + 1");
        QTest::newRow("fly-by of a tracer")
            << "'forces': [{'type': 'gravity'}], 'particles': [{}, {'position': [-50.025, 1e-4], "
               "'velocity': [100, 0], 'tracer': true}, {'position': [0, 1e6], 'mass': 1e3, 'velocity': [0, "
               "100]}]";
        QTest::newRow("gun") << "'forces': [" + lens +
                                    "], 'processes': [{'type': 'gun', 'momentum': [1e3, 0], 'rate': 10}, "
                                    "{'type': 'detector', 'position': [90, 0], 'absorb': true}]";
    }

    void aFailureInMidRunIsNoticed() {
        QFETCH(QString, scene);
        VERIFY_CONTAINS(failureAfter(unitless("{'integrator': {'type': 'rk4'}, " + scene + "}"), 600),
                        "auto");
    }

    void oneQuickParticleAmongManyIsNoticed() {
        Scene scene = gyrating({"integrator.type=leapfrog", "integrator.dt=1e-3"});
        addSpecies(scene, "n", 300);
        VERIFY_CONTAINS(failureAfter(scene, 100), "auto");
    }

    void aGoodStepRaisesNoAlarm_data() {
        QTest::addColumn<QString>("scene");
        QTest::newRow("orbit") << "'forces': [{'type': 'gravity'}], 'particles': [{}, {'position': [1, 0], "
                                  "'velocity': [0, 1.1], 'mass': 1e-3}]";
        QTest::newRow("drive")
            << "'forces': [{'type': 'formula', 'fx': '-x - 0.1 * vx + sin(3 * t)'}], 'particles': [{}]";
        QTest::newRow("dying down") << "'forces': [{'type': 'formula', 'fx': '-100 * x'}, {'type': 'drag', "
                                       "'rate': 20}], 'particles': [{'position': [1, 0]}]";
        QTest::newRow("bounces") << "'world': {'boundary': 'reflect'}, 'forces': [{'type': 'formula', 'fy': "
                                    "'-9.8'}], 'particles': [{'velocity': [3, 4]}]";
        QTest::newRow("chaos") << "'softening': {'length': 0.1}, 'forces': [{'type': 'gravity'}], "
                                  "'particles': [{'generator': 'plummer', 'count': 30, 'mass': 0.03}]";
    }

    void aGoodStepRaisesNoAlarm() {
        QFETCH(QString, scene);
        QCOMPARE(failureAfter(unitless("{'integrator': {'type': 'leapfrog'}, " + scene + "}"), 20'000), "");
    }

    void aDriftIsNoticed() {
        const Scene scene = unitless(
            "{'integrator': {'type': 'rk4', 'dt': 0.1}, 'forces': [{'type': 'gravity'}], 'particles': "
            "[{'fixed': true}, {'position': [1, 0], 'velocity': [0, 0.1]}]}");
        VERIFY_CONTAINS(failureAfter(scene, 30), "drifted");
    }

    void aCheckFindsThreeQuartersOfLeapfrogsError() {
        // Boris's push falls behind by (ω·dt)²/12 of each angle.
        const RunCheck check = checked(gyrating({"integrator={'type': 'leapfrog', 'dt': 2e-10}"}), 1e-6);
        VERIFY_CLOSE(check.relativeMomentum, 0.75 * rate * 1e-6 * std::pow(rate * 2e-10, 2) / 12, 0.01);
        VERIFY_CONTAINS(check.verdict(UnitSystem::Si), "cannot be trusted");
    }

    void aCheckAllowsForTheErrorOfItsRepeat() {
        // Euler's method lets a body fall too far by dt/t of its way.
        const RunCheck check = checked(unitless("{'integrator': {'type': 'euler', 'dt': 1e-3}, 'forces': "
                                                "[{'type': 'formula', 'fy': '-2'}], 'particles': [{}]}"),
                                       0.8);
        VERIFY_CLOSE(check.error, 1e-3 / 0.8, 0.01);
        VERIFY_CONTAINS(check.verdict(UnitSystem::Si), "about 2 digit");
    }

    void aCheckJudgesEachParticleByItsOwnMotion() {
        Scene scene = gyrating({"integrator={'type': 'leapfrog', 'dt': 2e-10}"});
        addSpecies(scene, "n", 1, {.position = {1e3, 0, 0}, .momentum = {1e-19, 0, 0}});
        VERIFY_CONTAINS(checked(scene, 1e-6).verdict(UnitSystem::Si), "cannot be trusted");
    }

    void aCheckSeesWhereParticlesWereAbsorbed() {
        const Scene scene = unitless("{'integrator': {'type': 'euler', 'dt': 1e-2}, 'forces': [{'type': "
                                     "'formula', 'fy': '-2'}], 'processes': "
                                     "[{'type': 'detector', 'position': [1.005, 0], 'absorb': true}], "
                                     "'particles': [{'velocity': [1, 0]}]}");
        const State end = runUntil(scene, 2).scene.present;
        // It falls too far by g·t·dt/2, and half of that in the repeat.
        VERIFY_CLOSE(checkRun(scene.settings, scene.present, end, registry()).position, 1e-2 / 2, 0.05);
    }

    void aCheckSeesWhatBothStepsMiss() {
        const QString json =
            "{'integrator': {'type': 'leapfrog', 'dt': 1}, 'forces': [{'type': 'formula', 'fy': "
            "'%1 + exp(-(x/0.01)^2)'}], 'particles': [{'position': [-5.25, 0], 'velocity': [1, 0]}]}";
        VERIFY_CONTAINS(checked(unitless(json.arg(0)), 10).verdict(UnitSystem::Si), "both miss");
        // Beside a steady force, the lens is a small part of all.
        VERIFY_CLOSE(checked(unitless(json.arg(1)), 10).error, 0.01 * std::sqrt(std::numbers::pi) / 10, 0.1);
    }

    void aCheckClaimsNoMoreDigitsThanThePositionsHave() {
        const Scene scene =
            unitless("{'integrator': {'dt': 1}, 'particles': [{'position': [1e12, 0], 'velocity': [1, 0]}]}");
        VERIFY_CONTAINS(checked(scene, 1).verdict(UnitSystem::Si), "about 3 digit");
    }

    void aCheckConfirmsTheDefault() {
        const RunCheck check = checked(gyrating({"integrator.dt=1e-7"}), 1e-6);
        QCOMPARE(check.tolerance, 1e-11);
        VERIFY_NEAR(check.relativeMomentum, 0, 28 * 1e-9);
        VERIFY_CONTAINS(check.verdict(UnitSystem::Si), "holds to");
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "checks_test.moc"
