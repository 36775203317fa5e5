#pragma once

#include <QWidget>

namespace corpuscle {

class Registry;

/// Opens the manual in a window of its own. Its reference covers the plugins that are loaded now. The
/// window deletes itself when it is closed.
QWidget* showManual(QWidget* parent, const Registry& registry);

} // namespace corpuscle
