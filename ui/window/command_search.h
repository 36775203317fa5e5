#pragma once

class QMainWindow;

namespace corpuscle {

/// Finds any action of the window's menus by some of its words, and triggers it.
void showCommandSearch(QMainWindow* window);

} // namespace corpuscle
