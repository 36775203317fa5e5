#pragma once

#include "core/base/vec3.h"

namespace corpuscle {

class Workspace;

/// The type under which the clipboard holds the links among copied particles, beside their table.
constexpr const char* linksMimeType = "application/x-corpuscle-links+json";

/// As a table, which a spreadsheet takes too.
void copySelected(const Workspace& workspace);

/// With their centre at `where`. One undo entry.
void paste(Workspace& workspace, const Vec3& where);

} // namespace corpuscle
