#pragma once

#include <QStringList>

class QWidget;

namespace corpuscle {

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);

/// Where a file dialog starts.
QString lastFolder();

/// Asks where to write. The extension of the chosen filter is added to a name that has none.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                       const QStringList& filters);

} // namespace corpuscle
