#include "core/api/text_file.h"

#include <QBuffer>

#include <charconv>
#include <cmath>

namespace corpuscle {
namespace {

constexpr qint64 bytesAtOnce = 1 << 18;
/// Text in UTF-16 is converted in memory.
constexpr qint64 largestWideText = qint64{1} << 29U;

template <class Number>
bool parse(std::string_view word, Number& value) {
    if (word.starts_with('+'))
        word.remove_prefix(1);
    const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), value);
    return end == word.data() + word.size() && fault == std::errc();
}

} // namespace

QStringConverter::Encoding encodingOf(QIODevice& file) {
    return QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Utf8);
}

void checkLineLength(qsizetype length) {
    constexpr qsizetype longestLine = 1 << 20;
    if (length > longestLine)
        throw InputError(Text::tr("a line is longer than %1 bytes").arg(longestLine));
}

TextFile::TextFile(std::unique_ptr<QIODevice> device) : device_(std::move(device)) {
    device_->seek(0);
    if (const auto encoding = encodingOf(*device_); encoding != QStringConverter::Utf8) {
        if (device_->size() > largestWideText)
            throw InputError(Text::tr("a file larger than 512 MiB must be in UTF-8"));
        auto converted = std::make_unique<QBuffer>();
        converted->setData(QString(QStringDecoder(encoding)(device_->readAll())).toUtf8());
        converted->open(QIODevice::ReadOnly);
        device_ = std::move(converted);
    }
    const QByteArray head = device_->peek(bytesAtOnce);
    whole_ = {head.startsWith("\xef\xbb\xbf") ? 3 : 0, device_->size()};
    newline_ = head.contains('\r') && !head.contains('\n') ? '\r' : '\n';
}

void TextFile::forEachLine(const Passage& passage, const Visit& visit, const Progress& progress) const {
    QByteArray held;
    Passage where{passage.begin, passage.begin, passage.line};
    const auto take = [&](std::string_view line) {
        where.end = std::min(where.begin + std::ssize(line) + 1, passage.end);
        visit(line.substr(0, line.find_last_not_of('\r') + 1), where);
        where = {where.end, where.end, where.line + 1};
    };
    const auto readAll = [&] {
        for (qint64 at = passage.begin; at < passage.end; at += bytesAtOnce) {
            progress.report(static_cast<double>(at) / static_cast<double>(passage.end));
            const qint64 wanted = std::min(bytesAtOnce, passage.end - at);
            std::unique_lock lock(*seeking_);
            const QByteArray more = device_->seek(at) ? device_->read(wanted) : QByteArray();
            lock.unlock();
            if (more.size() != wanted)
                throw InputError(Text::tr("the file has changed since it was opened, or cannot be read"));
            held += more;
            std::string_view rest = viewOf(held);
            for (auto end = rest.find(newline_); end != std::string_view::npos; end = rest.find(newline_)) {
                checkLineLength(static_cast<qsizetype>(end));
                take(rest.substr(0, end));
                rest.remove_prefix(end + 1);
            }
            held = held.last(std::ssize(rest));
            checkLineLength(held.size());
        }
        if (!held.isEmpty())
            take(viewOf(held));
    };
    within([&] { return Text::tr("line %1").arg(where.line); }, readAll);
}

Words::Words(std::string_view line) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t'; };
    words_.reserve(16);
    for (auto at = line.begin(); (at = std::find_if_not(at, line.end(), isSpace)) != line.end();) {
        const auto begin = std::exchange(at, std::find_if(at, line.end(), isSpace));
        words_.emplace_back(begin, at);
    }
}

std::string_view Words::operator[](std::size_t index) const {
    if (index >= size())
        throw InputError(Text::tr("it has %1 values, but needs at least %2").arg(size()).arg(index + 1));
    return words_[index];
}

double Words::number(std::size_t index) const {
    double value = 0;
    if (parse((*this)[index], value) && std::isfinite(value))
        return value;
    // Fortran writes 1.5D+02.
    std::string word(words_[index]);
    std::ranges::replace_if(
        word, [](char c) { return c == 'D' || c == 'd'; }, 'e');
    if (!parse(word, value) || !std::isfinite(value))
        throw InputError(Text::tr("“%1” is not a number").arg(textOf(words_[index]).left(80)));
    return value;
}

std::int64_t Words::integer(std::size_t index) const {
    std::int64_t value = 0;
    if (!parse((*this)[index], value))
        throw InputError(Text::tr("“%1” is not a whole number").arg(textOf(words_[index]).left(80)));
    return value;
}

Vec3 Words::vector(std::size_t first) const {
    return {number(first), number(first + 1), number(first + 2)};
}

} // namespace corpuscle
