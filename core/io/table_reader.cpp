#include "core/io/table_reader.h"

#include "core/io/delimited_text.h"
#include "core/io/table_columns.h"
#include "core/model/error.h"
#include "core/model/particle_fields.h"

#include <QTextStream>

#include <charconv>
#include <numeric>

namespace corpuscle {
namespace {

using Field = TableColumn::Field;

/// A title and notes may stand above the header, but not more lines than this.
constexpr qsizetype headerSearchLines = 100;
constexpr qsizetype longestRow = 1 << 20;

/// The lines of a file, of which the first few can be looked at ahead.
class Lines {
public:
    explicit Lines(QIODevice& file) : stream_(&file) {
        for (QString line; ahead_.size() < headerSearchLines && read(line);)
            ahead_ << line;
    }

    const QStringList& ahead() const { return ahead_; }
    qsizetype number() const { return taken_; }
    void skipTo(qsizetype index) { taken_ = index; }

    bool next(QString& line) {
        if (taken_ < ahead_.size())
            line = ahead_[taken_];
        else if (!read(line))
            return false;
        ++taken_;
        return true;
    }

private:
    bool read(QString& line) {
        if (unread_.isEmpty()) {
            if (!stream_.readLineInto(&line, longestRow))
                return false;
            if (line.size() >= longestRow)
                throw InputError(Text::tr("a line is longer than %1 characters").arg(longestRow));
            // Excel's “CSV (Macintosh)” ends its rows with a carriage return alone.
            unread_ = line.split('\r');
        }
        line = unread_.takeFirst();
        return true;
    }

    QTextStream stream_;
    QStringList unread_;
    QStringList ahead_;
    qsizetype taken_ = 0;
};

struct Header {
    qsizetype line = 0;
    QChar separator;
    QStringList cells;
    QList<Heading> headings;

    qsizetype count(Field field) const {
        return std::ranges::count_if(
            headings, [field](const Heading& h) { return h.column && h.column->field == field; });
    }
    qsizetype known() const {
        return headings.size() - std::ranges::count(headings, nullptr, &Heading::column);
    }
};

/// The line and separator that give the most columns that we know, a position among them.
Header findHeader(const QStringList& lines) {
    Header best;
    QList<QStringView> cells;
    for (qsizetype line = 0; line < lines.size(); ++line)
        for (const QChar separator : QString(",;\t|")) {
            Header candidate{line, separator};
            if (!splitRow(lines[line], separator, cells))
                continue;
            for (const QStringView cell : cells) {
                candidate.cells << cell.toString();
                candidate.headings << readHeading(cell);
            }
            if (candidate.count(Field::Position) > 0 && candidate.known() > best.known())
                best = candidate;
        }
    if (best.headings.isEmpty())
        throw InputError(Text::tr("no header was found: a table needs a line of column names, such as "
                                  "x, y, mass, charge, with commas, semicolons or tabs between them"));
    return best;
}

bool readFlag(QStringView cell) {
    if (cell.size() == 1 && (cell[0] == '0' || cell[0] == '1'))
        return cell[0] == '1';
    static const QStringList yes{"1", "1.0", "true", "yes", "y", "x"};
    static const QStringList no{"0", "0.0", "false", "no", "n"};
    if (!yes.contains(cell, Qt::CaseInsensitive) && !no.contains(cell, Qt::CaseInsensitive))
        throw InputError(Text::tr("“%1” is neither 1 nor 0, true nor false").arg(cell.left(80)));
    return yes.contains(cell, Qt::CaseInsensitive);
}

class RowReader {
public:
    RowReader(const Header& header, const World& world)
        : header_(header),
          world_(world),
          numbers_(header.separator),
          byVelocity_(header.count(Field::Momentum) == 0) {
        for (qsizetype at = 0; at < header.headings.size(); ++at) {
            const auto& [column, unit] = header.headings[at];
            if (column == nullptr || column->field == Field::Force ||
                (column->field == Field::Velocity && !byVelocity_))
                continue;
            massColumn_ = column->field == Field::Mass ? at : massColumn_;
            within(Text::tr("column “%1”").arg(header.cells[at]), [&, known = column, symbol = unit] {
                if (std::ranges::count(header.headings, known, &Heading::column) > 1)
                    throw InputError(Text::tr("there are two columns for %1").arg(known->name));
                const bool plain = symbol.isEmpty() || known->dimension == dimension::none;
                used_.push_back(
                    {at, known, plain ? Unit{known->dimension} : parseUnit(symbol, known->dimension)});
            });
        }
    }

    Particle read(const QList<QStringView>& cells) {
        const bool surplus = std::any_of(cells.begin() + std::min(cells.size(), header_.cells.size()),
                                         cells.end(), [](QStringView cell) { return !cell.isEmpty(); });
        if (surplus || cells.size() <= used_.back().at)
            throw InputError(Text::tr("it has %1 cells, but the header has %2")
                                 .arg(cells.size())
                                 .arg(header_.cells.size()));
        Particle particle;
        Vec3 velocity{};
        hasMass_ = hasCharge_ = false;
        for (const Used& used : used_)
            within([&] { return Text::tr("column “%1”").arg(header_.cells[used.at]); },
                   [&] { readCell(cells[used.at], used, particle, velocity); });
        if (particle.species == 0 && !hasMass_ && massColumn_ >= 0)
            throw InputError(Text::tr("column “%1”: the cell is empty").arg(header_.cells[massColumn_]));
        completeFromSpecies(particle, hasMass_, hasCharge_, world_.catalogue);
        if (particle.fixed)
            particle.momentum = {};
        else if (byVelocity_)
            setVelocity(particle, velocity, world_.kinematics);
        return particle;
    }

