#pragma once

#include "core/model/particles/particles.h"

// What the Edit menu does to particles. Each is one undo entry.

namespace corpuscle {

class Workspace;
struct ViewFrame;

/// Adds copies with new ids, and selects them. False if the scene refused them.
bool addParticles(Workspace& workspace, const QString& text, const Particles& added);
void addParticles(Workspace& workspace, const Particles& added);
void removeSelected(Workspace& workspace);
void togglePins(Workspace& workspace);

/// As a table, which a spreadsheet takes too.
void copySelected(const Workspace& workspace);
/// With their centre at `where`, if it is given.
void paste(Workspace& workspace, const std::optional<Vec3>& where);
void duplicateSelected(Workspace& workspace, const Vec3& offset);

/// Steps "charge", "mass" or "radius" of the selection up or down, or of the next particle if there is none.
void stepProperty(Workspace& workspace, const QString& key, int direction);
/// Each selected particle circles whatever pulls it the most.
void putIntoOrbit(Workspace& workspace);

void addRandomParticles(Workspace& workspace, const ViewFrame& view);
void removeRandomParticles(Workspace& workspace);

} // namespace corpuscle
