#pragma once

#include <QString>

class QWidget;

namespace corpuscle {

/// Shows something for the user to run in a terminal, with a button that copies it.
void showCommand(QWidget* parent, const QString& title, const QString& advice, const QString& command);

} // namespace corpuscle
