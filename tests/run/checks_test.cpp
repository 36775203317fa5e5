#include "core/io/scene/settings_json.h"
#include "core/run/run_check.h"
#include "core/run/scene_step.h"
#include "core/run/step_failure.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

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
    return failureOf(run, scene.present, registry());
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

    void aCheckConfirmsTheDefault() {
        const RunCheck check = checked(gyrating({"integrator.dt=1e-7"}), 1e-6);
        QCOMPARE(check.tolerance, 1e-11);
        VERIFY_NEAR(check.relativeMomentum, 0, 28 * 1e-9);
        VERIFY_CONTAINS(check.verdict(UnitSystem::Si), "holds to");
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "checks_test.moc"
