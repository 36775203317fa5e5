#include "core/io/text/table_rows.h"

#include "core/base/display_units.h"
#include "core/base/unit_names.h"
#include "core/io/import/pdg_codes.h"
#include "core/io/text/table_events.h"
#include "core/io/text/table_totals.h"

#include <charconv>

namespace corpuscle {
namespace {

constexpr double notGiven = std::numeric_limits<double>::quiet_NaN();
/// Numbers that should be equal may differ by this share, since people round them.
constexpr double rounding = 1e-3;

bool readFlag(std::string_view bytes) {
    if (bytes == "0" || bytes == "1")
        return bytes == "1";
    if (const auto number = numberIn(bytes); number == 0.0 || number == 1.0)
        return number == 1.0;
    const QString cell = textOf(bytes).trimmed();
    // Spreadsheets write truth values in the user's language.
    static const QStringList yes =
        QString("1 true yes y x wahr vrai verdadero vero verdadeiro waar sant sann sand "
                "tosi prawda pravda igaz истина ja oui sí")
            .split(' ');
    static const QStringList no = QString("0 false no n falsch faux falso onwaar falskt falsk usann epätosi "
                                          "fałsz nepravda hamis ложь nein non")
                                      .split(' ');
    if (!yes.contains(cell, Qt::CaseInsensitive) && !no.contains(cell, Qt::CaseInsensitive))
        throw InputError(Text::tr("“%1” is neither 1 nor 0, true nor false").arg(cell.left(80)));
    return yes.contains(cell, Qt::CaseInsensitive);
}

QJsonValue checked(const Parameter& parameter, std::string_view cell) {
    if (parameter.kind != Parameter::Kind::Line) {
        qint64 whole = 0;
        const auto [end, fault] = std::from_chars(cell.data(), cell.data() + cell.size(), whole);
        if (end == cell.data() + cell.size() && fault == std::errc())
            return parameter.read(whole);
        // pandas writes whole numbers as 13.0 once their column has a gap, and NumPy as 1.3e+01.
        if (const auto number = numberIn(cell))
            return parameter.read(*number);
    }
    return parameter.read(cellText(textOf(cell).trimmed()));
}

Unit unitNamedBy(const Heading& heading) {
    if (!heading.timesG)
        return parseWrittenUnit(heading.unit, heading.column->dimension());
    const Unit unit = parseWrittenUnit(heading.unit, dimension::gravitationalConstant * dimension::mass);
    return {dimension::mass, unit.factor / si::gravitationalConstant, unit.decade};
}

bool hasOwnUnit(const QString& cell) {
    return std::ranges::any_of(cell, [](QChar c) { return c.isLetter() && c.toLower() != 'e'; }) ||
           cell.endsWith('e');
}

/// What 1 in the last digit of a number is worth.
double lastPlaceOf(std::string_view cell) {
    static const QRegularExpression form(R"(\d(?:[.,](\d*))?(?:[eEdD]([-+]?\d+))?\D*$)");
    const auto match = form.match(textOf(cell));
    return std::pow(10.0, match.captured(2).toDouble() - static_cast<double>(match.capturedLength(1)));
}

bool hasDigit(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos;
}

} // namespace

RowReader::RowReader(const TableHeader& header, const World& world, AssumedUnits& units)
    : numbers(header.separator),
      header_(header),
      world_(world),
      hasVelocities_(header.count("velocity") > 0),
      hasMomenta_(header.count("momentum") > 0),
      aboutBeam_(header.count("collider") > 0) {
    for (qsizetype at = 0; at < header.headings.size(); ++at) {
        const TableColumn* column = header.headings[at].column;
        if (header.cells[at].isEmpty())
            unnamed_.push_back(at);
        if (column == nullptr || column->is("force"))
            continue;
        massColumn_ = column->is("mass") ? at : massColumn_;
        used_.push_back(
            within(Text::tr("column “%1”").arg(header.cells[at]), [&] { return use(at, units); }));
    }
    bare_.resize(static_cast<std::size_t>(header.cells.size()));
    if (std::ranges::all_of(used_, &Used::holdsQuantity) && header.kind == TableHeader::Kind::Particles)
        plain_.resize(static_cast<std::size_t>(header.cells.size()));
    velocity_ = momentum_ = {notGiven, notGiven, notGiven};
}

RowReader::Used RowReader::use(qsizetype at, AssumedUnits& units) const {
    const Heading& heading = header_.headings[at];
    const TableColumn* column = heading.column;
    if (std::ranges::count(header_.headings, column, &Heading::column) > 1)
        throw InputError(Text::tr("there are two columns for %1").arg(column->name));
    const Dimension measure = column->dimension();
    Used used{at, column, {measure}};
    if (!heading.unit.isEmpty() && (measure != dimension::none || column->is("collider"))) {
        used.unit = unitNamedBy(heading);
        used.unitName = heading.unit;
    } else if (measure != dimension::none) {
        const QString& name = header_.cells[at];
        used.unit = units.unit(name, measure);
        used.unitName = units.nameFor(name);
        used.unitAssumed = units.isAssumed(name);
    }
    if (const auto* number = std::get_if<double Particle::*>(&column->source.member))
        used.number = *number;
    if (const auto* vector = std::get_if<Vec3 Particle::*>(&column->source.member))
        used.vector = *vector;
    if (column->is("velocity"))
        used.motion = &RowReader::velocity_;
    else if (column->is("momentum"))
        used.motion = &RowReader::momentum_;
    else if (column->is("collider"))
        used.motion = &RowReader::ptEtaPhi_;
    used.required = header_.kind == TableHeader::Kind::Event
                        ? column->is("momentum") || column->is("collider") || column->is("species")
                        : column->is("position") && column->axis < 2;
    return used;
}

inline void RowReader::setQuantity(const Used& used, double value, Particle& particle) {
    if (used.motion != nullptr)
        (this->*used.motion)[used.column->axis] = value;
    else if (used.vector != nullptr)
        (particle.*used.vector)[used.column->axis] = value;
    else if (used.number != nullptr)
        particle.*used.number = value;
    else
        particle.added[used.column->name] = value;
}

/// Along each axis the momentum holds, and the velocity where there is none.
void RowReader::reconcileMotion(Particle& particle) {
    Vec3 remaining{};
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (std::isnan(momentum_[axis]) && !std::isnan(velocity_[axis]))
            remaining[axis] = velocity_[axis];
    if (remaining != Vec3{}) {
        // For motion across a momentum, the transverse mass √(m² + p²/c²) takes the place of the mass.
        const Vec3 given = particle.momentum;
        const double mass = std::exchange(particle.mass, world_.kinematics.inertia(particle.mass, given));
        setVelocity(particle, remaining, world_.kinematics);
        particle.momentum = particle.momentum + given;
        particle.mass = given == Vec3{} && mass == 0 ? particle.mass : mass;
    }
    const Vec3 velocity = world_.kinematics.velocity(particle.mass, particle.momentum);
    bool overruled = false;
    for (std::size_t axis = 0; axis < 3; ++axis)
        overruled = overruled || std::abs(velocity[axis] - velocity_[axis]) > rounding * length(velocity);
    velocitiesOverruled += overruled ? 1 : 0;
}

void RowReader::setMotion(Particle& particle) {
    const auto given = [](const Vec3& vector) {
        const auto orZero = [](double value) { return std::isnan(value) ? 0 : value; };
        return Vec3{orZero(vector[0]), orZero(vector[1]), orZero(vector[2])};
    };
    if (aboutBeam_) {
        const double pt = ptEtaPhi_[0], eta = ptEtaPhi_[1], phi = ptEtaPhi_[2];
        momentum_ = Vec3{std::cos(phi), std::sin(phi), std::sinh(eta)} * pt;
        if (!std::isfinite(squaredLength(momentum_)))
            throw InputError(Text::tr("a momentum, mass or vertex is beyond the range of numbers"));
    }
    particle.momentum = particle.fixed ? Vec3{} : given(momentum_);
    if (particle.fixed || !hasVelocities_)
        return;
    if (hasMomenta_ || aboutBeam_)
        reconcileMotion(particle);
    else
        setVelocity(particle, given(velocity_), world_.kinematics);
}

bool RowReader::takePlain(std::string_view& text, Particle& particle) {
    if (plain_.empty() || !numbers.takePlainRow(text, plain_))
        return false;
    for (const Used& used : used_) {
        const double value = plain_[static_cast<std::size_t>(used.at)];
        setQuantity(used, used.unit.decade == 0 ? value * used.unit.factor : used.unit.toSi(value), particle);
    }
    setMotion(particle);
    hadPlainRow_ = true;
    return true;
}

Particle RowReader::read(const Cells& cells) {
    // Between spaces no cell can be empty, so a missing one would shift those after it.
    checkCellCount(cells, header_.cells.size(),
                   header_.separator == ' ' ? header_.cells.size() : used_.back().at + 1);
    velocity_ = momentum_ = {notGiven, notGiven, notGiven};
    Particle particle;
    hasMass_ = hasCharge_ = false;
    for (const Used& used : used_)
        within([&] { return Text::tr("column “%1”").arg(header_.cells[used.at]); },
               [&] { readCell(cells[used.at], used, particle); });
    for (const qsizetype at : unnamed_)
        if (at < std::ssize(cells) && !cells[at].empty())
            bare_[static_cast<std::size_t>(at)] = true;
    complete(particle);
    setMotion(particle);
    return particle;
}

void RowReader::complete(Particle& particle) const {
    if (particle.species == 0) {
        if (!hasMass_ && massColumn_ >= 0)
            throw InputError(Text::tr("column “%1”: the cell is empty").arg(header_.cells[massColumn_]));
        if (!hasMass_ && header_.kind == TableHeader::Kind::Event)
            particle.mass = massOfUnknownTrack();
        return;
    }
    const Species* species = world_.catalogue.find(particle.species);
    const auto spelt = species == nullptr && !hasCharge_ ? chargeOfCode(particle.species) : std::nullopt;
    particle.charge = spelt.value_or(particle.charge);
    if (species == nullptr && header_.kind == TableHeader::Kind::Event)
        particle.mass = hasMass_ ? particle.mass : massOfUnknownTrack(particle.species);
    else
        completeFromSpecies(particle, hasMass_, hasCharge_ || spelt, world_.catalogue);
}

QList<ColumnReading> RowReader::explain(const Cells& cells) {
    const SpeciesCode code = RowReader(*this).read(cells).species;
    QList<ColumnReading> columns;
    for (qsizetype at = 0; at < header_.cells.size(); ++at)
        columns.append({.heading = header_.cells[at],
                        .cell = at < std::ssize(cells) ? cellText(textOf(cells[at])) : QString()});
    for (const Used& used : used_) {
        ColumnReading& column = columns[used.at];
        const Dimension measure = used.column->dimension();
        column.meaning = used.column->name;
        column.unit = used.unitName;
        column.unitAssumed = used.unitAssumed;
        if (column.cell.isEmpty())
            continue;
        column.unitAssumed = used.unitAssumed && (numberIn(cells[used.at]) || !hasOwnUnit(column.cell));
        if (measure != dimension::none)
            column.value = formatQuantity(
                quantity(cells[used.at], used), measure,
                code != 0 || header_.kind == TableHeader::Kind::Event ? UnitSystem::Particle : UnitSystem::Si,
                6);
        else if (used.column->is("species") && code != 0)
            column.value = world_.catalogue.symbolOf(code);
        else
            column.value = column.cell;
    }
    return columns;
}

void RowReader::learnFrom(const RowReader& other) {
    numbers.learnFrom(other.numbers);
    velocitiesOverruled += other.velocitiesOverruled;
    hadPlainRow_ = hadPlainRow_ || other.hadPlainRow_;
    for (std::size_t at = 0; at < bare_.size(); ++at)
        bare_[at] = bare_[at] || other.bare_[at];
}

bool RowReader::hasNumbers(const Cells& cells) const {
    static const QRegularExpression number(R"(^[-+−–]?[.,]?\d)");
    return std::ranges::any_of(used_, [&](const Used& used) {
        return used.holdsQuantity() && used.at < std::ssize(cells) && textOf(cells[used.at]).contains(number);
    });
}

int RowReader::sumsIn(const Cells& cells, const Particles& particles) const {
    // Rounding to a few digits explains no more than this share.
    constexpr double coarsest = 0.05;
    RowReader reader = *this;
    const auto valueOf = [this](const Particle& particle, const Used& used) {
        if (used.motion == &RowReader::velocity_)
            return world_.kinematics.velocity(particle.mass, particle.momentum)[used.column->axis];
        if (used.vector != nullptr)
            return (particle.*used.vector)[used.column->axis];
        return used.number != nullptr ? particle.*used.number : particle.added.value(used.column->name);
    };
    int count = 0;
    for (const Used& used : used_) {
        if (!used.holdsQuantity() || used.column->is("collider") || used.at >= std::ssize(cells) ||
            !hasDigit(cells[used.at]) || saysTotal(cells[used.at]))
            continue;
        double total = 0, sum = 0, squares = 0;
        try {
            total = reader.quantity(cells[used.at], used);
        } catch (const InputError&) {
            return 0;
        }
        for (std::size_t i = 0; i < particles.size(); ++i) {
            const double value = valueOf(particles[i], used);
            sum += value;
            squares += value * value;
        }
        // A spreadsheet sums exact values, and shows each rounded to the same place as the total.
        const double scale = std::max(std::abs(sum), std::sqrt(squares));
        const double shown =
            used.unit.toSi(lastPlaceOf(cells[used.at])) * static_cast<double>(particles.size() + 1) / 2;
        if (!(std::abs(total - sum) <= std::max(rounding * scale, std::min(shown, coarsest * scale))))
            return 0;
        count += total != 0 ? 1 : 0;
    }
    return count;
}

double RowReader::quantity(std::string_view cell, const Used& used) {
    const Unit& unit = used.unit;
    if (const double value = numbers.plain(cell); !std::isnan(value)) {
        bare_[static_cast<std::size_t>(used.at)] = true;
        return unit.toSi(value);
    }
    const QString text = numbers.withPoint(textOf(cell).trimmed()).toString();
    // parseQuantity() would give an angle in degrees, and phi is in radians.
    if (aboutBeam_ && unit.dimension == dimension::none)
        throw InputError(Text::tr("“%1” is not a number").arg(text.left(80)));
    const double parsed = parseQuantity(text, unit.dimension);
    if (hasOwnUnit(text))
        return parsed;
    bare_[static_cast<std::size_t>(used.at)] = true;
    return unit.toSi(parsed);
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
        return setQuantity(used, quantity(cell, used), particle);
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
