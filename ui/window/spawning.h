#pragma once

namespace corpuscle {

// Particles at the press of a button, in the middle of the view. Each is one undo entry.

class Workspace;

/// The next particle, flying in a random direction.
void spawnOne(Workspace& workspace);

/// Many of them from one point, every other one the antiparticle.
void spawnBurst(Workspace& workspace);

/// A proton and an antiproton, about to meet head-on.
void spawnCollision(Workspace& workspace);

} // namespace corpuscle
