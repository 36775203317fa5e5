#pragma once

class QWidget;

namespace corpuscle {

class PartSelection;
class Workspace;

/// Shows and edits the selected part. It hides itself while there is none.
QWidget* partInspector(Workspace& workspace, const PartSelection& selection);

} // namespace corpuscle
