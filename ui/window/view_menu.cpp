#include "core/model/text.h"
#include "ui/editors/component_sections.h"
#include "ui/viewport/viewport.h"
#include "ui/window/actions.h"
#include "ui/window/icons.h"
#include "ui/window/menus.h"
#include "ui/window/theme.h"
#include "ui/workspace.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace corpuscle {
namespace {

void listLayers(QMenu* menu, Workspace& workspace) {
    qDeleteAll(menu->actions());
    for (const Extension* layer : workspace.registry.extensions(Family::Visualization)) {
        const QList<QKeySequence> keys = QKeySequence::listFromString(layer->shortcut);
        QAction* action = addToggle(menu,
                                    {"layer-" + layer->name, literal(layer->label),
                                     layer->shortcut.isEmpty() ? QList<QKeySequence>() : keys},
                                    [&workspace, layer](bool on) { showLayer(workspace, *layer, on); });
        const auto follow = [&workspace, layer, action] {
            action->setChecked(layerIn(workspace.document.settings(), *layer).values.flag("visible"));
        };
        QObject::connect(&workspace.document, &Document::settingsChanged, action, follow);
        follow();
    }
}

QAction* addDimensions(QMenu* menu, Workspace& workspace) {
    QAction* action = addToggle(menu, {"three-d", Text::tr("&3D")}, [&workspace](bool on) {
        workspace.document.edit(on ? Text::tr("Make the world 3D") : Text::tr("Flatten the world to 2D"),
                                [on](Scene& scene) { scene.settings.world.set("dimensions", on ? 3 : 2); });
    });
    action->setToolTip(Text::tr("Switch the world between two and three dimensions"));
    const auto follow = [&workspace, action] { action->setChecked(workspace.world().dimensions == 3); };
    QObject::connect(&workspace.document, &Document::settingsChanged, action, follow);
    QObject::connect(&workspace.document, &Document::refused, action, follow);
    follow();
    return action;
}

} // namespace

void fillViewMenu(QMenu* menu, QToolBar* toolBar, Workspace& workspace, Viewport& viewport) {
    QAction* fit =
        addAction(menu, {"fit", Text::tr("&Fit All"), {Qt::Key_Home}}, [&viewport] { viewport.fitAll(); });
    addAction(menu, {"zoom-in", Text::tr("Zoom &In"), {Qt::Key_PageUp}},
              [&viewport] { viewport.zoom(1.25); });
    addAction(menu, {"zoom-out", Text::tr("Zoom &Out"), {Qt::Key_PageDown}},
              [&viewport] { viewport.zoom(0.8); });
    QAction* dimensions = addDimensions(menu, workspace);
    menu->addSeparator();

    QMenu* layers = menu->addMenu(icon("layers"), Text::tr("&Layers"));
    QObject::connect(&workspace, &Workspace::pluginsChanged, layers,
                     [layers, &workspace] { listLayers(layers, workspace); });
    listLayers(layers, workspace);
    addToggle(menu, {"light-theme", Text::tr("Light &Theme")}, [](bool on) {
        useTheme(on ? Theme::Light : Theme::Dark);
    })->setChecked(savedTheme() == Theme::Light);

    for (QAction* action : {fit, dimensions, layers->menuAction()}) {
        toolBar->addAction(action);
        auto* button = qobject_cast<QToolButton*>(toolBar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
    }
}

} // namespace corpuscle
