#pragma once

#include "core/run/edits/part_edits.h"

// What the palette and the Edit menu do to parts. Each is one undo entry.

namespace corpuscle {

class PartSelection;
class Workspace;

/// Adds what `make` returns, and selects it. False if that throws or has a faulty shape, which a notice says.
bool placePart(Workspace& workspace, PartSelection& selection, const QString& text,
               const std::function<LoosePart()>& make);

// These do nothing unless a part is selected.
void removePart(Workspace& workspace, const PartSelection& selection);
void duplicatePart(Workspace& workspace, PartSelection& selection, const Vec3& offset);
void turnPart(Workspace& workspace, const PartSelection& selection, std::size_t axis, double degrees);
void copyPart(const Workspace& workspace, const PartSelection& selection);

/// False if the clipboard holds something else.
bool pastePart(Workspace& workspace, PartSelection& selection, const Vec3& where);

} // namespace corpuscle
