#include "core/io/text/table_reader.h"

#include "core/base/parallel.h"
#include "core/io/text/table_events.h"
#include "core/io/text/table_rows.h"

#include <QIODevice>

namespace corpuscle {
namespace {

/// Read together, each on any thread.
constexpr std::size_t blocksAtOnce = 16;
constexpr std::size_t longestQuotedRow = 1 << 16;

/// Some whole rows of a table, and what they turn into.
struct Block {
    QByteArray text;
    Particles particles;
    std::optional<NumberReader> numbers;
    QList<ColumnReading> firstRow;
    /// Its last row, if that is labelled as totals. It is not among the particles.
    QByteArray total;
    std::size_t linesBeforeTotal = 0;
    std::size_t velocitiesOverruled = 0;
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

/// Takes a row off the front of `text`: one line, or more if a cell in quotes holds line breaks. Empty if
/// the text ends within quotes.
std::string_view takeRow(std::string_view& text, char separator, Cells& cells) {
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        const std::string_view row = text.substr(0, end);
        if (splitRow(isPlainComment(row) ? std::string_view() : row, separator, cells))
            return std::exchange(text, text.substr(end + 1)).substr(0, end + 1);
        if (end > longestQuotedRow)
            break;
    }
    return {};
}

/// Cuts the text below the header into blocks, never within a row.
class Blocks {
public:
    Blocks(QIODevice& file, const TableHeader& header)
        : pieces_(file), separator_(header.separator), rest_(pieces_.next()) {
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
        for (Cells cells; !takeRow(open, separator_, cells).empty();) {
        }
        if (open.size() <= longestQuotedRow) {
            rest_ = text.last(std::ssize(open));
            text.chop(rest_.size());
        }
    }

    TextInPieces pieces_;
    char separator_;
    QByteArray rest_;
};

Particles blankFor(const TableHeader& header) {
    Particles blank;
    for (const auto& column : header.added)
        blank.addColumn(column->source.parameter);
    return blank;
}

/// A # may also begin a name or a colour, or a spreadsheet's error such as #N/A.
bool holdsNoParticle(std::string_view row, const Cells& cells, const TableHeader& header) {
    if (std::ranges::all_of(cells, [](std::string_view cell) { return cell.empty(); }))
        return true;
    if (!row.starts_with('#') || header.separator == ' ')
        return false;
    const TableColumn* first = header.headings[0].column;
    const bool isText = first == nullptr || first->is("name") || first->is("group") || first->is("color");
    const bool isError =
        cells[0] == "#N/A" || cells[0].ends_with('!') || cells[0].ends_with('?') || cells[0].ends_with("##");
    return std::ssize(cells) < header.cells.size() || !(isText || isError);
}

/// The last line that is neither blank nor a comment.
std::string_view lastRowOf(std::string_view text, const TableHeader& header) {
    for (Cells cells; text.size() > 1;) {
        const std::size_t begin = text.rfind('\n', text.size() - 2) + 1;
        std::string_view line = text.substr(begin);
        if (const std::string_view row = takeRow(line, header.separator, cells);
            row.empty() || !holdsNoParticle(row, cells, header))
            return row;
        text = text.substr(0, begin);
    }
    return {};
}

void readBlock(Block& block, const TableHeader& header, RowReader rows, bool explains) {
    const std::string_view text = viewOf(block.text);
    std::string_view rest = text;
    const std::string_view last = lastRowOf(text, header);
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
    try {
        for (Particle plain; !rest.empty(); done = text.size() - rest.size()) {
            if (count > 0 && rows.takePlain(rest, plain)) {
                keep(plain);
                continue;
            }
            const std::string_view row = takeRow(rest, header.separator, cells);
            if (row.empty())
                throw InputError(Text::tr("a quotation mark is never closed"));
            if (holdsNoParticle(row, cells, header))
                continue;
            if (row.data() == last.data() && std::ranges::any_of(cells, saysTotal)) {
                block.total = QByteArray(row.data(), std::ssize(row));
                block.linesBeforeTotal = countLines(text.substr(0, done));
                continue;
            }
            keep(rows.read(cells));
            if (count == 1 && explains)
                block.firstRow = rows.explain(cells);
        }
    } catch (const InputError& error) {
        block.lines = countLines(text.substr(0, done));
        block.problem = messageOf(error);
    }
    forEachColumn([count](auto& column) { column.resize(count); }, block.particles);
    block.velocitiesOverruled = rows.velocitiesOverruled;
    block.numbers = rows.numbers;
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
        if (block.particles.size() > 0 || !block.total.isEmpty())
            keepLabelledRow();
        if (!block.problem.isEmpty())
            throw InputError(Text::tr("line %1: %2").arg(line_ + block.lines).arg(block.problem));
        if (table_.particles.size() == 0)
            table_.columns = block.firstRow;
        append(table_.particles, block.particles);
        rows_.numbers.learnFrom(*block.numbers);
        overruled_ += block.velocitiesOverruled;
        if (!block.total.isEmpty())
            std::tie(labelled_, lineOfLabelled_) = std::pair(block.total, line_ + block.linesBeforeTotal);
        line_ += block.lines;
    }

