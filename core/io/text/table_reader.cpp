#include "core/io/text/table_reader.h"

#include "core/base/parallel.h"
#include "core/io/text/table_comments.h"
#include "core/io/text/table_events.h"
#include "core/io/text/table_rows.h"
#include "core/io/text/table_totals.h"

#include <QIODevice>

#include <deque>

namespace corpuscle {
namespace {

/// Read together, each on any thread.
constexpr std::size_t blocksAtOnce = 16;

/// Totals, averages and notes may take this many rows at the end.
constexpr std::size_t longestFooter = 8;

/// A row that is not yet read, since it may belong to the footer.
struct HeldRow {
    QByteArray text;
    std::size_t line = 0;
};

/// Rows of one kind that the user is told about.
struct Tally {
    std::size_t count = 0, firstLine = 0;

    void add(std::size_t more, std::size_t line) {
        firstLine = count == 0 ? line : firstLine;
        count += more;
    }
};

/// Some whole rows of a table, and what they turn into. Its lines count from 0.
struct Block {
    QByteArray text;
    Particles particles;
    std::optional<RowReader> reader;
    QList<ColumnReading> firstRow;
    /// Its last rows, which are not among the particles.
    std::vector<HeldRow> held;
    /// Whole rows that begin with #.
    Tally commentedOut, numbered;
    /// How many it has, or if a row is wrong, how many come before that.
    std::size_t lines = 0;
    std::size_t bytes = 0;
    QString problem;
};

std::size_t countLines(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = 0; (at = text.find('\n', at) + 1) != 0;)
        ++count;
    return count;
}

/// Cuts the text below the header into blocks, never within a row.
class Blocks {
public:
    Blocks(QIODevice& file, const TableHeader& header)
        : pieces_(file), header_(header), rest_(pieces_.next()) {
        for (qsizetype line = 0; line <= header.line; ++line)
            rest_ = rest_.sliced(rest_.indexOf('\n') + 1);
    }

    /// None at the end of the file.
    std::vector<Block> next() {
        std::vector<Block> blocks;
        while (blocks.size() < blocksAtOnce) {
            QByteArray text = pieces_.next();
            const bool isLast = text.isEmpty();
            if (!rest_.isEmpty())
                text.prepend(std::exchange(rest_, {}));
            if (text.isEmpty())
                break;
            if (!isLast && text.contains('"'))
                holdBackOpenRow(text);
            blocks.push_back({std::move(text)});
        }
        return blocks;
    }

private:
    void holdBackOpenRow(QByteArray& text) {
        std::string_view open = viewOf(text);
        for (Cells cells; !takeRow(open, header_, cells).empty();) {
        }
        if (open.size() <= longestQuotedRow) {
            rest_ = text.last(std::ssize(open));
            text.chop(rest_.size());
        }
    }

