#pragma once

class QWidget;

namespace corpuscle {

class Workspace;

/// For the status bar: the slow work that plugins are doing, its progress, and a button that cancels it. It
/// is hidden while there is none.
QWidget* preparationBar(Workspace& workspace);

} // namespace corpuscle
