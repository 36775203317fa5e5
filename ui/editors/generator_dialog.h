#pragma once

class QWidget;

namespace corpuscle {

class Workspace;
struct Extension;
struct ViewFrame;

/// Asks for a generator's parameters, with defaults that suit the view, then adds and selects its particles.
void showGeneratorDialog(QWidget* parent, Workspace& workspace, const Extension& generator,
                         const ViewFrame& view);

} // namespace corpuscle
