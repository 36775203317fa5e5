#pragma once

#include "core/io/scene/reading.h"

class QDockWidget;
class QMainWindow;

#include <QPointer>

namespace corpuscle {

class Chart;
class Workspace;

/// Each is null if the file needs none, and once the dock has gone.
struct Browser {
    QPointer<QDockWidget> dock;
    /// Of all the file's events.
    QPointer<Chart> histogram;
};

/// Adds a dock for going through the events or frames of the file that `opened` has just read into the
/// document. The dock goes when it is closed, or when another scene is opened. With a histogram, it
/// becomes a tab beside `charts`.
Browser showBrowser(QMainWindow& window, QDockWidget* charts, Workspace& workspace, const Reading& opened,
                    const std::function<bool()>& mayDiscard);

} // namespace corpuscle
