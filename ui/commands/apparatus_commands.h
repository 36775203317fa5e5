#pragma once

// What the menus do to forces and processes. Each is one undo entry.

namespace corpuscle {

class Workspace;
struct Extension;

/// If it has links that take as many particles as are selected, it starts with one between them.
void addApparatus(Workspace& workspace, const Extension& extension);

/// Switches all of its kind on or off, or adds one if there is none.
void toggleApparatus(Workspace& workspace, const Extension& extension);

} // namespace corpuscle
