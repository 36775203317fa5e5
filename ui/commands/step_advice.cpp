#include "ui/commands/step_advice.h"

#include "core/api/integrator.h"
#include "core/base/text.h"
#include "core/run/run_check.h"
#include "core/run/suggested_step.h"
#include "ui/common/background_task.h"
#include "ui/common/workspace.h"

#include <QWidget>

namespace corpuscle {
namespace {

constexpr double worryingDrift = 0.01;

/// Of play.
constexpr double secondsAhead = 5;
/// A step within this factor of the last is the same scene, to be watched at the same pace.
constexpr double samePaceWithin = 1000;

void setStep(Settings& settings, double dt) {
    const double steps = settings.view.number("steps_per_frame") * stepOf(settings) / dt;
    settings.integrator.values.set("dt", dt);
    if (steps >= 0.5 && steps <= 8 * samePaceWithin)
        settings.view.set("steps_per_frame", std::max(1.0, std::round(steps)));
}

std::optional<double> suggest(QWidget* parent, const Workspace& workspace) {
    double dt = 0;
    const auto work = [&, scene = workspace.document.scene()] {
        dt = suggestedStep(scene, workspace.registry);
    };
    return runInBackground(parent, Text::tr("Looking at the scene…"), Text::tr("No step can be suggested."),
                           work)
               ? std::optional(dt)
               : std::nullopt;
}

Notice driftNotice(Workspace& workspace, double drift) {
    Document& document = workspace.document;
    const QString text =
        Text::tr("The energy has drifted by %1%, so this run cannot be trusted").arg(qRound(100 * drift));
    const Component standard = workspace.registry.defaultSettings().integrator;
    const bool isStandard = document.settings().integrator.type == standard.type;
    // Running again must not throw away what was placed on the way.
    const bool again = !document.hasLateParticles();
    const QString cure = isStandard ? Text::tr("Tighten the Tolerance") : Text::tr("Use Automatic Steps");
    return {text, again ? Text::tr("%1 and Run Again").arg(cure) : cure, [=, &workspace, &document] {
                document.edit(cure, [&](Scene& scene) {
                    Component& integrator = scene.settings.integrator;
                    if (const double dt = stepOf(scene.settings); !isStandard) {
                        integrator = standard;
                        integrator.values.set("dt", dt);
                    } else {
                        const double tolerance = integrator.values["tolerance"].toDouble();
                        integrator.values.set("tolerance", tolerance > 0 ? tolerance / 100 : 1e-10);
                    }
                    scene.present = again ? scene.start : scene.present;
                });
                workspace.player.setPlaying(true);
            }};
}

} // namespace

void checkThisRun(QWidget* parent, Workspace& workspace) {
    const Player::Pause pause(workspace.player);
    const Scene scene = workspace.document.scene();
    // What was placed on the way is not part of the start, so then it is the next seconds that are checked.
    const bool ahead = scene.atStart() || workspace.document.hasLateParticles();
    const State& start = ahead ? scene.present : scene.start;
    const double until = scene.present.clock.time + (ahead ? secondsAhead * paceOf(scene.settings) : 0);
    RunCheck check;
    const auto work = [&](const Progress& progress) {
        check = checkRun(scene.settings, start, until, workspace.registry, progress);
    };
    if (runInBackground(parent, Text::tr("Repeating the run more finely…"),
                        Text::tr("The run cannot be checked."), work))
        Q_EMIT workspace.noticed(
            {Text::tr("Checked up to %1. %2")
                 .arg(workspace.format(until, dimension::time), check.verdict(workspace.units()))});
}

void useSuggestedStep(QWidget* parent, Workspace& workspace) {
    if (workspace.document.settings().integrator.values.contains("scene_dt"))
        workspace.document.edit(Text::tr("Let the pace follow the scene"),
                                [](Scene& scene) { scene.settings.integrator.values.set("dt", 0); });
    else if (const auto dt = suggest(parent, workspace))
        workspace.document.edit(Text::tr("Use the suggested step"),
                                [&](Scene& scene) { setStep(scene.settings, *dt); });
}

void watchDrift(QWidget* parent, Workspace& workspace) {
    QObject::connect(&workspace.player, &Player::snapshotChanged, parent,
                     [&workspace, threshold = worryingDrift]() mutable {
                         const Snapshot& snapshot = workspace.player.snapshot();
                         if (workspace.document.scene().atStart())
                             threshold = worryingDrift;
                         if (const double drift = snapshot.relativeDrift;
                             snapshot.steps > 0 && snapshot.error.isEmpty() && drift > threshold) {
                             threshold = 4 * drift;
                             Q_EMIT workspace.noticed(driftNotice(workspace, drift));
                         }
                     });
}

} // namespace corpuscle
