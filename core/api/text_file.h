#pragma once

#include "core/base/progress.h"
#include "core/base/vec3.h"

#include <QIODevice>
#include <QStringDecoder>

#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

namespace corpuscle {

/// Throws InputError unless it is UTF-8.
QString textOf(std::string_view text);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Throws InputError, naming the line, unless it is UTF-8. `line` is the number of its first.
void checkUtf8(std::string_view text, qint64 line = 1);

/// For the encoding that the user names, or else UTF-8. Throws InputError if there is no such one.
QStringDecoder decoderFor(const QString& encoding);

/// A finite number, also as Fortran writes it (1.5D+02, 1.5-100) or with a typeset minus sign.
std::optional<double> numberIn(std::string_view word);

/// Throws InputError past the limit for any text that we read by lines.
void checkLineLength(qsizetype length);

/// Whole lines of a file, by their bytes.
struct Passage {
    qint64 begin = 0, end = 0;
    /// The number of the first, from 1.
    qint64 line = 1;
};

/// Text whose passages can be read again, in any order and on any thread.
class TextFile {
public:
    using Visit = std::function<void(std::string_view line, const Passage& where)>;

    /// `device` is open, can seek, and holds UTF-8.
    explicit TextFile(std::unique_ptr<QIODevice> device);

    Passage whole() const { return whole_; }
    /// Visits each line, in UTF-8 and without its ending. An InputError gains the line's number.
    void forEachLine(const Passage& passage, const Visit& visit, const Progress& progress = {}) const;

private:
    std::unique_ptr<QIODevice> device_;
    std::unique_ptr<std::mutex> seeking_ = std::make_unique<std::mutex>();
    Passage whole_;
    char newline_ = '\n';
};

/// A line's words, between spaces and tabs. Asking for one that is missing or malformed throws InputError.
class Words {
public:
    explicit Words(std::string_view line);

    std::size_t size() const { return words_.size(); }
    std::string_view operator[](std::size_t index) const;
    double number(std::size_t index) const;
    std::int64_t integer(std::size_t index) const;
    Vec3 vector(std::size_t first) const;

private:
    std::vector<std::string_view> words_;
};

} // namespace corpuscle
