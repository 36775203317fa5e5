#include "core/base/text.h"
#include "ui/common/actions.h"
#include "ui/common/icons.h"
#include "ui/common/theme.h"
#include "ui/common/workspace.h"
#include "ui/inspector/census.h"
#include "ui/scene_panel/component_sections.h"
#include "ui/viewport/viewport.h"
#include "ui/window/menus.h"

#include <QMenu>
#include <QToolBar>

namespace corpuscle {
namespace {

/// An action that steps through the choices of a layer's parameter.
void addCycling(QMenu* menu, Workspace& workspace, const Extension* layer, const Parameter& parameter) {
    const QString text = Text::tr("%1: Switch %2").arg(layer->label, parameter.label);
    addAction(
        menu, {{}, literal(text), {QKeySequence(parameter.shortcut)}}, [&workspace, layer, parameter, text] {
            workspace.document.edit(text, [&](Scene& scene) {
                Values& values = layerValues(scene.settings, *layer);
                values.set(
                    parameter.key,
                    parameter.choices[(parameter.chosen<int>(values) + 1) % parameter.choices.size()].value);
                values.set("visible", true);
            });
        });
}

void addCameraActions(QMenu* menu, Viewport& viewport) {
    for (const auto& [text, key, factor] : {std::tuple(Text::tr("Zoom &In"), Qt::Key_PageUp, 1.25),
                                            std::tuple(Text::tr("Zoom &Out"), Qt::Key_PageDown, 0.8)})
        addAction(menu, {{}, text, {key}}, [&viewport, by = factor] {
            viewport.moveCamera(
                [by](Camera& camera) { camera.zoom(by, QRectF({}, camera.size()).center()); });
        });
    using enum Viewport::Follow;
    for (const auto& [spec, whom] :
         {std::pair(ActionSpec{"follow-selection", Text::tr("Follow the &Selection")}, Selected),
          std::pair(ActionSpec{"follow-centre", Text::tr("Follow the &Centre of Mass")}, CentreOfMass)}) {
        QAction* action = addToggle(menu, spec, [&viewport, target = whom](bool on) {
            viewport.setFollowing(on ? target : Nothing);
        });
        QObject::connect(&viewport, &Viewport::followingChanged, action, [action, &viewport, target = whom] {
            action->setChecked(viewport.following() == target);
        });
    }
    QMenu* angles = menu->addMenu(Text::tr("Field of &View"));
    for (const int degrees : {5, 20, 35, 50, 70, 90}) {
        QAction* action = addToggle(angles, {{}, Text::tr("%1°").arg(degrees)}, [&viewport, degrees](bool) {
            viewport.moveCamera([degrees](Camera& camera) { camera.setFieldOfView(degrees); });
        });
        QObject::connect(angles, &QMenu::aboutToShow, action, [action, &viewport, degrees] {
            action->setChecked(viewport.camera().fieldOfView() == degrees);
        });
    }
}

void listLayers(QMenu* menu, Workspace& workspace) {
    qDeleteAll(menu->actions());
    for (const Extension* layer : workspace.registry.extensions(Family::Visualization)) {
        const QList<QKeySequence> keys = QKeySequence::listFromString(layer->shortcut);
        QAction* action = addToggle(menu,
                                    {"layer-" + layer->name, literal(layer->label),
                                     layer->shortcut.isEmpty() ? QList<QKeySequence>() : keys},
                                    [&workspace, layer](bool on) { showLayer(workspace, *layer, on); });
        const auto follow = [&workspace, layer, action] {
            action->setChecked(layerIn(workspace.document.settings(), *layer).values["visible"].toBool());
        };
        QObject::connect(&workspace.document, &Document::settingsChanged, action, follow);
        follow();
        for (const Parameter& parameter : layer->parameters)
            if (!parameter.shortcut.isEmpty() && !parameter.choices.isEmpty())
                addCycling(menu, workspace, layer, parameter);
    }
}

bool hasDepth(const Scene& scene) {
    const auto leavesPlane = [](const Particles& particles) {
        const auto notZero = [](double z) { return z != 0; };
        return std::ranges::any_of(particles.position[2].read(), notZero) ||
               std::ranges::any_of(particles.momentum[2].read(), notZero);
    };
    return leavesPlane(scene.present.particles) || leavesPlane(scene.start.particles);
}

/// A run may have followed the flattening.
void undoWhile2d(Document& document) {
    while (worldOf(document.settings()).dimensions == 2 && document.undoStack().canUndo())
        document.undoStack().undo();
}

/// The switch could be taken for one of the view, so it says when it has changed the particles.
void watchFlattening(QObject* owner, Workspace& workspace) {
    Document& document = workspace.document;
    QObject::connect(&document, &Document::changed, owner,
                     [&, before = document.scene()](Document::Change change) mutable {
                         const Scene former = std::exchange(before, document.scene());
                         if (change == Document::Change::Edited &&
                             workspace.world().dimensions < worldOf(former.settings).dimensions &&
                             hasDepth(former))
                             Q_EMIT workspace.noticed(
                                 {Text::tr("The world is 2D now, so every particle was flattened onto z = 0"),
                                  Text::tr("Undo"), [&document] { undoWhile2d(document); }});
                     });
}

QAction* addDimensions(QMenu* menu, Workspace& workspace) {
    QAction* action = addToggle(menu, {"three-d", Text::tr("&3D World")}, [&workspace](bool on) {
        workspace.document.edit(on ? Text::tr("Make the world 3D") : Text::tr("Flatten the world to 2D"),
                                [on](Scene& scene) { scene.settings.world.set("dimensions", on ? 3 : 2); });
    });
    action->setToolTip(Text::tr("Switch the world between two and three dimensions"));
    const auto follow = [&workspace, action] { action->setChecked(workspace.world().dimensions == 3); };
    QObject::connect(&workspace.document, &Document::settingsChanged, action, follow);
    QObject::connect(&workspace.document, &Document::refused, action, follow);
    follow();
    watchFlattening(action, workspace);
    return action;
}

QAction* addCutting(QMenu* menu, Workspace& workspace) {
    Document& document = workspace.document;
    const Parameter& setting = findParameter(viewParameters(), "cut_open");
    QAction* action = addToggle(menu, {"cut-open", Text::tr("Cut Open")}, [&document, &setting](bool on) {
        document.edit(Text::tr("Change “%1”").arg(setting.label),
                      [&](Scene& scene) { scene.settings.view.set(setting.key, on); });
    });
    action->setToolTip(setting.help);
    const auto follow = [&workspace, &setting, action] {
        action->setChecked(workspace.document.settings().view.flag(setting.key));
        action->setEnabled(workspace.world().dimensions == 3);
    };
    QObject::connect(&document, &Document::settingsChanged, action, follow);
    follow();
    return action;
}

} // namespace

void fillViewMenu(QMenu* menu, QToolBar* toolBar, Workspace& workspace, Viewport& viewport) {
    QAction* fit =
        addAction(menu, {"fit", Text::tr("&Fit All"), {Qt::Key_Home}}, [&viewport] { viewport.fitAll(); });
    addCameraActions(menu, viewport);
    QAction* dimensions = addDimensions(menu, workspace);
    QAction* cutting = addCutting(menu, workspace);
    menu->addSeparator();

    QMenu* layers = menu->addMenu(icon("layers"), Text::tr("&Layers"));
    QObject::connect(&workspace, &Workspace::pluginsChanged, layers,
                     [layers, &workspace] { listLayers(layers, workspace); });
    listLayers(layers, workspace);
    QAction* photons = addToggle(menu, {"photons", Text::tr("P&hotons"), {Qt::Key_Y}},
                                 [&workspace](bool on) { showSpecies(workspace, pdg::photon, on); });
    const auto followPhotons = [&workspace, photons] {
        photons->setChecked(!workspace.document.settings().hidden.contains(pdg::photon));
    };
    QObject::connect(&workspace.document, &Document::settingsChanged, photons, followPhotons);
    followPhotons();
    addToggle(menu, {"light-theme", Text::tr("Light &Theme")}, [](bool on) {
        useTheme(on ? Theme::Light : Theme::Dark);
    })->setChecked(savedTheme() == Theme::Light);

    toolBar->addAction(fit);
    addLabelledButton(toolBar, dimensions);
    toolBar->addAction(cutting);
    addLabelledButton(toolBar, layers->menuAction());
}

} // namespace corpuscle
