#pragma once

#include "core/model/particles/particles.h"
#include "core/model/scene/settings.h"

// What the Edit menu does to particles. Each is one undo entry.

namespace corpuscle {

class Workspace;

/// Adds copies with new ids, and selects them. False if the scene refused them.
bool addParticles(Workspace& workspace, const QString& text, const Particles& added,
                  const Physics& links = {});
void duplicateSelected(Workspace& workspace, const Vec3& offset);
void removeSelected(Workspace& workspace);
void removeRandomParticles(Workspace& workspace, std::size_t count);
void togglePins(Workspace& workspace);

/// Steps "charge", "mass" or "radius" of the selection up or down, or of the next particle if there is none.
void stepSelected(Workspace& workspace, const QString& key, int direction);
/// Each selected particle circles whatever pulls it the most.
void orbitSelected(Workspace& workspace);

} // namespace corpuscle
