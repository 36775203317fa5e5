#pragma once

#include "core/api/extension.h"
#include "core/model/scene/settings.h"
#include "ui/common/section.h"

// The parts of the scene panel that come from plugins. Each follows the document and the loaded plugins.

namespace corpuscle {

class Workspace;

/// Picks one member of a family, and edits its parameters.
QWidget* componentChooser(Workspace& workspace, Family family, Component Settings::*slot,
                          const QString& label);

/// Any number of members of a family, with buttons that add and remove them.
Section* componentList(Workspace& workspace, Family family, QList<Component> Settings::*list,
                       const QString& title, const QString& addLabel);

/// Every visualization, each with its switch.
Section* layerList(Workspace& workspace);

/// Shows or hides a layer, undoably.
void showLayer(Workspace& workspace, const Extension& layer, bool visible);

} // namespace corpuscle
