#pragma once

#include <cstddef>

// Particles at the press of a button. Each is one undo entry.

namespace corpuscle {

class Workspace;
struct ViewFrame;

/// The next particle, flying in a random direction from the middle of the view.
void spawnOne(Workspace& workspace);

/// Many of them from one point, every other one the antiparticle.
void spawnBurst(Workspace& workspace);

/// A proton and an antiproton, about to meet head-on.
void spawnCollision(Workspace& workspace);

void addRandomParticles(Workspace& workspace, std::size_t count, const ViewFrame& view);

} // namespace corpuscle
