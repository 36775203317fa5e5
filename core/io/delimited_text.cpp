#include "core/io/delimited_text.h"

#include "core/model/error.h"

#include <QRegularExpression>

#include <charconv>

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

} // namespace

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
        while (at < row.size() && row[at] != separator)
            ++at;
        const QStringView cell = row.sliced(begin, at - begin).trimmed();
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
