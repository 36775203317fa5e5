#include "core/io/text/table_header.h"

#include "core/base/error.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_events.h"
#include "core/io/text/table_units.h"

#include <QIODevice>
#include <QRegularExpression>

namespace corpuscle {
namespace {

/// A title and notes may stand above the header, but not more lines than these.
constexpr qsizetype mostTitleLines = 100, mostCommentLines = 1000;
constexpr qsizetype mostColumns = 10'000;
constexpr std::string_view separators = ",;\t| ";

/// How many columns we know, if they are enough to make particles.
qsizetype meritOf(TableHeader& header) {
    qsizetype numbered = 0;
    for (const NumberedParticle& particle : numberedParticles(header.cells))
        numbered += particle.at.size();
    const bool plain = header.count("position") > 0 || header.count("momentum") > 0;
    const qsizetype known =
        plain ? header.headings.size() - std::ranges::count(header.headings, nullptr, &Heading::column) : 0;
    header.kind = numbered > known ? TableHeader::Kind::EventRows : TableHeader::Kind::Particles;
    return std::max(numbered, known);
}

bool isComment(const QByteArray& line) {
    return line.trimmed().startsWith('#');
}

/// A comment's mark is no column, and nor is a label as in "# columns: x y z".
QString withoutMark(const QByteArray& line) {
    static const QRegularExpression mark(R"(^ *(?:[#%!]+\s*(?:\p{L}+:\s+)?))");
    return textOf(viewOf(line)).remove(mark);
}

/// Takes off the numbers of "1:x 2:y" or "(1) x (2) y", if they count up.
QString withoutColumnNumbers(const QString& text) {
    static const QRegularExpression number(R"((?<![^\s,;|])(?|(\d+)[:.]|\((\d+)\)|\[(\d+)\]) ?(?=\p{L}))");
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers << match.captured(1).toInt();
    const auto skips = [](int one, int next) { return next != one + 1; };
    if (numbers.isEmpty() || numbers[0] > 1 || std::ranges::adjacent_find(numbers, skips) != numbers.end())
        return text;
    return QString(text).remove(number);
}

/// The ways in which a line could be a header's cells, each with the separator that it suggests.
QList<std::pair<char, QStringList>> partingsOf(const QByteArray& line) {
    static const QRegularExpression word(R"re("([^"]*)"|[^\s[(]+(?:\s*(?:\[[^]]*\]|\([^)]*\)))?\S*|\S+)re");
    static const QRegularExpression gap(R"(\s{2,}|\t)");
    const QString text = withoutColumnNumbers(withoutMark(line));
    QList<std::pair<char, QStringList>> partings;
    for (const char separator : separators.substr(0, separators.find(' ')))
        partings.append({separator, textsInRow(text, separator)});
    // A unit in brackets belongs to the name before it.
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        words << match.captured(match.lastCapturedIndex());
    partings.append({' ', words});
    // Names of several words need wider gaps between them.
    partings.append({' ', text.trimmed().split(gap)});
    // A spreadsheet's column of row numbers is often headed #.
    if (line.startsWith("#\t"))
        partings.append({'\t', textsInRow(textOf(viewOf(line)), '\t')});
    return partings;
}

struct Candidate {
    TableHeader header;
    qsizetype merit = 0;
    /// The first row has a cell for each heading.
    bool fits = false;

    /// Any sentence is words between spaces, so those count only if the rows agree.
    auto rank() const {
        return std::pair(fits || header.separator != ' ' ? merit : std::min<qsizetype>(merit, 1) - 1, fits);
    }
};

/// NumPy writes a header as it is told, whatever parts the numbers below it.
void fitToRow(Candidate& candidate, const QString& row) {
    TableHeader& header = candidate.header;
    const auto fits = [&](char separator) {
        const QStringList cells = textsInRow(row, separator);
        return cells.size() == header.cells.size() && std::ranges::any_of(cells, [](const QString& cell) {
                   return numberIn(viewOf(cell.toUtf8().replace(',', '.'))).has_value();
               });
    };
    candidate.fits = fits(header.separator);
    const qsizetype count = textsInRow(row, header.separator).size();
    const bool mayDiffer =
        count == 1 || header.separator == ' ' || (header.separator == '\t' && count > header.cells.size());
    if (candidate.fits || header.cells.size() == 1 || !mayDiffer)
        return;
    if (const auto* other = std::ranges::find_if(separators, fits); other != separators.end()) {
        header.separator = *other;
        candidate.fits = true;
    }
}

/// pandas's to_string() aligns each name with the right edge of its column, and gives the index no name.
void allowForIndex(TableHeader& header, const QString& names, const QString& row) {
    static const QRegularExpression visible(R"(\S)"), index(R"(^\S+)");
    if (header.separator != ' ' || !header.units.isEmpty() || names.size() != row.size() ||
        textsInRow(row, ' ').size() != header.cells.size() + 1)
        return;
    if (const qsizetype width = index.match(row).capturedLength();
        width > 0 && width < names.indexOf(visible)) {
        header.cells.prepend(QString());
        header.headings.prepend(Heading());
    }
}

void ignoreGmBesideMass(TableHeader& header) {
    for (Heading& heading : header.headings)
        if (heading.timesG && header.count("mass") > 1)
            heading = {};
}

} // namespace

qsizetype TableHeader::count(QAnyStringView key) const {
    return std::ranges::count_if(
        headings, [key](const Heading& h) { return h.column != nullptr && h.column->is(key); });
}

void TableHeader::lookFor(const Parameter& column) {
    if (count(column.key) > 0)
        return;
    const auto wanted = std::make_shared<const TableColumn>(TableColumn{column.key, {column}});
    for (qsizetype at = 0; at < cells.size(); ++at)
        if (const Heading heading = readHeading(cells[at], *wanted); heading.column != nullptr)
            headings[at] = heading;
    if (count(column.key) > 0)
        added << wanted;
    applyLineOfUnits(*this);
}

/// The line and separator that give the most columns that we know.
TableHeader findHeader(QIODevice& file) {
    const QByteArray text = TextInPieces(file).next();
    file.seek(0);
    checkUtf8(viewOf(text));
    const QByteArrayList lines = text.split('\n');
    Candidate best;
    qsizetype titles = 0, comments = 0, row = 0, rowOfBest = 0;
    for (qsizetype line = 0; line < lines.size() && titles < mostTitleLines && comments < mostCommentLines;
         ++line) {
        // Once rows have begun below a sure header, a later one must not turn them into a title.
        if (best.fits && best.merit > 1 && best.merit == best.header.cells.size() && line > rowOfBest)
            break;
        ++(isComment(lines[line]) ? comments : titles);
        while (row < lines.size() && (row <= line || isComment(lines[row]) || lines[row].trimmed().isEmpty()))
            ++row;
        for (const auto& [separator, cells] : partingsOf(lines[line])) {
            if (cells.size() > mostColumns)
                continue;
            Candidate candidate{{line, separator, cells}};
            for (const QString& cell : cells)
                candidate.header.headings << readHeading(cell);
            ignoreGmBesideMass(candidate.header);
            if (candidate.merit = meritOf(candidate.header); candidate.merit == 0)
                continue;
            const QByteArray below = lines.value(line + 1);
            candidate.header.units = unitsInLine(withoutMark(below), isComment(below), candidate.header);
            candidate.header.line += candidate.header.units.isEmpty() ? 0 : 1;
            allowForIndex(candidate.header, lines[line], lines.value(row));
            fitToRow(candidate, lines.value(row == candidate.header.line ? row + 1 : row));
            // Of two lines that would both do, the one nearer to the rows is the header.
            const bool isNearer =
                line > best.header.line && line <= rowOfBest && isComment(lines[best.header.line]);
            if (best.merit == 0 || candidate.rank() > best.rank() ||
                (isNearer && candidate.rank() == best.rank()))
                std::tie(best, rowOfBest) = std::pair(candidate, row);
        }
    }
    // A sentence about x is no header.
    if (best.merit == 0 ||
        (best.header.separator == ' ' && !best.fits && 2 * best.merit <= best.header.cells.size()))
        throw InputError(
            Text::tr(
                "no header was found in the first %1 lines: a table needs a line of column names, such as "
                "x, y, mass, charge, with commas, semicolons, tabs or spaces between them")
                .arg(mostTitleLines));
    TableHeader& header = best.header;
    applyLineOfUnits(header);
    recogniseEvent(header);
    // An event has further columns, such as pt.
    applyLineOfUnits(header);
    // Numbered particles take their units from the names.
    for (qsizetype at = 0; header.kind == TableHeader::Kind::EventRows && at < header.units.size(); ++at)
        if (!header.units[at].isEmpty() && !header.cells[at].endsWith(']') &&
            !header.cells[at].endsWith(')') && header.cells[at].startsWith('p', Qt::CaseInsensitive))
            header.cells[at] += " [" + header.units[at] + ']';
    return header;
}

QStringList textsInRow(const QString& line, char separator) {
    const QByteArray bytes = line.toUtf8();
    Cells cells;
    QStringList texts;
    if (splitRow(viewOf(bytes), separator, cells))
        for (const std::string_view cell : cells)
            texts << textOf(cell).trimmed();
    return texts;
}

void checkNoOtherHeader(const QByteArray& comment, const TableHeader& header) {
    bool differs = false;
    for (const auto& parting : partingsOf(comment)) {
        const QStringList& cells = parting.second;
        if (cells.size() != header.cells.size())
            continue;
        qsizetype known = 0, knownBefore = 0;
        bool same = true;
        for (qsizetype at = 0; at < cells.size(); ++at) {
            const Heading now = readHeading(cells[at]), before = readHeading(header.cells[at]);
            known += now.column != nullptr ? 1 : 0;
            knownBefore += before.column != nullptr ? 1 : 0;
            same = same && now.column == before.column &&
                   (now.unit == before.unit || now.unit == header.headings[at].unit);
        }
        if (known == 0 || known < knownBefore)
            continue;
        if (same)
            return;
        differs = true;
    }
    const QStringList units = unitsInLine(withoutMark(comment), true, header);
    for (qsizetype at = 0; at < units.size() && units.size() == header.cells.size(); ++at)
        differs = differs || (header.headings[at].column != nullptr && !units[at].isEmpty() &&
                              units[at] != header.headings[at].unit && units[at] != header.units.value(at));
    if (differs)
        throw InputError(Text::tr("this comment names other columns or units than the header; split the "
                                  "file here, or remove the comment"));
}

QList<NumberedParticle> numberedParticles(const QStringList& headings) {
    static const QRegularExpression form(
        R"(^#?\s*(px|py|pz|pt|eta|phi|q|pid)[_ ]?(\d{0,4})\s*(?:[[(](.*)[\])])?$)",
        QRegularExpression::CaseInsensitiveOption);
    QMap<int, NumberedParticle> byNumber;
    for (qsizetype at = 0; at < headings.size(); ++at)
        if (const auto match = form.match(headings[at]); match.hasMatch()) {
            NumberedParticle& particle =
                byNumber[match.captured(2).isEmpty() ? -1 : match.captured(2).toInt()];
            const QString name = match.captured(1).toLower();
            particle.at.insert(name, at);
            if (name == "px" || (name == "pt" && !particle.at.contains("px")))
                particle.unit = match.captured(3).trimmed();
        }
    QList<NumberedParticle> particles;
    for (auto [number, particle] : byNumber.asKeyValueRange()) {
        const auto has = [&at = particle.at](const QStringList& names) {
            return std::ranges::all_of(names, [&](const QString& name) { return at.contains(name); });
        };
        // Without a number, px, py and pz belong to a table of particles.
        if (has({"px", "py", "pz"}) ? number < 0 : !has({"pt", "eta", "phi"}))
            continue;
        if (!has({"px", "py", "pz"}))
            particle.at.remove("px");
        particles << particle;
    }
    return particles;
}

} // namespace corpuscle
