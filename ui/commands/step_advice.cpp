#include "ui/commands/step_advice.h"

#include "core/api/integrator.h"
#include "core/base/text.h"
#include "core/run/suggested_step.h"
#include "ui/common/background_task.h"
#include "ui/common/workspace.h"

#include <QWidget>

namespace corpuscle {
namespace {

constexpr double worryingDrift = 0.01;
/// Up to this many particles, close encounters are best left to an adaptive integrator.
constexpr std::size_t fewParticles = 30;
/// A step within this factor of the last is the same scene, to be watched at the same pace.
constexpr double samePaceWithin = 1000;

void setStep(Settings& settings, double dt) {
    const double steps =
        settings.view.number("steps_per_frame") * settings.integrator.values.number("dt") / dt;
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

const Extension* adaptiveIntegrator(const Workspace& workspace) {
    for (const Extension* extension : workspace.registry.extensions(Family::Integrator))
        try {
            if (workspace.registry.create<Integrator>({extension->name}, workspace.world())
                    ->traits()
                    .adaptive)
                return extension;
        } catch (const Error&) {
            // One that cannot be made from its defaults is no remedy.
        }
    return nullptr;
}

Notice driftNotice(QWidget* parent, Workspace& workspace, double drift) {
    Document& document = workspace.document;
    const QString text =
        Text::tr("The energy has drifted by %1%, so this run cannot be trusted").arg(qRound(100 * drift));
    const Extension* adaptive = adaptiveIntegrator(workspace);
    if (adaptive != nullptr && document.settings().integrator.type == adaptive->name)
        return {text};
    const bool adapts = adaptive != nullptr && document.particles().size() <= fewParticles;
    // Running again must not throw away what was placed on the way.
    const bool again = !document.hasLateParticles();
    const QString cure = adapts ? Text::tr("Use Adaptive Steps") : Text::tr("Shorten the Step");
    return {text, again ? Text::tr("%1 and Run Again").arg(cure) : cure, [=, &workspace, &document] {
                const double dt = document.settings().integrator.values["dt"].toDouble();
                const double shorter =
                    adapts ? dt : std::min(suggest(parent, workspace).value_or(dt), dt / 5);
                document.edit(cure, [&](Scene& scene) {
                    if (adapts)
                        scene.settings.integrator =
                            workspace.registry.component(Family::Integrator, adaptive->name);
                    scene.settings.integrator.values.set("dt", dt);
                    setStep(scene.settings, shorter);
                    scene.present = again ? scene.start : scene.present;
                });
                workspace.player.setPlaying(true);
            }};
}

} // namespace

void useSuggestedStep(QWidget* parent, Workspace& workspace) {
    if (const auto dt = suggest(parent, workspace))
        workspace.document.edit(Text::tr("Use the suggested step"),
                                [&](Scene& scene) { setStep(scene.settings, *dt); });
}

void watchDrift(QWidget* parent, Workspace& workspace) {
    QObject::connect(&workspace.player, &Player::snapshotChanged, parent,
                     [parent, &workspace, threshold = worryingDrift]() mutable {
                         const Snapshot& snapshot = workspace.player.snapshot();
                         if (workspace.document.scene().atStart())
                             threshold = worryingDrift;
                         if (const double drift = snapshot.relativeDrift;
                             snapshot.steps > 0 && snapshot.error.isEmpty() && drift > threshold) {
                             threshold = 4 * drift;
                             Q_EMIT workspace.noticed(driftNotice(parent, workspace, drift));
                         }
                     });
}

} // namespace corpuscle
