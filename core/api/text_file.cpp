#include "core/api/text_file.h"

#include <charconv>
#include <cmath>

namespace corpuscle {
namespace {

constexpr qint64 bytesAtOnce = 1 << 18;

template <class Number>
bool parse(std::string_view word, Number& value) {
    if (word.starts_with('+'))
        word.remove_prefix(1);
    const auto [end, fault] = std::from_chars(word.data(), word.data() + word.size(), value);
    return end == word.data() + word.size() && fault == std::errc();
}

/// Zeros are legal, but come from UTF-16 without its byte order mark, or from a file that is no text.
bool isUtf8(std::string_view text) {
    return QByteArrayView(text.data(), std::ssize(text)).isValidUtf8() &&
           text.find('\0') == std::string_view::npos;
}

InputError notUtf8() {
    return InputError(
        Text::tr("the text is not UTF-8; choose its encoding, such as windows-1252, with --encoding"));
}

/// Takes a sign off the front, and gives it as C++ writes it.
std::string_view takeSign(std::string_view& text) {
    for (const std::string_view sign : {"+", "-", "−", "–"})
        if (text.starts_with(sign)) {
            text.remove_prefix(sign.size());
            return sign == "+" ? "" : "-";
        }
    return "";
}

std::string_view takeAny(std::string_view& text, std::string_view letters) {
    const std::size_t count = std::min(text.find_first_not_of(letters), text.size());
    return std::exchange(text, text.substr(count)).substr(0, count);
}

} // namespace

QString textOf(std::string_view text) {
    if (!isUtf8(text))
        throw notUtf8();
    return QString::fromUtf8(text.data(), std::ssize(text));
}

void checkUtf8(std::string_view text, qint64 line) {
    if (isUtf8(text))
        return;
    for (std::size_t end = text.find('\n'); isUtf8(text.substr(0, end)); end = text.find('\n'), ++line)
        text.remove_prefix(end + 1);
    throw InputError(Text::tr("line %1: %2").arg(line).arg(messageOf(notUtf8())));
}

QStringDecoder decoderFor(const QString& encoding) {
    QStringDecoder decoder(encoding.isEmpty() ? "UTF-8" : encoding.toUtf8().constData());
    if (!decoder.isValid())
        throw InputError(Text::tr("unknown encoding “%1”; choose one such as windows-1252, ISO-8859-1 or "
                                  "UTF-16LE with --encoding")
                             .arg(encoding.left(80)));
    return decoder;
}

std::optional<double> numberIn(std::string_view word) {
    std::string usual(takeSign(word));
    usual += takeAny(word, "0123456789.");
    if (!word.empty()) {
        const std::size_t letters = takeAny(word, "eEdDqQ").size();
        usual.append("e").append(takeSign(word));
        // Fortran leaves out the letter only to make room for a third digit.
        const bool marked =
            letters == 1 || (letters == 0 && word.size() == 3 && usual.find('.') != std::string::npos);
        if (!marked || word.find_first_not_of("0123456789") != std::string_view::npos)
            return std::nullopt;
        usual += word;
    }
    double value = 0;
    return parse(usual, value) ? std::optional(value) : std::nullopt;
}

void checkLineLength(qsizetype length) {
    constexpr qsizetype longestLine = 1 << 20;
    if (length > longestLine)
        throw InputError(Text::tr("a line is longer than %1 bytes").arg(longestLine));
}

TextFile::TextFile(std::unique_ptr<QIODevice> device) : device_(std::move(device)) {
    device_->seek(0);
    const QByteArray head = device_->peek(bytesAtOnce);
    whole_ = {head.startsWith("\xef\xbb\xbf") ? 3 : 0, device_->size()};
    // A file whose lines end in \r alone may have gained a few \r\n from an editor.
    newline_ = head.count('\r') > 4 * head.count('\n') ? '\r' : '\n';
}

void TextFile::forEachLine(const Passage& passage, const Visit& visit, const Progress& progress) const {
    QByteArray held;
    Passage where{passage.begin, passage.begin, passage.line};
    const auto take = [&](std::string_view line) {
        where.end = std::min(where.begin + std::ssize(line) + 1, passage.end);
        line.remove_prefix(line.starts_with('\n') ? 1 : 0);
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
    if (const auto number = numberIn(words_[index]))
        return *number;
    throw InputError(Text::tr("“%1” is not a number").arg(textOf(words_[index]).left(80)));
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
