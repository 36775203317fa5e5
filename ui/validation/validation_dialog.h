#pragma once

class QWidget;

namespace corpuscle {

class Workspace;

/// Runs problems with known answers beside their theory, in a workspace of its own: the user's scene is only
/// paused meanwhile.
void showValidation(QWidget* parent, Workspace& workspace);

} // namespace corpuscle
