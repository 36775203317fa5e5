#include "core/io/durability.h"

#include "core/base/text.h"

#include <QFile>
#include <unistd.h>

#include <cstdio>

namespace corpuscle {

bool syncToDisk(QFileDevice& file) {
    return file.flush() && fsync(file.handle()) == 0;
}

bool renameOver(const QString& from, const QString& to) {
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

QString writeFailure(const QFileDevice& file) {
    // Qt has no message for a write that got part of the way, as on a full disk.
    return Text::tr("cannot write %1: %2")
        .arg(file.fileName(), file.isOpen() ? qt_error_string(errno) : file.errorString());
}

} // namespace corpuscle
