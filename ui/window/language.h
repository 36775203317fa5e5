#pragma once

#include <QMenu>

namespace corpuscle {

class Workspace;

/// Installs the translations of the language that the user chose, or else of the system's. Labels are
/// translated once, so it must come before anything else.
void useSavedLanguage();

void addLanguageMenu(QMenu* parent, QWidget* window, Workspace& workspace);

} // namespace corpuscle
