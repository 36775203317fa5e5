#include "core/io/text/table_header.h"

#include "core/base/error.h"
#include "core/io/text/delimited_text.h"

#include <QIODevice>
#include <QRegularExpression>

namespace corpuscle {
namespace {

/// A title and notes may stand above the header, but not more lines than this.
constexpr qsizetype headerSearchLines = 100;
constexpr std::size_t mostColumns = 10'000;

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

bool namesCodesAsGeneratorsDo(const QString& cell) {
    static const QRegularExpression name(R"(^#?\s*(pdg[_ ]?id|pid)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    return name.match(cell).hasMatch();
}

void recogniseEvent(TableHeader& header) {
    const auto hasUnit = [](const Heading& heading) {
        return heading.column != nullptr && !heading.unit.isEmpty();
    };
    if (header.count("momentum") != 3 || header.count("mass") > 0 ||
        std::ranges::none_of(header.cells, namesCodesAsGeneratorsDo) ||
        std::ranges::any_of(header.headings, hasUnit))
        return;
    header.kind = TableHeader::Kind::Event;
    const bool hasPosition = header.count("position") > 0;
    for (Heading& heading : header.headings) {
        if (heading.column == nullptr)
            continue;
        if (heading.column->is("momentum"))
            heading.unit = "GeV/c";
        else if (heading.column->is("charge"))
            heading.unit = "e";
        else if (heading.column->is("velocity") && !hasPosition)
            heading = readHeading(heading.column->name.last(1));
    }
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
    TableHeader best;
    qsizetype bestMerit = 0;
    Cells cells;
    const QByteArray text = TextInPieces(file).next();
    file.seek(0);
    qsizetype line = 0;
    for (const QByteArray& row : text.split('\n')) {
        for (const char separator : std::string_view(",;\t|")) {
            TableHeader candidate{line, separator};
            if (!splitRow(viewOf(row), separator, cells) || cells.size() > mostColumns)
                continue;
            for (const std::string_view cell : cells) {
                candidate.cells << textOf(cell).trimmed();
                candidate.headings << readHeading(candidate.cells.back());
            }
            if (const qsizetype merit = meritOf(candidate); merit > bestMerit)
                std::tie(best, bestMerit) = std::pair(candidate, merit);
        }
        if (++line == headerSearchLines)
            break;
    }
    if (bestMerit == 0)
        throw InputError(Text::tr("no header was found: a table needs a line of column names, such as "
                                  "x, y, mass, charge, with commas, semicolons or tabs between them"));
    if (best.kind == TableHeader::Kind::Particles)
        recogniseEvent(best);
    return best;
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
