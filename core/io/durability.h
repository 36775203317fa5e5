#pragma once

#include <QFileDevice>

namespace corpuscle {

// What Qt's files lack: the few calls into the system that writing safely needs.

/// Waits until what has been written is on the disk.
bool syncToDisk(QFileDevice& file);

/// Gives a new file no wider access than the one at `path` has, if there is one: its owner, its group, its
/// permissions and its access list, as far as the system allows.
void inheritAccess(QFileDevice& file, const QString& path);

/// Whether no other process has claimed this open file. The claim ends when the file is closed.
bool claim(QFileDevice& file);

/// Puts a file in the place of another in one step. It may be open.
bool renameOver(const QString& from, const QString& to);

/// Why the last write to a file has failed, with its name.
QString writeFailure(const QFileDevice& file);

} // namespace corpuscle
