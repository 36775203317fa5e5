#include "core/io/text/table_units.h"

#include "core/base/error.h"
#include "core/base/unit_names.h"
#include "core/io/text/delimited_text.h"

#include <QRegularExpression>

namespace corpuscle {
namespace {

/// What a cell shows about its line.
enum class Sign { Nothing, Unit, Number, Word };

QString bareUnit(QString cell) {
    static const QRegularExpression brackets(R"(^[[(]\s*(.*?)\s*[\])]$)");
    static const QRegularExpression placeholder(R"(^(?:[-–—]+|n/a|none)$)");
    return cell.replace(brackets, "\\1").remove(placeholder);
}

bool isAnyUnit(const QString& text) {
    static const QRegularExpression spelling(R"(^[^,:;=]*\p{L}[^,:;=]*$)");
    if (text == "deg" || text == "rad")
        return true;
    const QString lower = text.toLower();
    return text.contains(spelling) &&
           std::ranges::any_of(
               std::array{dimension::length, dimension::mass, dimension::time, dimension::charge,
                          dimension::velocity, dimension::momentum, dimension::force},
               [&](Dimension measure) {
                   return isUnitOf(text, measure) || (lower != text && isUnitOf(lower, measure));
               });
}

Sign signOf(const QString& cell, bool isComment) {
    static const QRegularExpression number(R"(^[-+−–]?[.,]?\d)"), power(R"(^10[*^⁰-⁻¹²³])");
    const QString unit = bareUnit(cell);
    if (unit.isEmpty())
        return Sign::Nothing;
    const bool isNumeral = numberIn(viewOf(unit.toUtf8())).has_value();
    if (unit != cell)
        return isNumeral ? Sign::Nothing : Sign::Unit;
    if (!cell.contains(number))
        return isAnyUnit(unit) ? Sign::Unit : Sign::Word;
    if (isNumeral || !isAnyUnit(unit))
        return Sign::Number;
    // Outside a comment, 1e6 km may as well be a row's value.
    return cell.contains(power) || (isComment && cell.startsWith("1e", Qt::CaseInsensitive)) ? Sign::Unit
                                                                                             : Sign::Nothing;
}

bool takesUnit(const Heading& heading) {
    return heading.column != nullptr &&
           (heading.column->dimension() != dimension::none || heading.column->name == "phi");
}

/// The columns that can have a unit.
QList<qsizetype> measuredColumns(const TableHeader& header) {
    QList<qsizetype> columns;
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (takesUnit(header.headings[at]) || takesUnit(readColliderHeading(header.cells[at])))
            columns << at;
    return columns;
}

QList<QStringList> partingsOf(const QString& text) {
    static const QRegularExpression word(
        R"(\[[^]]*\]|\([^)]*\)(?!\S)|(?:10[*^⁰-⁻¹²³]\S*|1[eE][-+]?\d+)(?<![a-zA-Z]) \p{L}\S*|\S+)");
    QList<QStringList> partings;
    for (const char separator : {',', ';', '\t', '|'})
        if (text.contains(separator))
            partings << textsInRow(text, separator);
    partings.emplace_back();
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        partings.back() << match.captured();
    return partings;
}

} // namespace

QStringList unitsInLine(const QString& text, bool isComment, const TableHeader& header) {
    const QList<qsizetype> measured = measuredColumns(header);
    QStringList misfit;
    for (const QStringList& cells : partingsOf(text)) {
        const bool fits = cells.size() == header.cells.size();
        QList<Sign> signs;
        for (qsizetype at = 0; at < cells.size() && !signs.endsWith(Sign::Number); ++at)
            if (!fits || measured.contains(at))
                signs << signOf(cells[at], isComment);
        const qsizetype named = signs.count(Sign::Unit), words = signs.count(Sign::Word);
        if (signs.contains(Sign::Number) || (fits ? named == 0 || named < words : named < 2 + 2 * words))
            continue;
        QStringList units;
        for (const QString& cell : cells)
            units << bareUnit(cell);
        if (fits)
            return units;
        misfit = misfit.isEmpty() ? units : misfit;
    }
    if (misfit.isEmpty() || misfit.size() != measured.size())
        return misfit;
    // Between spaces, a column without a unit leaves no cell.
    QStringList units(header.cells.size());
    for (qsizetype i = 0; i < measured.size(); ++i)
        units[measured[i]] = misfit[i];
    return units;
}

void applyLineOfUnits(TableHeader& header) {
    if (!header.units.isEmpty() && header.units.size() != header.cells.size())
        throw InputError(Text::tr("line %1: it has %2 units, but the header has %3 columns; write - for a "
                                  "column without a unit")
                             .arg(header.line + 1)
                             .arg(header.units.size())
                             .arg(header.cells.size()));
    for (qsizetype at = 0; at < header.units.size(); ++at) {
        Heading& heading = header.headings[at];
        const QString& unit = header.units[at];
        if (!takesUnit(heading) || unit.isEmpty())
            continue;
        if (!heading.unit.isEmpty() && heading.unit != unit)
            throw InputError(Text::tr("line %1: it puts column “%2” in “%3”; remove one of the two units")
                                 .arg(header.line + 1)
                                 .arg(header.cells[at], unit.left(80)));
        heading.unit = unit;
    }
}

} // namespace corpuscle