    TextInPieces pieces_;
    const TableHeader& header_;
    QByteArray rest_;
};

Particles blankFor(const TableHeader& header) {
    Particles blank;
    for (const auto& column : header.added)
        blank.addColumn(column->source.parameter);
    return blank;
}

bool holdsNoParticle(std::string_view row, const Cells& cells, const TableHeader& header) {
    return std::ranges::all_of(cells, [](std::string_view cell) { return cell.empty(); }) ||
           (std::ssize(cells) < header.cells.size() && hashIn(row, header) != Hash::Absent);
}

/// Whether a comment would be a row if its # were part of the first cell.
bool isRowCommentedOut(std::string_view comment, const TableHeader& header, const RowReader& rows) {
    Cells cells;
    return !isPlainComment(comment) && splitWithHash(comment, header.separator, cells) &&
           std::ssize(cells) == header.cells.size() && rows.hasNumbers(cells);
}

/// Where the rows begin that could be a footer, with the one above them.
std::size_t startOfLastRows(std::string_view text, const TableHeader& header) {
    Cells cells;
    for (std::size_t count = 0; text.size() > 1 && count <= longestFooter;) {
        const std::size_t begin = text.rfind('\n', text.size() - 2) + 1;
        std::string_view line = text.substr(begin);
        if (const std::string_view row = takeRow(line, header, cells);
            row.empty() || !holdsNoParticle(row, cells, header))
            ++count;
        text = text.substr(0, begin);
    }
    return text.size();
}

void readBlock(Block& block, const TableHeader& header, const RowReader& fresh, bool explains) {
    RowReader& rows = block.reader.emplace(fresh);
    const std::string_view text = viewOf(block.text);
    std::string_view rest = text, lastComment;
    const std::size_t lastRows = startOfLastRows(text, header);
    Cells cells;
    std::size_t count = 0, done = 0;
    block.lines = countLines(text);
    block.bytes = text.size();
    block.particles = blankFor(header);
    forEachColumn([&](auto& column) { column.resize(block.lines); }, block.particles);
    const auto keepAdded = [&](const Particle& particle) __attribute__((noinline)) {
        for (AddedColumn& column : block.particles.added)
            column.values.set(count, particle.added.value(column.parameter.key));
    };
    const auto keep = [&](const Particle& particle) __attribute__((flatten)) {
        forEachCell([count](auto& column, const auto& value) { column.set(count, value); }, block.particles,
                    particle);
        if (!header.added.isEmpty())
            keepAdded(particle);
        ++count;
    };
    std::size_t counted = 0, line = 0;
    const auto currentLine = [&] {
        line += countLines(text.substr(counted, done - counted));
        counted = done;
        return line;
    };
    try {
        for (Particle plain; !rest.empty(); done = text.size() - rest.size()) {
            if (count > 0 && done < lastRows && rows.takePlain(rest, plain)) {
                keep(plain);
                continue;
            }
            const std::string_view row = takeRow(rest, header, cells);
            if (row.empty())
                throw InputError(Text::tr("a quotation mark is never closed"));
            const Hash hash = hashIn(row, header);
            if (holdsNoParticle(row, cells, header)) {
                if (hash != Hash::Absent && isRowCommentedOut(row, header, rows))
                    block.commentedOut.add(1, currentLine());
                else if (hash != Hash::Absent && std::exchange(lastComment, row) != row)
                    checkNoOtherHeader(QByteArray(row.data(), std::ssize(row)).trimmed(), header);
                continue;
            }
            if (hash == Hash::Number)
                block.numbered.add(1, currentLine());
            if (done >= lastRows) {
                block.held.push_back({QByteArray(row.data(), std::ssize(row)), currentLine()});
                continue;
            }
            keep(readUnlessTotals(cells, rows));
            if (count == 1 && explains)
                block.firstRow = rows.explain(cells);
        }
    } catch (const InputError& error) {
        block.lines = currentLine();
        block.problem = messageOf(error);
    }
    forEachColumn([count](auto& column) { column.resize(count); }, block.particles);
    // It is kept only to say which line is wrong.
    if (block.text.isValidUtf8())
        block.text.clear();
}

void append(Particles& particles, Particles& more) {
    checkParticleCount(particles.size() + more.size());
    for (ParticleId& id : more.id.edit()) {
        id = id == noParticle ? particles.nextId : id;
        particles.nextId = std::max(particles.nextId, id + 1);
    }
    forEachColumn([](auto& column, const auto& tail) { column.append(tail); }, particles,
                  std::as_const(more));
}

/// Joins blocks into a table, in their order.
class Gatherer {
public:
    Gatherer(const TableHeader& header, RowReader& rows, Table& table)
        : header_(header), rows_(rows), table_(table), line_(static_cast<std::size_t>(header.line) + 2) {}

