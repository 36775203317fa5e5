#pragma once

#include <functional>

class QWidget;

namespace corpuscle {

class Viewport;
class Workspace;

/// A picture for each part that can be placed. Choosing one gives the viewport a tool that places it, and
/// `done` is called when that tool is no longer needed.
QWidget* partPalette(Workspace& workspace, Viewport& viewport, const std::function<void()>& done);

} // namespace corpuscle
