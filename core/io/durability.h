#pragma once

#include <QFileDevice>

namespace corpuscle {

// What Qt's files lack: the few calls into the system that writing safely needs.

/// Waits until what has been written is on the disk.
bool syncToDisk(QFileDevice& file);

/// Puts a file in the place of another in one step. It may be open.
bool renameOver(const QString& from, const QString& to);

/// Why the last write to a file has failed, with its name.
QString writeFailure(const QFileDevice& file);

} // namespace corpuscle
