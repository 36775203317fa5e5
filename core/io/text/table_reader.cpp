#include "core/io/text/table_reader.h"

#include "core/base/parallel.h"
#include "core/io/text/table_rows.h"

#include <QIODevice>

#include <numeric>

namespace corpuscle {
namespace {

/// Read together, each on any thread.
constexpr std::size_t blocksAtOnce = 16;
constexpr std::size_t longestQuotedRow = 1 << 16;

bool saysTotal(std::string_view cell) {
    const QString text = textOf(cell);
    return text.startsWith("total", Qt::CaseInsensitive) || text.startsWith("sum", Qt::CaseInsensitive);
}

/// Some whole rows of a table, and what they turn into.
struct Block {
    QByteArray text;
    Particles particles;
    std::optional<NumberReader> numbers;
    QList<ColumnReading> firstRow;
    bool endsWithTotal = false;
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
        if (splitRow(text.substr(0, end), separator, cells))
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

void readBlock(Block& block, const TableHeader& header, RowReader rows, bool explains) {
    const std::string_view text = viewOf(block.text);
    std::string_view rest = text, last;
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
                last = {};
                continue;
            }
            const std::string_view row = takeRow(rest, header.separator, cells);
            if (row.empty())
                throw InputError(Text::tr("a quotation mark is never closed"));
            const bool comment = row.starts_with('#') && std::ssize(cells) < header.cells.size();
            if (comment || std::ranges::all_of(cells, [](std::string_view cell) { return cell.empty(); }))
                continue;
            keep(rows.read(cells));
            if (count == 1 && explains)
                block.firstRow = rows.explain(cells);
            last = row;
        }
    } catch (const InputError& error) {
        block.lines = countLines(text.substr(0, done));
        block.problem = messageOf(error);
    }
    forEachColumn([count](auto& column) { column.resize(count); }, block.particles);
    block.endsWithTotal = splitRow(last, header.separator, cells) && std::ranges::any_of(cells, saysTotal);
    block.numbers = rows.numbers;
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

/// A spreadsheet's row of totals is no particle.
void dropIfSumOfOthers(Particles& particles, bool hasMass, QStringList& remarks) {
    const auto isSum = [](const Column<double>& column) {
        const auto others = column.read().first(column.size() - 1);
        const double last = column.read().back();
        return std::abs(std::accumulate(others.begin(), others.end(), 0.0) - last) <= 1e-3 * std::abs(last);
    };
    if (!isSum(hasMass ? particles.mass : particles.position[0]))
        return;
    forEachColumn([count = particles.size() - 1](auto& column) { column.resize(count); }, particles);
    remarks << Text::tr("left out the last row, which holds totals");
}

void remarkOn(const TableHeader& header, const Particles& particles, QStringList& remarks) {
    QStringList ignored;
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (header.headings[at].column == nullptr && !header.cells[at].isEmpty())
            ignored << header.cells[at];
    if (!ignored.isEmpty())
        remarks << Text::tr("ignored these columns: %1").arg(ignored.join(", "));
    if (header.kind == TableHeader::Kind::Event)
        remarks << Text::tr("read as one event: momenta in GeV/c, and vx, vy, vz as the vertex in metres");
    else if (header.count("position") == 0)
        remarks << Text::tr("there are no positions, so every particle is at the origin");
    if (header.count("species") > 0 && header.count("momentum") > 0 &&
        std::ranges::none_of(header.headings, [](const Heading& heading) { return !heading.unit.isEmpty(); }))
        remarks << Text::tr("the header names no units, so momenta are in kg·m/s");
    if (header.count("mass") == 0 && std::ranges::count(particles.species.read(), 0) > 0)
        remarks << (header.count("species") == 0
                        ? Text::tr("there is no mass column, so every mass is 1 kg")
                        : Text::tr("there is no mass column, so a particle of no species has 1 kg"));
}

} // namespace

Table readTable(QIODevice& file, const TableHeader& header, const World& world, const Progress& progress) {
    if (header.kind == TableHeader::Kind::EventRows)
        throw InputError(Text::tr("each row of this table is an event, so it must be opened by itself"));
    RowReader rows(header, world);
    Table table{blankFor(header)};
    bool endsWithTotal = false;
    auto line = static_cast<std::size_t>(header.line) + 2;
    const auto gather = [&](std::vector<Block>& blocks) {
        for (Block& block : blocks) {
            line += block.lines;
            if (!block.problem.isEmpty())
                throw InputError(Text::tr("line %1: %2").arg(line).arg(block.problem));
            if (table.particles.size() == 0)
                table.columns = block.firstRow;
            endsWithTotal = block.particles.size() > 0 ? block.endsWithTotal : endsWithTotal;
            append(table.particles, block.particles);
            rows.numbers.learnFrom(*block.numbers);
        }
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
    rows.numbers.checkUnambiguous();
    if (endsWithTotal && table.particles.size() > 2)
        dropIfSumOfOthers(table.particles, header.count("mass") > 0, table.remarks);
    table.particles.sortById();
    remarkOn(header, table.particles, table.remarks);
    return table;
}

Particles readParticleTable(QIODevice& file, const World& world, QStringList& remarks,
                            const Particles& among) {
    TableHeader header = findHeader(file);
    for (const AddedColumn& column : among.added)
        header.lookFor(column.parameter);
    const Table table = readTable(file, header, world);
    remarks += table.remarks;
    return table.particles;
}

} // namespace corpuscle
