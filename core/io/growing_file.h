#pragma once

#include <QFile>

namespace corpuscle {

/// How far a file had come at a checkpoint.
struct FileMark {
    qint64 bytes = 0;
    /// Of what lies just before the mark. It tells this file from another.
    qint64 checksum = 0;
    /// How many frames or events it held.
    qint64 entries = 0;

    bool operator==(const FileMark&) const = default;
};

/// A file that is written as a run goes, so that a kill loses only its end. It begins as a draft beside the
/// old file, or goes on from a mark in that. Every failure throws an Error that names the file and the cause.
class GrowingFile {
public:
    /// Only checks that it could be written.
    explicit GrowingFile(const QString& path);
    GrowingFile(const GrowingFile&) = delete;
    GrowingFile& operator=(const GrowingFile&) = delete;
    /// Removes a draft.
    ~GrowingFile();

    void beginDraft();
    /// Waits until all is on the disk, and puts a draft in the old file's place.
    void sync();

    /// Whether the old file has what was there at the mark.
    bool reaches(const FileMark& mark) const;
    /// Drops what the old file has beyond it, and goes on from there.
    void reopenAt(const FileMark& mark);
    /// After sync().
    FileMark mark(qint64 entries) const;

    void write(QByteArrayView bytes);
    void truncate(qint64 size);
    qint64 size() const { return file_.pos(); }
    bool isOpen() const { return file_.isOpen(); }
    bool isDraft() const { return draft_; }

    /// For a writer that needs to seek. Pass its messages through withPath().
    QFileDevice& device() { return file_; }
    QString withPath(QString message) const { return message.replace(file_.fileName(), path_); }
    const QString& path() const { return path_; }

private:
    void check(bool succeeded) const;

    /// As it was given, and past all links.
    QString path_, target_;
    QFile file_;
    bool draft_ = false;
};

} // namespace corpuscle
