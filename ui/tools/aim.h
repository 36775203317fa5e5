#pragma once

#include "core/api/view/primitives.h"

// A velocity handle is as long as the way that its particle covers in a second of play. A drag scales the
// momentum, so that none, however long, asks for the speed of light.

namespace corpuscle {

class Viewport;
class Workspace;

Vec3 handleTip(const Particle& particle, const Workspace& workspace);

/// The momentum at which the particle's handle would end at `tip`.
Vec3 momentumForTip(const Particle& particle, const Vec3& tip, const Workspace& workspace);

/// The arrow, a knob to take it by, and the speed.
void drawHandle(const Particle& particle, const Workspace& workspace, const Viewport& viewport,
                Primitives& out);

} // namespace corpuscle
