#pragma once

#include <QSaveFile>

namespace corpuscle {

/// A file that takes the place of the old one only when it is whole and on the disk.
/// Every failure throws an Error that names the file and the cause.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    void write(QByteArrayView bytes);
    void commit();

    /// For a writer that needs to seek, and reports failures itself.
    QFileDevice& device() { return file_; }
    QString path() const { return file_.fileName(); }

private:
    QSaveFile file_;
};

/// Writes a whole file in that way.
void writeAtomically(const QString& path, QByteArrayView bytes);

} // namespace corpuscle
