#include "plugins/formats/event_row.h"

#include <QRegularExpression>

#include <numbers>

namespace corpuscle {
namespace {

/// The parts of a heading such as "px1 [MeV]".
struct NumberedHeading {
    QString name, number, unit;
};

NumberedHeading partsOf(const QString& heading) {
    static const QRegularExpression form(R"(^#?\s*([A-Za-z]+)[_ ]?(\d*)\s*(?:[[(](.*)[\])])?$)");
    const auto match = form.match(heading);
    return {match.captured(1).toLower(), match.captured(2), match.captured(3).trimmed()};
}

/// Physicists leave out the powers of c.
double factorOf(const QString& unit, Dimension dimension) {
    const char* powers = dimension == dimension::momentum ? "/c" : dimension == dimension::mass ? "/c^2" : "";
    return parseUnit(unit.endsWith("eV") ? unit + powers : unit, dimension).toSi(1);
}

double radiansPer(const QString& unit) {
    if (unit.isEmpty() || unit.startsWith("rad", Qt::CaseInsensitive))
        return 1;
    if (unit == "°" || unit.startsWith("deg", Qt::CaseInsensitive))
        return std::numbers::pi / 180;
    throw InputError(Text::tr("an angle must be in rad or deg, not in “%1”").arg(unit));
}

/// The value of a 1 in the last place of a number as it is written; NaN if it has an exponent.
double lastDigitOf(std::string_view number) {
    if (number.find_first_of("eEdD") != std::string_view::npos)
        return std::nan("");
    const auto sign = number.find_first_of(".,");
    return sign == std::string_view::npos ? 1 : std::pow(0.1, static_cast<double>(number.size() - sign - 1));
}

} // namespace

EventRow::EventRow(std::string_view line, const TableHeader& header, NumberReader& numbers)
    : header_(header), numbers_(numbers) {
    if (!splitRow(line, header.separator, cells_))
        throw InputError(Text::tr("a quotation mark is never closed"));
}

double EventRow::numberIfAny(qsizetype at) {
    try {
        return isEmpty(at) ? std::nan("") : numbers_.plain(cells_[at]);
    } catch (const InputError&) {
        return std::nan("");
    }
}

double EventRow::number(qsizetype at) {
    return within([&] { return Text::tr("column “%1”").arg(header_.cells[at]); },
                  [&] {
                      if (isEmpty(at))
                          throw InputError(Text::tr("the cell is empty"));
                      const double plain = numbers_.plain(cells_[at]);
                      return !std::isnan(plain)
                                 ? plain
                                 : parseQuantity(numbers_.withPoint(textOf(cells_[at])), dimension::none);
                  });
}

ParticleColumns::ParticleColumns(const NumberedParticle& found, const QStringList& headings,
                                 AssumedUnits& units) {
    QMap<QString, qsizetype> columns = found.at;
    // Where there is a px, the other way to give the momentum is not read.
    for (const char* unread :
         columns.contains("px") ? std::array{"pt", "eta", "phi"} : std::array{"px", "py", "pz"})
        columns.remove(unread);
    const QString& first = headings[columns.value("px", columns.value("pt"))];
    if (!columns.contains("q") && !columns.contains("pid"))
        within(Text::tr("column “%1”").arg(first), [] {
            throw InputError(Text::tr("its particle needs a column Q or PID with the same number"));
        });
    const QString number = partsOf(first).number;
    for (qsizetype at = 0; at < headings.size(); ++at)
        if (const NumberedHeading heading = partsOf(headings[at]); heading.number == number) {
            guess_.seeColumn(heading.name);
            // Without a number, M is a mass of the whole event.
            if (heading.name == "mass" || (heading.name == "m" && !number.isEmpty()))
                columns.insert("m", at);
            else if (heading.name == "e" || heading.name == "energy")
                columns.insert("e", at);
            else if (heading.name == "type")
                columns.insert("type", at);
        }

    // A unit on the first of a particle's columns serves those that name none.
    const auto factor = [&](const QString& unit, const QString& what, Dimension dimension) {
        if (!unit.isEmpty())
            return factorOf(unit, dimension);
        if (found.unit.isEmpty())
            return units.unit(what, dimension).toSi(1);
        return factorOf(found.unit, dimension::momentum) * (dimension == dimension::energy ? si::lightSpeed
                                                            : dimension == dimension::mass
                                                                ? 1 / si::lightSpeed
                                                                : 1);
    };
    const auto factorFor = [&](const QString& name, const QString& unit) {
        if (name == "px" || name == "py" || name == "pz" || name == "pt")
            return factor(unit, Text::tr("momenta"), dimension::momentum);
        if (name == "e")
            return factor(unit, Text::tr("energies"), dimension::energy);
        if (name == "m")
            return factor(unit, Text::tr("masses"), dimension::mass);
        return name == "phi" ? radiansPer(unit) : 1;
    };
    for (auto column = columns.cbegin(); column != columns.cend(); ++column) {
        const QString& heading = headings[*column];
        sources_[column.key()] = {*column, within(Text::tr("column “%1”").arg(heading), [&] {
                                      return factorFor(column.key(), partsOf(heading).unit);
                                  })};
    }
}

double ParticleColumns::value(EventRow& row, const QString& name) const {
    const Source source = sources_[name];
    return row.number(source.at) * source.factor;
}

std::optional<double> ParticleColumns::valueIfAny(EventRow& row, const QString& name) const {
    return has(name) && !row.isEmpty(sources_[name].at) ? std::optional(value(row, name)) : std::nullopt;
}

Vec3 ParticleColumns::momentumIn(EventRow& row) const {
    if (has("px"))
        return {value(row, "px"), value(row, "py"), value(row, "pz")};
    const double phi = value(row, "phi");
    return Vec3{std::cos(phi), std::sin(phi), std::sinh(value(row, "eta"))} * value(row, "pt");
}

void ParticleColumns::sample(EventRow& row) {
    if (has("type") && !row.isEmpty(sources_["type"].at))
        guess_.seeType(row.cells()[sources_["type"].at]);
    // The rounding of eta blurs the momentum too much.
    if (!has("e") || !has("px"))
        return;
    try {
        const Source energy = sources_["e"];
        const double inGev = value(row, "e") / gev;
        guess_.seeEnergy(inGev, length(momentumIn(row)) / gevOverC,
                         lastDigitOf(row.cells()[energy.at]) * energy.factor / gev);
    } catch (const InputError&) {
        // Reading that event will report it.
    }
}

/// `charge` is in units of e.
void ParticleColumns::applyCharge(ListedParticle& particle, double charge, QStringList& remarks) const {
    const auto spelt = chargeOfCode(particle.code);
    const double expected = spelt.value_or(0) / si::elementaryCharge;
    const auto fits = [charge](double other) { return std::abs(charge - other) < 0.01; };
    if (spelt && fits(expected))
        return;
    if (spelt && fits(-expected)) {
        if (has("pid"))
            remarks << Text::tr("where PID and Q differ in sign, Q holds");
        particle.code = -particle.code;
    } else if (Catalogue().find(particle.code) == nullptr) {
        particle.charge = charge * si::elementaryCharge;
    } else {
        throw InputError(
            Text::tr("a charge of %1 does not fit the PDG code %2").arg(charge).arg(particle.code));
    }
}

std::optional<ListedParticle> ParticleColumns::read(EventRow& row, QStringList& remarks) const {
    // An event may have fewer particles than the table has room for.
    if (std::ranges::all_of(sources_, [&](const Source& source) {
            return source.at < std::ssize(row.cells()) && row.isEmpty(source.at);
        }))
        return std::nullopt;
    ListedParticle particle{.code = lepton_.code,
                            .momentum = momentumIn(row),
                            .mass = valueIfAny(row, "m"),
                            .energy = valueIfAny(row, "e")};
    if (has("pid"))
        particle.code = speciesCodeOf(value(row, "pid"));
    else
        remarks << lepton_.remark;
    if (has("q"))
        applyCharge(particle, value(row, "q"), remarks);
    return particle;
}

} // namespace corpuscle
