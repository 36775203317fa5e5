#include "core/io/table_reader.h"

#include "core/io/table_rows.h"
#include "core/numerics/parallel.h"

#include <QIODevice>

#include <numeric>

namespace corpuscle {
namespace {

using Field = TableColumn::Field;

/// Read together, each on any thread.
constexpr std::size_t blocksAtOnce = 16;
constexpr qsizetype longestQuotedRow = 1 << 16;

bool saysTotal(QStringView cell) {
    return cell.startsWith(u"total", Qt::CaseInsensitive) || cell.startsWith(u"sum", Qt::CaseInsensitive);
}

/// Some whole rows of a table, and what they turn into.
struct Block {
    QString text;
    /// The number of its first line, from 1.
    qsizetype line = 1;
    Particles particles;
    std::optional<NumberReader> numbers;
    QList<ColumnReading> firstRow;
    bool endsWithTotal = false;
    std::exception_ptr failure;
};

/// Takes a row off the front of `text`: one line, or more if a cell in quotes holds line breaks. Nothing if
/// the text ends within quotes.
std::optional<QStringView> takeRow(QStringView& text, QChar separator, QList<QStringView>& cells) {
    for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
        if (const QStringView row = text.first(end); splitRow(row, separator, cells)) {
            text = text.sliced(end + 1);
            return row;
        }
        if (end > longestQuotedRow)
            break;
    }
    return std::nullopt;
}

/// Cuts the text below the header into blocks, never within a row.
class Blocks {
public:
    Blocks(QIODevice& file, const TableHeader& header) : pieces_(file), separator_(header.separator) {
        for (rest_ = pieces_.next(); line_ <= header.line + 1; ++line_)
            rest_ = rest_.sliced(rest_.indexOf('\n') + 1);
    }

    /// None at the end of the file.
    std::vector<Block> next() {
        std::vector<Block> blocks;
        while (blocks.size() < blocksAtOnce) {
            const QString more = within([this] { return Text::tr("from line %1").arg(line_); },
                                        [this] { return pieces_.next(); });
            QString text = std::exchange(rest_, {}) + more;
            if (text.isEmpty())
                break;
            if (!more.isEmpty() && text.contains('"'))
                holdBackOpenRow(text);
            const qsizetype lines = text.count('\n');
            blocks.push_back({std::move(text), std::exchange(line_, line_ + lines)});
        }
        return blocks;
    }

private:
    void holdBackOpenRow(QString& text) {
        QStringView open = text;
        for (QList<QStringView> cells; takeRow(open, separator_, cells);) {
        }
        if (open.size() <= longestQuotedRow) {
            rest_ = open.toString();
            text.chop(rest_.size());
        }
    }

    TextInPieces pieces_;
    QChar separator_;
    QString rest_;
    qsizetype line_ = 1;
};

void readBlock(Block& block, const TableHeader& header, RowReader rows, bool explains) {
    QList<QStringView> cells;
    QStringView rest = block.text, last;
    qsizetype done = 0;
    const auto readRows = [&] {
        for (; !rest.isEmpty(); done = block.text.size() - rest.size()) {
            const auto row = takeRow(rest, header.separator, cells);
            if (!row)
                throw InputError(Text::tr("a quotation mark is never closed"));
            const bool comment = row->startsWith('#') && cells.size() < header.cells.size();
            if (comment || std::ranges::all_of(cells, &QStringView::isEmpty))
                continue;
            block.particles.append(rows.read(cells));
            if (explains && block.particles.size() == 1)
                block.firstRow = rows.explain(cells);
            last = *row;
        }
    };
    within([&] { return Text::tr("line %1").arg(block.line + block.text.first(done).count('\n')); },
           readRows);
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
    else if (header.count(Field::Position) == 0)
        remarks << Text::tr("there are no positions, so every particle is at the origin");
    if (header.count(Field::Species) > 0 && header.count(Field::Momentum) > 0 &&
        std::ranges::none_of(header.headings, [](const Heading& heading) { return !heading.unit.isEmpty(); }))
        remarks << Text::tr("the header names no units, so momenta are in kg·m/s");
    if (header.count(Field::Mass) == 0 && std::ranges::count(particles.species.read(), 0) > 0)
        remarks << (header.count(Field::Species) == 0
                        ? Text::tr("there is no mass column, so every mass is 1 kg")
                        : Text::tr("there is no mass column, so a particle of no species has 1 kg"));
}

} // namespace

Table readTable(QIODevice& file, const TableHeader& header, const World& world, const Progress& progress) {
    if (header.kind == TableHeader::Kind::EventRows)
        throw InputError(Text::tr("each row of this table is an event, so it must be opened by itself"));
    RowReader rows(header, world);
    Table table;
    bool endsWithTotal = false;
    const auto gather = [&](std::vector<Block>& blocks) {
        for (Block& block : blocks) {
            if (block.failure)
                std::rethrow_exception(block.failure);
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
    for (; !now.empty(); before = std::exchange(now, std::move(after))) {
        progress.report(static_cast<double>(file.pos()) / static_cast<double>(file.size()));
        const RowReader reader = rows;
        const bool explains = table.particles.size() == 0;
        parallelFor(now.size() + 1, [&](std::size_t task) {
            if (task == 0) {
                gather(before);
                after = source.next();
                return;
            }
            try {
                readBlock(now[task - 1], header, reader, explains);
            } catch (const InputError&) {
                now[task - 1].failure = std::current_exception();
            }
        });
    }
    gather(before);
    rows.numbers.checkUnambiguous();
    if (endsWithTotal && table.particles.size() > 2)
        dropIfSumOfOthers(table.particles, header.count(Field::Mass) > 0, table.remarks);
    table.particles.sortById();
    remarkOn(header, table.particles, table.remarks);
    return table;
}

Particles readParticleTable(QIODevice& file, const World& world, QStringList& remarks) {
    const Table table = readTable(file, findHeader(file), world);
    remarks += table.remarks;
    return table.particles;
}

} // namespace corpuscle
