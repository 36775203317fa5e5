#include "core/io/text/table_rows.h"

#include "core/base/display_units.h"
#include "core/io/import/pdg_codes.h"

#include <charconv>

namespace corpuscle {
namespace {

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
    : numbers(header.separator), header_(header), world_(world), byVelocity_(header.count("momentum") == 0) {
    for (qsizetype at = 0; at < header.headings.size(); ++at) {
        const TableColumn* column = header.headings[at].column;
        if (column == nullptr || column->is("force") || (column->is("velocity") && !byVelocity_))
            continue;
        massColumn_ = column->is("mass") ? at : massColumn_;
        used_.push_back(within(Text::tr("column “%1”").arg(header.cells[at]), [&] { return use(at); }));
    }
    if (std::ranges::all_of(used_, &Used::holdsQuantity))
        plain_.resize(static_cast<std::size_t>(header.cells.size()));
}

RowReader::Used RowReader::use(qsizetype at) const {
    const auto& [column, symbol] = header_.headings[at];
    if (std::ranges::count(header_.headings, column, &Heading::column) > 1)
        throw InputError(Text::tr("there are two columns for %1").arg(column->name));
    const Dimension measure = column->dimension();
    Used used{at, column,
              symbol.isEmpty() || measure == dimension::none ? Unit{measure} : parseUnit(symbol, measure)};
    if (const auto* number = std::get_if<double Particle::*>(&column->source.member))
        used.number = *number;
    if (const auto* vector = std::get_if<Vec3 Particle::*>(&column->source.member))
        used.vector = *vector;
    if (column->is("velocity"))
        used.vector = &Particle::momentum;
    used.required = header_.kind == TableHeader::Kind::Event ? column->is("momentum") || column->is("species")
                                                             : column->is("position") && column->axis < 2;
    return used;
}

inline void RowReader::setQuantity(const Used& used, double value, Particle& particle) {
    if (used.vector != nullptr)
        (particle.*used.vector)[used.column->axis] = value;
    else if (used.number != nullptr)
        particle.*used.number = value;
    else
        particle.added[used.column->name] = value;
}

void RowReader::setMotion(Particle& particle) const {
    if (particle.fixed)
        particle.momentum = {};
    else if (byVelocity_)
        setVelocity(particle, std::exchange(particle.momentum, {}), world_.kinematics);
}

bool RowReader::takePlain(std::string_view& text, Particle& particle) {
    if (plain_.empty() || !numbers.takePlainRow(text, plain_))
        return false;
    particle.momentum = {};
    for (const Used& used : used_) {
        const double value = plain_[static_cast<std::size_t>(used.at)];
        setQuantity(used, used.unit.decade == 0 ? value * used.unit.factor : used.unit.toSi(value), particle);
    }
    setMotion(particle);
    return true;
}

Particle RowReader::read(const Cells& cells) {
    checkCellCount(cells, header_.cells.size(), used_.back().at + 1);
    Particle particle;
    hasMass_ = hasCharge_ = false;
    for (const Used& used : used_)
        within([&] { return Text::tr("column “%1”").arg(header_.cells[used.at]); },
               [&] { readCell(cells[used.at], used, particle); });
    complete(particle);
    setMotion(particle);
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
        particle.mass > 1e20 * species->mass && header_.count("momentum") > 0)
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
        const Dimension measure = used.column->dimension();
        const QString& unit = header_.headings[used.at].unit;
        column.meaning = used.column->name;
        column.unit = unit.isEmpty() || measure == dimension::none ? siUnit(measure) : unit;
        column.unitAssumed =
            measure != dimension::none && (unit.isEmpty() || header_.kind == TableHeader::Kind::Event);
        if (column.cell.isEmpty())
            continue;
        if (measure != dimension::none)
            column.value =
                formatQuantity(quantity(cells[used.at], used.unit), measure,
                               header_.count("species") > 0 && read(cells).species != 0 ? UnitSystem::Particle
                                                                                        : UnitSystem::Si,
                               6);
        else if (const SpeciesCode code = read(cells).species; used.column->is("species") && code != 0)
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

void RowReader::readCell(std::string_view cell, const Used& used, Particle& particle) {
    if (cell.empty()) {
        if (used.required)
            throw InputError(Text::tr("the cell is empty"));
        return;
    }
    if (used.holdsQuantity()) {
        hasMass_ = hasMass_ || used.number == &Particle::mass;
        hasCharge_ = hasCharge_ || used.number == &Particle::charge;
        return setQuantity(used, quantity(cell, used.unit), particle);
    }
    const Parameter& parameter = used.column->source.parameter;
    std::visit(
        [&]<class M>(M member) {
            if constexpr (std::is_same_v<M, bool Particle::*>)
                particle.*member = readFlag(cell);
            else if constexpr (std::is_same_v<M, SpeciesCode Particle::*>)
                particle.*member = world_.catalogue.codeOf(checked(parameter, cell));
            else if constexpr (std::is_same_v<M, std::int64_t Particle::*>)
                particle.*member = checked(parameter, cell).toInteger();
            else if constexpr (std::is_same_v<M, QString Particle::*>)
                particle.*member = checked(parameter, cell).toString();
            else if constexpr (std::is_same_v<M, Color Particle::*>)
                particle.*member = parseColor(cellText(textOf(cell)));
        },
        used.column->source.member);
}

} // namespace corpuscle
