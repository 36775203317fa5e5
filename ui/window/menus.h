#pragma once

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

// Each of these fills one menu, and adds what belongs with it to the tool bar.

namespace corpuscle {

class Viewport;
class Registry;
class Workspace;

/// Those of the Edit menu that the tool bar has too, on either side of the tools.
struct EditActions {
    QAction *undo = nullptr, *redo = nullptr, *generate = nullptr, *snap = nullptr;
};

EditActions fillEditMenu(QMenu* menu, Workspace& workspace, Viewport& viewport);
void fillViewMenu(QMenu* menu, QToolBar* toolBar, Workspace& workspace, Viewport& viewport);
void fillSimulationMenu(QMenu* menu, QToolBar* toolBar, Workspace& workspace);
void fillPluginsMenu(QMenu* menu, QMainWindow* window, Workspace& workspace);
void fillHelpMenu(QMenu* menu, QMainWindow* window, const Registry& registry);

} // namespace corpuscle
