#pragma once

#include "core/io/scene/reading.h"

class QMainWindow;

namespace corpuscle {

class Workspace;

/// Adds a dock for going through the events or frames of the file that `opened` has just read into the
/// document. The dock goes when it is closed, or when another scene is opened.
void showBrowser(QMainWindow& window, Workspace& workspace, const Reading& opened,
                 const std::function<bool()>& mayDiscard);

} // namespace corpuscle
