#pragma once

#include <functional>

class QWidget;

namespace corpuscle {

class Workspace;

/// A list of all species with a search, from which one is chosen to be placed. `chosen` follows a choice.
QWidget* speciesPalette(Workspace& workspace, const std::function<void()>& chosen);

} // namespace corpuscle
