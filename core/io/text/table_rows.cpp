#include "core/io/text/table_rows.h"

#include "core/base/display_units.h"
#include "core/io/import/pdg_codes.h"

#include <charconv>

namespace corpuscle {
namespace {

using Field = TableColumn::Field;

bool readFlag(std::string_view bytes) {
    if (bytes == "0" || bytes == "1")
        return bytes == "1";
    const QString cell = textOf(bytes).trimmed();
    static const QStringList yes{"1", "1.0", "true", "yes", "y", "x"};
    static const QStringList no{"0", "0.0", "false", "no", "n"};
    if (!yes.contains(cell, Qt::CaseInsensitive) && !no.contains(cell, Qt::CaseInsensitive))
        throw InputError(Text::tr("“%1” is neither 1 nor 0, true nor false").arg(cell.left(80)));
    return yes.contains(cell, Qt::CaseInsensitive);
}

QJsonValue checked(const Parameter& parameter, std::string_view cell) {
    // pandas writes whole numbers as 13.0 once their column has a gap.
    const char* last = cell.data() + cell.size() - (cell.ends_with(".0") ? 2 : 0);
    qint64 number = 0;
    const auto [end, fault] = std::from_chars(cell.data(), last, number);
    const bool whole = parameter.kind != Parameter::Kind::Line && end == last && fault == std::errc();
    return parameter.read(whole ? QJsonValue(number) : cellText(textOf(cell).trimmed()));
}

} // namespace

RowReader::RowReader(const TableHeader& header, const World& world)
    : numbers(header.separator),
      header_(header),
      world_(world),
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
    if (std::ranges::none_of(used_,
                             [](const Used& used) { return used.column->dimension == dimension::none; }))
        plain_.resize(static_cast<std::size_t>(header.cells.size()));
}

inline void RowReader::setQuantity(const TableColumn& column, double value, Particle& particle,
                                   Vec3& velocity) {
    switch (column.field) {
    case Field::Position:
        particle.position.at(column.axis) = value;
        break;
    case Field::Velocity:
        velocity.at(column.axis) = value;
        break;
    case Field::Momentum:
        particle.momentum.at(column.axis) = value;
        break;
    case Field::Mass:
        particle.mass = value;
        hasMass_ = true;
        break;
    case Field::Charge:
        particle.charge = value;
        hasCharge_ = true;
        break;
    case Field::Radius:
        particle.radius = value;
        break;
    case Field::ProperTime:
        particle.properTime = value;
        break;
    default:
        break;
    }
}

void RowReader::setMotion(Particle& particle, const Vec3& velocity) const {
    if (particle.fixed)
        particle.momentum = {};
    else if (byVelocity_)
        setVelocity(particle, velocity, world_.kinematics);
}

bool RowReader::takePlain(std::string_view& text, Particle& particle) {
    if (plain_.empty() || !numbers.takePlainRow(text, plain_))
        return false;
    Vec3 velocity{};
    for (const Used& used : used_) {
        const double value = plain_[static_cast<std::size_t>(used.at)];
        setQuantity(*used.column, used.unit.decade == 0 ? value * used.unit.factor : used.unit.toSi(value),
                    particle, velocity);
    }
    setMotion(particle, velocity);
    return true;
}

Particle RowReader::read(const Cells& cells) {
    checkCellCount(cells, header_.cells.size(), used_.back().at + 1);
    Particle particle;
    Vec3 velocity{};
    hasMass_ = hasCharge_ = false;
    for (const Used& used : used_)
        within([&] { return Text::tr("column “%1”").arg(header_.cells[used.at]); },
               [&] { readCell(cells[used.at], used, particle, velocity); });
    complete(particle);
    setMotion(particle, velocity);
    return particle;
}

void RowReader::complete(Particle& particle) const {
    if (particle.species == 0) {
        if (!hasMass_ && massColumn_ >= 0)
            throw InputError(Text::tr("column “%1”: the cell is empty").arg(header_.cells[massColumn_]));
        return;
    }
    const Species* species = world_.catalogue.find(particle.species);
    // GeV taken for kilograms would be wrong by 27 powers of ten, and look like any other scene.
    if (species != nullptr && hasMass_ && header_.headings[massColumn_].unit.isEmpty() && species->mass > 0 &&
        particle.mass > 1e20 * species->mass && header_.count(Field::Momentum) > 0)
        throw InputError(Text::tr("%1 kg is not the mass of %2; name the units in the header, as in "
                                  "“mass [GeV/c^2]” and “px [GeV/c]”")
                             .arg(particle.mass)
                             .arg(species->name));
    const auto spelt = species == nullptr && !hasCharge_ ? chargeOfCode(particle.species) : std::nullopt;
    particle.charge = spelt.value_or(particle.charge);
    completeFromSpecies(particle, hasMass_, hasCharge_ || spelt, world_.catalogue);
}

QList<ColumnReading> RowReader::explain(const Cells& cells) {
    QList<ColumnReading> columns;
    for (qsizetype at = 0; at < header_.cells.size(); ++at)
        columns.append({.heading = header_.cells[at],
                        .cell = at < std::ssize(cells) ? cellText(textOf(cells[at])) : QString()});
    for (const Used& used : used_) {
        ColumnReading& column = columns[used.at];
        const Dimension measure = used.column->dimension;
        const QString& unit = header_.headings[used.at].unit;
        column.meaning = used.column->name;
        column.unit = unit.isEmpty() || measure == dimension::none ? siUnit(measure) : unit;
        column.unitAssumed =
            measure != dimension::none && (unit.isEmpty() || header_.kind == TableHeader::Kind::Event);
        if (column.cell.isEmpty())
            continue;
        if (measure != dimension::none)
            column.value = formatQuantity(quantity(cells[used.at], used.unit), measure,
                                          header_.count(Field::Species) > 0 && read(cells).species != 0
                                              ? UnitSystem::Particle
                                              : UnitSystem::Si,
                                          6);
        else if (const SpeciesCode code = read(cells).species;
                 used.column->field == Field::Species && code != 0)
            column.value = world_.catalogue.symbolOf(code);
        else
            column.value = column.cell;
    }
    return columns;
}

double RowReader::quantity(std::string_view cell, const Unit& unit) {
    if (const double value = numbers.plain(cell); !std::isnan(value))
        return unit.toSi(value);
    const QString text = numbers.withPoint(textOf(cell).trimmed()).toString();
    // A cell may bring its own unit.
    const bool ownUnit =
        std::ranges::any_of(text, [](QChar c) { return c.isLetter() && c.toLower() != 'e'; }) ||
        text.endsWith('e');
    const double parsed = parseQuantity(text, unit.dimension);
    return ownUnit ? parsed : unit.toSi(parsed);
}

void RowReader::readCell(std::string_view cell, const Used& used, Particle& particle, Vec3& velocity) {
    const auto& [name, field, dimension, axis] = *used.column;
    if (cell.empty()) {
        if (header_.kind == TableHeader::Kind::Event ? field == Field::Momentum || field == Field::Species
                                                     : field == Field::Position && axis < 2)
            throw InputError(Text::tr("the cell is empty"));
        return;
    }
    switch (field) {
    case Field::Fixed:
        particle.fixed = readFlag(cell);
        break;
    case Field::Tracer:
        particle.tracer = readFlag(cell);
        break;
    case Field::Species:
        particle.species = world_.catalogue.codeOf(checked(species_, cell));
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
        particle.color = parseColor(cellText(textOf(cell)));
        break;
    default:
        setQuantity(*used.column, quantity(cell, used.unit), particle, velocity);
    }
}

} // namespace corpuscle
