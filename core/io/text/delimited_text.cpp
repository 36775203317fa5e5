#include "core/io/text/delimited_text.h"

#include "core/base/error.h"

#include <QIODevice>
#include <QRegularExpression>
#include <fast_float/fast_float.h>

#include <charconv>
#include <cmath>

namespace corpuscle {
namespace {

/// Text that a spreadsheet would run, with any apostrophes that already protect it.
bool looksLikeFormula(const QString& text) {
    static const QRegularExpression formula("^'*[-=+@\\t\\r]");
    return formula.match(text).hasMatch();
}

/// Whether the sign at `at` could group thousands: one to three digits, not 0, before it and three after.
bool couldGroup(QStringView cell, qsizetype at) {
    const QStringView before = cell.first(at).sliced(QStringView(u"+-−–").contains(cell[0]) ? 1 : 0);
    static const QRegularExpression threeDigits(R"(^\d{3}(?!\d|[eEdD]?[-+−]?\d))");
    return !before.isEmpty() && before.size() <= 3 && before[0] != '0' &&
           cell.sliced(at + 1).contains(threeDigits);
}

/// Spaces and apostrophes between groups of three digits can mean nothing but thousands.
QString withoutGroupingMarks(QStringView cell) {
    static const QRegularExpression grouped(R"(^[-+−–]?[1-9]\d{0,2}(?:[\p{Zs}'’]\d{3})+(?!\d))");
    static const QRegularExpression mark(R"([\p{Zs}'’])");
    const QString text = cell.toString();
    const auto match = grouped.match(text);
    return match.hasMatch() ? match.captured().remove(mark) + text.sliced(match.capturedEnd()) : text;
}

double finiteNumber(std::string_view text) {
    double value = 0;
    const auto [end, fault] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (end != text.data() + text.size() || fault != std::errc() || !std::isfinite(value))
        return std::numeric_limits<double>::quiet_NaN();
    return value;
}

inline std::string_view trimmed(std::string_view cell) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\n'; };
    while (!cell.empty() && isSpace(cell.front()))
        cell.remove_prefix(1);
    while (!cell.empty() && isSpace(cell.back()))
        cell.remove_suffix(1);
    return cell;
}

/// Windows ends a line with \r\n, and Excel's “CSV (Macintosh)” with \r alone.
void unifyLineEnds(QByteArray& text) {
    if (!text.contains('\r'))
        return;
    QByteArray unified;
    unified.reserve(text.size());
    for (std::string_view rest = viewOf(text); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\r'));
        unified.append(line.data(), std::ssize(line));
        rest.remove_prefix(line.size());
        if (rest.empty())
            break;
        unified += '\n';
        rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
    }
    text = unified;
}

/// A # and six or eight hexadecimal digits is a colour.
bool beginsComment(std::string_view word) {
    const bool isColor = (word.size() == 7 || word.size() == 9) &&
                         word.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    return word.starts_with('#') && !isColor;
}

bool splitAtBlanks(std::string_view row, Cells& cells) {
    for (std::size_t at = 0; (at = row.find_first_not_of(" \t\n", at)) != std::string_view::npos;) {
        const std::size_t begin = at;
        while (at < row.size() && row[at] == '"')
            if (at = row.find('"', at + 1) + 1; at == 0)
                return false;
        const std::size_t quoted = at - begin;
        at = std::min(row.find_first_of(" \t\n", at), row.size());
        const std::string_view word = row.substr(begin, at - begin);
        if (beginsComment(word))
            break;
        cells.push_back(word.size() == quoted ? trimmed(word.substr(1, quoted - 2)) : word);
    }
    return true;
}

} // namespace

TextInPieces::TextInPieces(QIODevice& file) : file_(file) {
    if (file.peek(3) == "\xef\xbb\xbf")
        file.skip(3);
}

QByteArray TextInPieces::next() {
    constexpr qint64 bytesAtOnce = 120'000;
    QByteArray text = std::exchange(rest_, {});
    for (qsizetype end = 0; end == 0;) {
        const qsizetype had = text.size();
        checkLineLength(had);
        text.resize(had + bytesAtOnce);
        const qint64 count = file_.read(text.data() + had, bytesAtOnce);
        if (count < 0)
            throw InputError(file_.errorString());
        text.truncate(had + count);
        if (count == 0) {
            text += had > 0 ? "\n" : "";
            break;
        }
        // A \r at the very end may be half of a line's ending.
        end = text.size() - (text.endsWith('\r') ? 1 : 0);
        while (end > 0 && text.at(end - 1) != '\n' && text.at(end - 1) != '\r')
            --end;
        if (end > 0) {
            rest_ = text.sliced(end);
            text.truncate(end);
        }
    }
    unifyLineEnds(text);
    return text;
}

void checkCellCount(const Cells& cells, qsizetype inHeader, qsizetype needed) {
    const bool surplus = std::any_of(cells.begin() + std::min<qsizetype>(std::ssize(cells), inHeader),
                                     cells.end(), [](std::string_view cell) { return !cell.empty(); });
    if (surplus || std::ssize(cells) < needed)
        throw InputError(Text::tr("it has %1 cells, but the header has %2").arg(cells.size()).arg(inHeader));
}

