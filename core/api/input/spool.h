#pragma once

#include "core/base/progress.h"

#include <QStringDecoder>
#include <QTemporaryFile>

#include <memory>
#include <mutex>

// For InputFile. Formats seek in their files, which compressed or re-encoded text does not allow.

namespace corpuscle {

/// Bytes in a temporary file, which any number of readers on any threads can share.
class Spool : public std::enable_shared_from_this<Spool> {
public:
    // These throw Error.
    Spool();
    void append(QByteArrayView bytes);

    qint64 size() const { return size_; }
    /// A device with a position of its own, which keeps the spool alive.
    std::unique_ptr<QIODevice> open();
    qint64 read(qint64 from, char* data, qint64 most);

private:
    void check(bool succeeded) const;

    std::mutex seeking_;
    QTemporaryFile file_;
    qint64 size_ = 0;
};

bool isGzip(QIODevice& file);

/// Throws InputError if it is damaged, or unpacks to more than docs/importing.md allows.
std::shared_ptr<Spool> unpackGzip(QIODevice& file, const Progress& progress);

/// Throws InputError if the text is not in the decoder's encoding.
std::shared_ptr<Spool> convertToUtf8(QIODevice& file, QStringDecoder decoder, const Progress& progress);

} // namespace corpuscle
