#pragma once

class QWidget;

namespace corpuscle {

class Workspace;

/// Sets the time step to the suggested one, and keeps the pace of play where it can.
void useSuggestedStep(QWidget* parent, Workspace& workspace);

/// Raises a notice with a remedy when the drift has grown too large to trust the run.
void watchDrift(QWidget* parent, Workspace& workspace);

/// Repeats the run so far more finely, and tells how far its results move.
void checkThisRun(QWidget* parent, Workspace& workspace);

} // namespace corpuscle
