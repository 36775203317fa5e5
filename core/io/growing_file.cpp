#include "core/io/growing_file.h"

#include "core/base/error.h"
#include "core/base/file_identity.h"
#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/io/durability.h"

namespace corpuscle {
namespace {

/// Nothing if the file is shorter.
std::optional<qint64> checksumBefore(const QString& path, qint64 end) {
    const qint64 count = std::min<qint64>(end, 1 << 16);
    QFile file(path);
    const QByteArray tail =
        file.open(QIODevice::ReadOnly) && file.seek(end - count) ? file.read(count) : QByteArray();
    if (tail.size() != count)
        return std::nullopt;
    return Checksum::of(tail.constData(), static_cast<std::size_t>(count));
}

} // namespace

GrowingFile::GrowingFile(const QString& path) : path_(path), target_(resolvedPath(path)) {
    const AtomicFile trial(path);
}

GrowingFile::~GrowingFile() {
    if (draft_)
        file_.remove();
}

void GrowingFile::check(bool succeeded) const {
    if (!succeeded)
        throw RunError(withPath(writeFailure(file_)));
}

void GrowingFile::beginDraft() {
    // Always the same name, so that kills leave no heap of drafts.
    file_.setFileName(target_ + ".corpuscle-draft");
    QFile::remove(file_.fileName());
    constexpr auto mode = QIODevice::ReadWrite | QIODevice::NewOnly | QIODevice::Unbuffered;
    check(QFile::exists(target_) ? file_.open(mode, QFile::ReadOwner | QFile::WriteOwner) : file_.open(mode));
    draft_ = true;
    inheritAccess(file_, target_);
    claim(file_);
}

void GrowingFile::sync() {
    check(syncToDisk(file_) && (!draft_ || renameOver(file_.fileName(), target_)));
    draft_ = false;
}

bool GrowingFile::reaches(const FileMark& mark) const {
    return checksumBefore(target_, mark.bytes) == mark.checksum;
}

void GrowingFile::reopenAt(const FileMark& mark) {
    file_.setFileName(target_);
    check(file_.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
    if (!claim(file_)) {
        file_.close();
        throw InputError(Text::tr("cannot write %1: another run is still writing it").arg(path_));
    }
    truncate(mark.bytes);
}

FileMark GrowingFile::mark(qint64 entries) const {
    const std::optional<qint64> checksum = checksumBefore(target_, size());
    if (!checksum)
        throw RunError(Text::tr("%1 was removed or replaced while it was being written").arg(path_));
    return {size(), *checksum, entries};
}

void GrowingFile::write(QByteArrayView bytes) {
    const qint64 before = size();
    if (file_.write(bytes.data(), bytes.size()) == bytes.size())
        return;
    const QString failure = withPath(writeFailure(file_));
    // The file should not end in half a row.
    truncate(before);
    throw RunError(failure);
}

void GrowingFile::truncate(qint64 size) {
    // By the handle, since a draft has had another name.
    check(file_.QFileDevice::resize(size) && file_.seek(size));
}

} // namespace corpuscle
