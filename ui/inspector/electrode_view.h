#pragma once

#include <QtGlobal>

class QWidget;

namespace corpuscle {

class Workspace;

/// The charges and voltages of the electrodes of one of the scene's forces, and the capacitances among all.
/// They are worked out on another thread. It is empty for a force that has no electrodes.
QWidget* electrodeView(Workspace& workspace, qsizetype force);

} // namespace corpuscle
