#include "core/io/atomic_file.h"

#include "core/model/error.h"

#include <QFileInfo>

namespace corpuscle {

AtomicFile::AtomicFile(const QString& path) : file_(path) {
    // Renaming over a device or a pipe would destroy it.
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw InputError(Text::tr("cannot write %1: it is not an ordinary file").arg(path));
    if (!file_.open(QIODevice::WriteOnly))
        throw InputError(failure());
}

void AtomicFile::write(QByteArrayView bytes) {
    if (file_.write(bytes.data(), bytes.size()) != bytes.size())
        throw RunError(failure());
}

void AtomicFile::commit() {
    // QSaveFile::commit() in Qt 6.4 overlooks a failure to write its last buffer.
    if (!file_.flush() || !file_.commit())
        throw RunError(failure());
}

QString AtomicFile::failure() const {
    // Qt has no message for a write that got part of the way, as on a full disk.
    return Text::tr("cannot write %1: %2")
        .arg(path(), file_.isOpen() ? qt_error_string(errno) : file_.errorString());
}

void writeAtomically(const QString& path, QByteArrayView bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace corpuscle
