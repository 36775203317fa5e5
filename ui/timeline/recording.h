#pragma once

class QAction;
class QMenu;
class QWidget;

namespace corpuscle {

class Workspace;

/// An action that starts and stops recording the run into a file.
QAction* addRecordAction(QMenu* menu, QWidget* window, Workspace& workspace);

} // namespace corpuscle