    void take(Block& block) {
        checkUtf8(viewOf(block.text), static_cast<qint64>(line_));
        if (block.particles.size() > 0)
            keepAllBut(0);
        if (table_.particles.size() == 0)
            table_.columns = block.firstRow;
        append(table_.particles, block.particles);
        rows_.learnFrom(*block.reader);
        for (const HeldRow& row : block.held)
            held_.push_back({row.text, line_ + row.line});
        keepAllBut(block.problem.isEmpty() ? longestFooter + 1 : 0);
        if (!block.problem.isEmpty())
            throw InputError(Text::tr("line %1: %2").arg(line_ + block.lines).arg(block.problem));
        commentedOut_.add(block.commentedOut.count, line_ + block.commentedOut.firstLine);
        numbered_.add(block.numbered.count, line_ + block.numbered.firstLine);
        line_ += block.lines;
    }

    void finish() {
        keepAllButFooter();
        if (commentedOut_.count > 0)
            table_.remarks << Text::tr("left out %Ln row(s) with # in front, from line %1 on; a name that "
                                       "begins with # needs quotes",
                                       nullptr, static_cast<int>(commentedOut_.count))
                                  .arg(commentedOut_.firstLine);
        if (numbered_.count > 0)
            table_.remarks << Text::tr("read %Ln row(s) with a label such as #1, from line %1 on; a space "
                                       "after the # makes a row a comment",
                                       nullptr, static_cast<int>(numbered_.count))
                                  .arg(numbered_.firstLine);
        if (rows_.velocitiesOverruled > 0)
            table_.remarks << Text::tr("velocity and momentum disagree in %Ln row(s), and the momentum "
                                       "holds; empty its cells to use the velocity",
                                       nullptr, static_cast<int>(rows_.velocitiesOverruled));
    }

private:
    Cells cellsOf(const HeldRow& row) const {
        Cells cells;
        std::string_view text = viewOf(row.text);
        takeRow(text, header_, cells);
        return cells;
    }

    void keep(const HeldRow& row) {
        const Cells cells = cellsOf(row);
        const Particle particle =
            within(Text::tr("line %1").arg(row.line), [&] { return readUnlessTotals(cells, rows_); });
        if (table_.particles.size() == 0)
            table_.columns = rows_.explain(cells);
        Particles one = blankFor(header_);
        one.add(particle);
        one.id.set(0, particle.id);
        append(table_.particles, one);
    }

    void keepAllBut(std::size_t count) {
        for (; held_.size() > count; held_.pop_front())
            keep(held_.front());
    }

    void keepAllButFooter() {
        std::vector<Cells> rows;
        rows.reserve(held_.size());
        for (const HeldRow& row : held_)
            rows.push_back(cellsOf(row));
        QString doubt;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::size_t line = held_[i].line;
            if (i > 0 &&
                isFooter(std::span(rows).subspan(i), rows[i - 1], table_.particles, header_, rows_)) {
                table_.remarks << (i + 1 == rows.size()
                                       ? Text::tr("left out the last row, which holds totals")
                                       : Text::tr("left out the rows from line %1 on, which hold totals and "
                                                  "other figures or notes")
                                             .arg(line));
                return;
            }
            if (i > 0 && isLabelledAsSummary(rows[i]))
                doubt = Text::tr("line %1 is read as a particle despite its label, since its numbers are not "
                                 "the sums of all the others; delete it if it is none")
                            .arg(line);
            else if (i > 1 && i + 1 == rows.size() && rows_.sumsIn(rows[i], table_.particles) > 1)
                doubt = Text::tr("line %1 is read as a particle, though its numbers are the sums of the "
                                 "others; label it “Total” to leave it out")
                            .arg(line);
            keep(held_[i]);
        }
        if (!doubt.isEmpty())
            table_.remarks << doubt;
    }

    const TableHeader& header_;
    RowReader& rows_;
    Table& table_;
    std::size_t line_;
    Tally commentedOut_, numbered_;
    /// The latest rows. What they are shows only at the end.
    std::deque<HeldRow> held_;
};

/// Of the columns in which some number had no unit.
AssumedUnits unitsAssumed(const TableHeader& header, const RowReader& rows, const ImportOptions& options) {
    AssumedUnits units(options, header.usualUnits);
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (const Heading& heading = header.headings[at];
            heading.column != nullptr && heading.unit.isEmpty() && !heading.column->is("force") &&
            heading.column->dimension() != dimension::none && rows.hadBareCell(at))
            units.unit(header.cells[at], heading.column->dimension());
    return units;
}