    /// A spreadsheet's row of totals is no particle.
    void finish() {
        if (!labelled_.isEmpty() && table_.particles.size() > 0) {
            if (within(place(), [this] { return rows_.holdsSumsOf(table_.particles, labelledCells()); })) {
                table_.remarks << Text::tr("left out the last row, which holds totals");
                labelled_.clear();
            } else {
                table_.remarks << Text::tr(
                    "the last row is read as a particle, since its numbers are not the sums of the others");
            }
        }
        keepLabelledRow();
        if (overruled_ > 0)
            table_.remarks << Text::tr("velocity and momentum disagree in %Ln row(s), and the momentum "
                                       "holds; empty its cells to use the velocity",
                                       nullptr, static_cast<int>(overruled_));
    }

private:
    QString place() const { return Text::tr("line %1").arg(lineOfLabelled_); }

    Cells labelledCells() const {
        Cells cells;
        splitRow(viewOf(labelled_), header_.separator, cells);
        return cells;
    }

    void keepLabelledRow() {
        if (labelled_.isEmpty())
            return;
        RowReader reader = rows_;
        const Particle particle = within(place(), [&] { return reader.read(labelledCells()); });
        if (table_.particles.size() == 0)
            table_.columns = reader.explain(labelledCells());
        Particles one = blankFor(header_);
        one.add(particle);
        one.id.set(0, particle.id);
        append(table_.particles, one);
        rows_.numbers.learnFrom(reader.numbers);
        overruled_ += reader.velocitiesOverruled;
        labelled_.clear();
    }

    const TableHeader& header_;
    RowReader& rows_;
    Table& table_;
    std::size_t line_, lineOfLabelled_ = 0, overruled_ = 0;
    /// The latest row, if it is labelled as totals. What it is shows only at the end.
    QByteArray labelled_;
};

void remarkOn(const TableHeader& header, const Particles& particles, QStringList& remarks) {
    QStringList ignored;
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (header.headings[at].column == nullptr && !header.cells[at].isEmpty())
            ignored << header.cells[at];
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
    RowReader rows(header, world, units);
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
        const RowReader reader = rows;
        const bool explains = table.particles.size() == 0;
        parallelFor(now.size() + 1, [&](std::size_t task) {
            if (task == 0) {
                gather(before);
                after = source.next();
            } else {
                readBlock(now[task - 1], header, reader, explains);
            }
        });
    }
    gather(before);
    gatherer.finish();
    rows.numbers.checkUnambiguous();
    checkAssumedUnits(header, table.particles, world, units);
    table.particles.sortById();
    table.remarks = units.remarks() + table.remarks;
    if (header.kind == TableHeader::Kind::Event)
        table.remarks += remarksOnEvent(header, table.particles, world);
    remarkOn(header, table.particles, table.remarks);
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
