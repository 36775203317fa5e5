#pragma once

class QWidget;

namespace corpuscle {

class Workspace;

/// A list of familiar bodies. Choosing one gives the next particle its charge, mass and radius.
QWidget* bodyPalette(Workspace& workspace);

} // namespace corpuscle