void remarkOn(const TableHeader& header, const RowReader& rows, const Particles& particles,
              QStringList& remarks) {
    QStringList ignored;
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (header.headings[at].column == nullptr && !header.cells[at].isEmpty())
            ignored << header.cells[at];
        else if (header.cells[at].isEmpty() && rows.hadBareCell(at))
            ignored << Text::tr("column %1 (no name)").arg(at + 1);
    if (!ignored.isEmpty())
        remarks << Text::tr("ignored these columns: %1").arg(ignored.join(", "));
    if (header.count("position") == 0)
        remarks << Text::tr("there are no positions, so every particle is at the origin");
    if (header.kind == TableHeader::Kind::Particles && header.count("mass") == 0 &&
        std::ranges::count(particles.species.read(), 0) > 0)
        remarks << (header.count("species") == 0
                        ? Text::tr("there is no mass column, so every mass is 1 kg")
                        : Text::tr("there is no mass column, so a particle of no species has 1 kg"));
}

} // namespace

Table readTable(QIODevice& file, const TableHeader& header, const World& world, const Progress& progress,
                const ImportOptions& options) {
    if (header.kind == TableHeader::Kind::EventRows)
        throw InputError(Text::tr("each row of this table is an event, so it must be opened by itself"));
    AssumedUnits units(options, header.usualUnits);
    const RowReader fresh(header, world, units);
    RowReader rows = fresh;
    Table table{blankFor(header)};
    Gatherer gatherer(header, rows, table);
    const auto gather = [&gatherer](std::vector<Block>& blocks) {
        for (Block& block : blocks)
            gatherer.take(block);
    };

    // While some blocks are read, one thread gathers those before them and fetches those after.
    Blocks source(file, header);
    std::vector<Block> before, now = source.next(), after;
    for (; !now.empty(); before = std::exchange(now, std::exchange(after, {}))) {
        progress.report(static_cast<double>(file.pos()) / static_cast<double>(file.size()));
        // With room for the rows that the first blocks promise, none has to be moved.
        if (table.particles.size() == 0 && !before.empty()) {
            const double rowsPerByte =
                static_cast<double>(before[0].particles.size()) / static_cast<double>(before[0].bytes);
            const auto expected =
                std::min(maxParticles,
                         static_cast<std::size_t>(1.05 * rowsPerByte * static_cast<double>(file.size())));
            forEachColumn([expected](auto& column) { column.reserve(expected); }, table.particles);
        }
        const bool explains = table.particles.size() == 0;
        parallelFor(now.size() + 1, [&](std::size_t task) {
            if (task == 0) {
                gather(before);
                after = source.next();
            } else {
                readBlock(now[task - 1], header, fresh, explains);
            }
        });
    }
    gather(before);
    gatherer.finish();
    rows.numbers.checkUnambiguous();
    units = unitsAssumed(header, rows, options);
    checkAssumedUnits(header, table.particles, world, units);
    table.particles.sortById();
    table.remarks = units.remarks() + table.remarks;
    if (header.kind == TableHeader::Kind::Event)
        table.remarks += remarksOnEvent(header, table.particles, world);
    remarkOn(header, rows, table.particles, table.remarks);
    return table;
}

Particles readParticleTable(QIODevice& file, const World& world, QStringList& remarks,
                            const Particles& among) {
    TableHeader header = findHeader(file);
    for (const AddedColumn& column : among.added)
        header.lookFor(column.parameter);
    const auto inHeader = [](QString text) {
        return text.replace("--units", Text::tr("a heading such as “x [mm]”"));
    };
    try {
        const Table table = readTable(file, header, world);
        for (const QString& remark : table.remarks)
            remarks << inHeader(remark);
        return table.particles;
    } catch (const InputError& error) {
        throw InputError(inHeader(messageOf(error)));
    }
}

} // namespace corpuscle