bool splitRow(std::string_view row, char separator, Cells& cells) {
    cells.clear();
    if (separator == ' ')
        return splitAtBlanks(row, cells);
    for (std::size_t at = 0; at <= row.size(); ++at) {
        while (at < row.size() && row[at] == ' ')
            ++at;
        const std::size_t begin = at;
        // A doubled quote closes the text and opens it again.
        while (at < row.size() && row[at] == '"') {
            at = row.find('"', at + 1) + 1;
            if (at == 0)
                return false;
        }
        const std::size_t quoted = at - begin;
        at = std::min(row.find(separator, at), row.size());
        std::string_view cell = trimmed({row.data() + begin, at - begin});
        if (quoted > 0 && cell.size() == quoted)
            cell = trimmed(cell.substr(1, quoted - 2));
        cells.emplace_back(cell.data(), cell.size());
    }
    return true;
}

bool isPlainComment(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
    const std::size_t marks = line.find_first_not_of('#');
    return line.starts_with('#') &&
           (marks == std::string_view::npos || line[marks] == ' ' || line[marks] == '\n');
}

QString cellText(QStringView cell) {
    const QString text = cell.toString().replace("\"\"", "\"");
    return text.startsWith('\'') && looksLikeFormula(text) ? text.sliced(1) : text;
}

QByteArray textCell(const QString& text) {
    if (text.isEmpty())
        return {};
    QString safe = looksLikeFormula(text) ? '\'' + text : text;
    return '"' + safe.replace("\"", "\"\"").toUtf8() + '"';
}

void appendNumber(QByteArray& row, double value) {
    std::array<char, 32> digits{};
    const char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::general, 17)
            .ptr;
    row.append(digits.data(), end - digits.data());
}

QStringView NumberReader::withPoint(QStringView cell) {
    if (std::ranges::any_of(cell, [](QChar c) { return c.isSpace() || c == u'\'' || c == u'’'; })) {
        rewritten_ = withoutGroupingMarks(cell);
        cell = rewritten_;
    }
    const qsizetype comma = cell.indexOf(',');
    const qsizetype sign = comma >= 0 ? comma : cell.indexOf('.');
    if (sign < 0)
        return cell;
    static const QRegularExpression twoPoints(R"(\.\d{3}\.\d{3})");
    if (comma >= 0 ? cell.contains('.') || cell.lastIndexOf(',') != comma
                   : cell.lastIndexOf('.') != sign && cell.contains(twoPoints))
        throw InputError(Text::tr("write “%1” without separators between the thousands").arg(cell.left(80)));
    Evidence& evidence = comma >= 0 ? comma_ : point_;
    if (!couldGroup(cell, sign))
        evidence.certain = true;
    else if (evidence.doubtful.isEmpty())
        evidence.doubtful = cell.toString();
    if (comma < 0)
        return cell;
    rewritten_ = cell.toString().replace(',', '.');
    return rewritten_;
}

/// Most cells can show nothing new about the decimal sign.
inline bool NumberReader::showsNothing(std::string_view cell) const {
    const bool hasThreeDecimals = cell.size() > 4 && cell[cell.size() - 4] == '.';
    const bool settled = hasThreeDecimals ? point_.certain && !point_.doubtful.isEmpty() : point_.certain;
    return settled || cell.find('.') == std::string_view::npos;
}

[[gnu::flatten]] bool NumberReader::takePlainRow(std::string_view& text, std::span<double> values) const {
    const char *at = text.data(), *end = at + text.size();
    const auto skipPadding = [end](const char* from) {
        while (from != end && *from == ' ')
            ++from;
        return from;
    };
    for (double& value : values) {
        at = skipPadding(at);
        // Signs come at random, so the library's branch on them is often mispredicted.
        const bool negative = at != end && *at == '-';
        const auto [next, fault] = fast_float::from_chars(at + static_cast<int>(negative), end, value);
        const bool isLast = &value == &values.back();
        const char* after = isLast ? skipPadding(next) : next;
        if (fault != std::errc() || after == end || *after != (isLast ? '\n' : separator_) ||
            !std::isfinite(value) || std::signbit(value) || !showsNothing({at, next}))
            return false;
        value *= 1 - 2 * static_cast<int>(negative);
        at = after + 1;
    }
    text = {at, end};
    return true;
}

double NumberReader::plain(std::string_view cell) {
    if (showsNothing(cell)) {
        if (const double value = finiteNumber(cell); !std::isnan(value))
            return value;
        if (const auto value = numberIn(cell))
            return *value;
    }
    return numberIn(viewOf(withPoint(textOf(cell).trimmed()).toUtf8())).value_or(qQNaN());
}

void NumberReader::learnFrom(const NumberReader& other) {
    for (const auto& [ours, theirs] : {std::pair(&point_, &other.point_), std::pair(&comma_, &other.comma_)})
        *ours = {ours->certain || theirs->certain,
                 ours->doubtful.isEmpty() ? theirs->doubtful : ours->doubtful};
}

void NumberReader::checkUnambiguous() const {
    QString doubtful;
    // Semicolons come from countries where either sign may group thousands.
    const bool pointMayGroup =
        comma_.certain || !comma_.doubtful.isEmpty() || (separator_ == ';' && !point_.certain);
    if (!comma_.doubtful.isEmpty() && (!comma_.certain || point_.certain))
        doubtful = comma_.doubtful;
    else if (!point_.doubtful.isEmpty() && pointMayGroup)
        doubtful = point_.doubtful;
    if (!doubtful.isEmpty())
        throw InputError(
            Text::tr("“%1” could have decimals or grouped thousands; if they are thousands, remove the "
                     "separators; if decimals, use one decimal sign throughout, and add a 0 to this number")
                .arg(doubtful.left(80)));
}

} // namespace corpuscle
