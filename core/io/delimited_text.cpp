#include "core/io/delimited_text.h"

#include "core/model/error.h"

#include <QIODevice>
#include <QRegularExpression>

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
    const QStringView before = cell.first(at).sliced(cell.startsWith('-') || cell.startsWith('+') ? 1 : 0);
    const QStringView after = cell.sliced(at + 1);
    return after.size() == 3 && !before.isEmpty() && before.size() <= 3 && before[0] != '0' &&
           std::ranges::all_of(after, [](QChar digit) { return digit.isDigit(); });
}

std::optional<double> finiteNumber(QStringView text) {
    // QStringView::toDouble() consults the locale for each character, and takes five times as long.
    std::array<char, 48> digits;
    if (text.size() > std::ssize(digits))
        return std::nullopt;
    char16_t seen = 0;
    char* last = digits.data();
    for (const QChar letter : text) {
        seen |= letter.unicode();
        *last++ = static_cast<char>(letter.unicode());
    }
    double value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), last, value);
    return seen < 128 && end == last && fault == std::errc() && std::isfinite(value) ? std::optional(value)
                                                                                     : std::nullopt;
}

QStringView trimmed(QStringView cell) {
    return cell.isEmpty() || cell.front().isSpace() || cell.back().isSpace() ? cell.trimmed() : cell;
}

/// Windows ends a line with \r\n, and Excel's “CSV (Macintosh)” with \r alone.
void unifyLineEnds(QString& text) {
    if (!text.contains('\r'))
        return;
    QChar* kept = text.data();
    QChar former;
    for (const QChar letter : std::as_const(text)) {
        if (letter != '\n' || former != '\r')
            *kept++ = letter == '\r' ? QChar('\n') : letter;
        former = letter;
    }
    text.truncate(kept - text.constData());
}

} // namespace

QStringConverter::Encoding encodingOf(QIODevice& file) {
    return QStringConverter::encodingForData(file.peek(4)).value_or(QStringConverter::Utf8);
}

void checkLineLength(qsizetype length) {
    constexpr qsizetype longestLine = 1 << 20;
    if (length > longestLine)
        throw InputError(Text::tr("a line is longer than %1 characters").arg(longestLine));
}

QString TextInPieces::next() {
    constexpr qint64 bytesAtOnce = 1 << 17;
    QString text = std::exchange(rest_, {});
    for (qsizetype end = 0; end == 0;) {
        checkLineLength(text.size());
        const QByteArray bytes = file_.read(bytesAtOnce);
        if (bytes.isEmpty()) {
            if (!file_.atEnd())
                throw InputError(file_.errorString());
            if (!text.isEmpty())
                text += '\n';
            break;
        }
        const qsizetype had = text.size();
        text.resize(had + decoder_.requiredSpace(bytes.size()));
        text.truncate(decoder_.appendToBuffer(text.data() + had, bytes) - text.constData());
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

void checkCellCount(const QList<QStringView>& cells, qsizetype inHeader, qsizetype needed) {
    const bool surplus = std::any_of(cells.begin() + std::min(cells.size(), inHeader), cells.end(),
                                     [](QStringView cell) { return !cell.isEmpty(); });
    if (surplus || cells.size() < needed)
        throw InputError(Text::tr("it has %1 cells, but the header has %2").arg(cells.size()).arg(inHeader));
}

bool splitRow(QStringView row, QChar separator, QList<QStringView>& cells) {
    cells.clear();
    for (qsizetype at = 0; at <= row.size(); ++at) {
        while (at < row.size() && row[at] == ' ')
            ++at;
        const qsizetype begin = at;
        if (at < row.size() && row[at] == '"') {
            // A doubled quote closes the text and opens it again.
            while (at < row.size() && row[at] == '"') {
                at = row.indexOf('"', at + 1) + 1;
                if (at == 0)
                    return false;
            }
        }
        const qsizetype closed = at;
        at = row.indexOf(separator, at);
        at = at < 0 ? row.size() : at;
        const QStringView cell = trimmed(row.sliced(begin, at - begin));
        cells << (closed > begin && cell.size() == closed - begin ? cell.sliced(1, cell.size() - 2).trimmed()
                                                                  : cell);
    }
    return true;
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
    const qsizetype comma = cell.indexOf(',');
    const qsizetype sign = comma >= 0 ? comma : cell.indexOf('.');
    if (sign < 0)
        return cell;
    if (comma >= 0 && (cell.contains('.') || cell.lastIndexOf(',') != comma))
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

std::optional<double> NumberReader::plain(QStringView cell) {
    // Most cells can show nothing new about the decimal sign.
    const bool couldBeGrouped = cell.size() > 4 && cell[cell.size() - 4] == '.' && point_.doubtful.isEmpty();
    if (point_.certain && !couldBeGrouped)
        if (const auto value = finiteNumber(cell))
            return value;
    return finiteNumber(withPoint(cell));
}

void NumberReader::learnFrom(const NumberReader& other) {
    for (const auto& [ours, theirs] : {std::pair(&point_, &other.point_), std::pair(&comma_, &other.comma_)})
        *ours = {ours->certain || theirs->certain,
                 ours->doubtful.isEmpty() ? theirs->doubtful : ours->doubtful};
}

void NumberReader::checkUnambiguous() const {
    QString doubtful;
    // Semicolons are what spreadsheets use where the comma is the decimal sign.
    const bool commaIsDecimal = comma_.certain || (separator_ == ';' && !point_.certain);
    if (!comma_.doubtful.isEmpty() && (!commaIsDecimal || point_.certain))
        doubtful = comma_.doubtful;
    else if (!point_.doubtful.isEmpty() && (comma_.certain || !comma_.doubtful.isEmpty()))
        doubtful = point_.doubtful;
    if (!doubtful.isEmpty())
        throw InputError(Text::tr("“%1” could have decimals or grouped thousands; use one decimal sign "
                                  "throughout, and no separators between the thousands")
                             .arg(doubtful));
}

} // namespace corpuscle