    void finish() const { numbers_.checkUnambiguous(); }

private:
    struct Used {
        qsizetype at = 0;
        const TableColumn* column = nullptr;
        Unit unit;
    };

    double quantity(QStringView cell, const Unit& unit) {
        const QStringView text = numbers_.withPoint(cell);
        // QStringView::toDouble() consults the locale for each character, and takes five times as long.
        const QByteArray digits = text.toLatin1();
        double value = 0;
        const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), value);
        if (end == digits.end() && fault == std::errc() && std::isfinite(value))
            return unit.toSi(value);
        // A cell may bring its own unit.
        const bool ownUnit =
            std::ranges::any_of(text, [](QChar c) { return c.isLetter() && c.toLower() != 'e'; }) ||
            text.endsWith('e');
        const double parsed = parseQuantity(text, unit.dimension);
        return ownUnit ? parsed : unit.toSi(parsed);
    }

    static QJsonValue checked(const Parameter& parameter, QStringView cell) {
        bool whole = false;
        const qint64 number = cell.toLongLong(&whole);
        return parameter.read(whole && parameter.kind == Parameter::Kind::Integer ? QJsonValue(number)
                                                                                  : cellText(cell));
    }

    void readCell(QStringView cell, const Used& used, Particle& particle, Vec3& velocity) {
        const auto& [name, field, dimension, axis] = *used.column;
        if (cell.isEmpty()) {
            if (field == Field::Position && axis < 2)
                throw InputError(Text::tr("the cell is empty"));
            return;
        }
        switch (field) {
        case Field::Position:
            particle.position.at(axis) = quantity(cell, used.unit);
            break;
        case Field::Velocity:
            velocity.at(axis) = quantity(cell, used.unit);
            break;
        case Field::Momentum:
            particle.momentum.at(axis) = quantity(cell, used.unit);
            break;
        case Field::Mass:
            particle.mass = quantity(cell, used.unit);
            hasMass_ = true;
            break;
        case Field::Charge:
            particle.charge = quantity(cell, used.unit);
            hasCharge_ = true;
            break;
        case Field::Radius:
            particle.radius = quantity(cell, used.unit);
            break;
        case Field::Fixed:
            particle.fixed = readFlag(cell);
            break;
        case Field::Tracer:
            particle.tracer = readFlag(cell);
            break;
        case Field::Species:
            particle.species = world_.catalogue.codeOf(checked(species_, cell));
            break;
        case Field::ProperTime:
            particle.properTime = quantity(cell, used.unit);
            break;
        case Field::Brood:
            particle.brood = checked(brood_, cell).toInteger();
            break;
        case Field::Id:
            particle.id = checked(id_, cell).toInteger();
            break;
        case Field::Name:
            particle.name = checked(name_, cell).toString();
            break;
        case Field::Group:
            particle.group = checked(group_, cell).toString();
            break;
        case Field::Tint:
            particle.color = parseColor(cellText(cell));
            break;
        case Field::Force:
            break;
        }
    }

    const Header& header_;
    World world_;
    NumberReader numbers_;
    bool byVelocity_;
    qsizetype massColumn_ = -1;
    /// Of the row being read. A species supplies what is missing.
    bool hasMass_ = false, hasCharge_ = false;
    std::vector<Used> used_;
    const Parameter& species_ = findParameter(particleParameters(), "species");
    const Parameter& brood_ = findParameter(particleParameters(), "brood");
    const Parameter& id_ = findParameter(particleParameters(), "id");
    const Parameter& name_ = findParameter(particleParameters(), "name");
    const Parameter& group_ = findParameter(particleParameters(), "group");
};

bool saysTotal(QStringView cell) {
    return cell.startsWith(u"total", Qt::CaseInsensitive) || cell.startsWith(u"sum", Qt::CaseInsensitive);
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

void remarkOn(const Header& header, const Particles& particles, QStringList& remarks) {
    QStringList ignored;
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (header.headings[at].column == nullptr && !header.cells[at].isEmpty())
            ignored << header.cells[at];
    if (!ignored.isEmpty())
        remarks << Text::tr("ignored these columns: %1").arg(ignored.join(", "));
    if (header.count(Field::Mass) == 0 && std::ranges::count(particles.species.read(), 0) > 0)
        remarks << (header.count(Field::Species) == 0
                        ? Text::tr("there is no mass column, so every mass is 1 kg")
                        : Text::tr("there is no mass column, so a particle of no species has 1 kg"));
}

} // namespace

Particles readParticleTable(QIODevice& file, const World& world, QStringList& remarks) {
    Lines lines(file);
    const Header header = findHeader(lines.ahead());
    RowReader rows(header, world);
    lines.skipTo(header.line + 1);

    Particles particles;
    QList<QStringView> cells;
    bool endsWithTotal = false;
    for (QString row; lines.next(row);)
        within([line = lines.number()] { return Text::tr("line %1").arg(line); },
               [&] {
                   for (QString more; !splitRow(row, header.separator, cells); row += '\n' + more)
                       if (row.size() > longestRow / 16 || !lines.next(more))
                           throw InputError(Text::tr("a quotation mark is never closed"));
                   const bool comment = row.startsWith('#') && cells.size() < header.cells.size();
                   if (comment || std::ranges::all_of(cells, &QStringView::isEmpty))
                       return;
                   particles.add(rows.read(cells));
                   endsWithTotal = std::ranges::any_of(cells, saysTotal);
               });
    rows.finish();
    if (endsWithTotal && particles.size() > 2)
        dropIfSumOfOthers(particles, header.count(Field::Mass) > 0, remarks);
    particles.sortById();
    remarkOn(header, particles, remarks);
    return particles;
}

} // namespace corpuscle
