#include "core/io/text/table_header.h"

#include "core/base/error.h"
#include "core/base/unit_names.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_events.h"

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

QStringList cellsOf(const QString& line, char separator) {
    const QByteArray bytes = line.toUtf8();
    Cells cells;
    QStringList texts;
    if (splitRow(viewOf(bytes), separator, cells))
        for (const std::string_view cell : cells)
            texts << textOf(cell).trimmed();
    return texts;
}

/// The ways in which a line could be a header's cells, each with the separator that it suggests.
QList<std::pair<char, QStringList>> partingsOf(const QByteArray& line) {
    static const QRegularExpression word(R"re("([^"]*)"|[^\s[(]+(?:\s*(?:\[[^]]*\]|\([^)]*\)))?\S*|\S+)re");
    static const QRegularExpression gap(R"(\s{2,}|\t)");
    const QString text = withoutMark(line);
    QList<std::pair<char, QStringList>> partings;
    for (const char separator : separators.substr(0, separators.find(' ')))
        partings.append({separator, cellsOf(text, separator)});
    // A unit in brackets belongs to the name before it.
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        words << match.captured(match.lastCapturedIndex());
    partings.append({' ', words});
    // Names of several words need wider gaps between them.
    partings.append({' ', text.trimmed().split(gap)});
    // A spreadsheet's column of row numbers is often headed #.
    if (line.startsWith("#\t"))
        partings.append({'\t', cellsOf(textOf(viewOf(line)), '\t')});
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
        const QStringList cells = cellsOf(row, separator);
        return cells.size() == header.cells.size() && std::ranges::any_of(cells, [](const QString& cell) {
                   return numberIn(viewOf(cell.toUtf8().replace(',', '.'))).has_value();
               });
    };
    candidate.fits = fits(header.separator);
    const qsizetype count = cellsOf(row, header.separator).size();
    const bool mayDiffer =
        count == 1 || header.separator == ' ' || (header.separator == '\t' && count > header.cells.size());
    if (candidate.fits || header.cells.size() == 1 || !mayDiffer)
        return;
    if (const auto* other = std::ranges::find_if(separators, fits); other != separators.end()) {
        header.separator = *other;
        candidate.fits = true;
    }
}

/// Takes the line below the names, if it holds a unit for each of them.
void takeUnitsFrom(const QByteArray& line, TableHeader& header) {
    static const QRegularExpression brackets(R"(^[[(](.*)[\])]$)");
    for (const char separator : separators) {
        QStringList units = cellsOf(withoutMark(line), separator).replaceInStrings(brackets, "\\1");
        QList<Heading> headings = header.headings;
        qsizetype named = 0, wrong = units.size() == headings.size() ? 0 : 1;
        for (qsizetype at = 0; wrong == 0 && at < units.size(); ++at) {
            Heading& heading = headings[at];
            if (heading.column == nullptr || heading.column->dimension() == dimension::none ||
                units[at].isEmpty())
                continue;
            ++(heading.unit.isEmpty() && isUnitOf(units[at], heading.column->dimension()) ? named : wrong);
            heading.unit = units[at];
        }
        if (named > 0 && wrong == 0) {
            header.headings = headings;
            ++header.line;
            return;
        }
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
            takeUnitsFrom(lines.value(line + 1), candidate.header);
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
    recogniseEvent(best.header);
    return best.header;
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
