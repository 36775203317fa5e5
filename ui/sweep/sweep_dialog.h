#pragma once

class QWidget;

namespace corpuscle {

class Workspace;

/// Runs the open scene over a range of one of its numbers, and plots what comes of it. The scene stays as it
/// is.
void showSweep(QWidget* parent, Workspace& workspace);

} // namespace corpuscle
