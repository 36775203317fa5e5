#pragma once

#include <QWidget>

namespace corpuscle {

class Workspace;

/// Adds, chooses, changes and removes the observables of the scene.
QWidget* observableOptions(Workspace& workspace);

/// Which of them the chart shows; negative if there are none.
qsizetype shownObservable(const Workspace& workspace);

} // namespace corpuscle
