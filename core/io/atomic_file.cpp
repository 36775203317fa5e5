#include "core/io/atomic_file.h"

#include "core/base/error.h"
#include "core/io/durability.h"

#include <QFileInfo>

namespace corpuscle {

AtomicFile::AtomicFile(const QString& path) : file_(path) {
    // Renaming over a device or a pipe would destroy it.
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw InputError(Text::tr("cannot write %1: it is not an ordinary file").arg(path));
    if (!file_.open(QIODevice::WriteOnly))
        throw InputError(writeFailure(file_));
    inheritAccess(file_, path);
}

void AtomicFile::write(QByteArrayView bytes) {
    if (file_.write(bytes.data(), bytes.size()) != bytes.size())
        throw RunError(writeFailure(file_));
}

void AtomicFile::commit() {
    // QSaveFile::commit() in Qt 6.4 overlooks a failure to write its last buffer.
    if (!file_.flush() || !file_.commit())
        throw RunError(writeFailure(file_));
}

void writeAtomically(const QString& path, QByteArrayView bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace corpuscle
