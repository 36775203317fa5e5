#include "core/base/unit_names.h"

#include "core/base/constants.h"
#include "core/base/error.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace corpuscle {
namespace {

namespace dim = dimension;

constexpr double parsec = si::astronomicalUnit * 648000 / std::numbers::pi;

/// Names that spaces part, and what they all mean.
using Spellings = std::initializer_list<std::pair<QString, Unit>>;

void addPrefixed(QHash<QString, Unit>& all) {
    const Spellings units{{"m", {dim::length}},
                          {"g", {dim::mass, 1, -3}},
                          {"s", {dim::time}},
                          {"C", {dim::charge}},
                          {"K", {dim::temperature}},
                          {"A", {dim::charge / dim::time}},
                          {"N", {dim::force}},
                          {"J", {dim::energy}},
                          {"W", {dim::energy / dim::time}},
                          {"V", {dim::voltage}},
                          {"T", {dim::magneticField}},
                          {"Hz", {dim::frequency}},
                          {"F", {dim::charge / dim::voltage}},
                          {"Pa", {dim::pressure}},
                          {"bar", {dim::pressure, 1, 5}},
                          {"cal", {dim::energy, 4.184}},
                          {"Da", {dim::mass, si::atomicMass}},
                          {"eV", {dim::energy, si::elementaryCharge}},
                          {"yr", {dim::time, si::year}},
                          {"ly", {dim::length, si::lightSpeed * si::year}},
                          {"pc", {dim::length, parsec}}};
    const QHash<QString, int> prefixes{{"y", -24}, {"z", -21}, {"a", -18}, {"f", -15}, {"p", -12}, {"n", -9},
                                       {"u", -6},  {"μ", -6},  {"m", -3},  {"c", -2},  {"d", -1},  {"", 0},
                                       {"k", 3},   {"M", 6},   {"G", 9},   {"T", 12},  {"P", 15},  {"E", 18}};
    for (const auto& [name, unit] : units)
        for (const auto& [prefix, decade] : prefixes.asKeyValueRange())
            all.insert(prefix + name, {unit.dimension, unit.factor, unit.decade + decade});
}

/// Atomic units are from CODATA 2022, and those of the Sun and the planets from IAU 2015 Resolution B3.
void addUnprefixed(QHash<QString, Unit>& all) {
    const Spellings units{
        {"1", {}},
        {"mol mole", {dim::none, 6.02214076, 23}},
        {"meter meters metre metres", {dim::length}},
        {"micron microns", {dim::length, 1, -6}},
        {"Å Ang angstrom angstroms Angstrom Angstroms ångström Ångström", {dim::length, 1, -10}},
        {"bohr Bohr", {dim::length, 5.29177210544, -11}},
        {"inch", {dim::length, 0.0254}},
        {"ft", {dim::length, 0.3048}},
        {"au AU", {dim::length, si::astronomicalUnit}},
        {"parsec parsecs", {dim::length, parsec}},
        {"Rsun Rsol R_sun R☉ R⊙", {dim::length, 6.957e8}},
        {"Rearth R_earth R⊕", {dim::length, 6.3781e6}},
        {"Rjup RJup R_jup", {dim::length, 7.1492e7}},
        {"gram grams", {dim::mass, 1, -3}},
        {"kilogram kilograms", {dim::mass}},
        {"tonne tonnes", {dim::mass, 1, 3}},
        {"lb", {dim::mass, 0.45359237}},
        {"u amu dalton daltons", {dim::mass, si::atomicMass}},
        {"m_e", {dim::mass, 9.1093837139, -31}},
        {"Msun MSun Msol M_sun M☉ M⊙ solMass", {dim::mass, si::solarMass}},
        {"Mearth MEarth M_earth M⊕", {dim::mass, si::earthMass}},
        {"Mjup MJup M_jup", {dim::mass, 1.2668653e17 / si::gravitationalConstant}},
        {"sec secs second seconds", {dim::time}},
        {"msec", {dim::time, 1, -3}},
        {"usec μsec", {dim::time, 1, -6}},
        {"nsec", {dim::time, 1, -9}},
        {"min mins minute minutes", {dim::time, 60}},
        {"h hr hrs hour hours", {dim::time, 3600}},
        {"d day days", {dim::time, si::day}},
        {"week weeks", {dim::time, 7 * si::day}},
        {"yrs year years", {dim::time, si::year}},
        {"e", {dim::charge, si::elementaryCharge}},
        {"statC esu", {dim::charge, 0.1 / si::lightSpeed}},
        {"c", {dim::velocity, si::lightSpeed}},
        {"G gauss", {dim::magneticField, 1, -4}},
        {"dyn", {dim::force, 1, -5}},
        {"erg", {dim::energy, 1, -7}},
        {"hartree Hartree Ha", {dim::energy, 4.3597447222060, -18}},
        {"Ry", {dim::energy, 2.1798723611030, -18}},
        {"hPa", {dim::pressure, 1, 2}},
        {"atm", {dim::pressure, 101325}},
        {"Torr torr", {dim::pressure, 101325.0 / 760}}};
    for (const auto& [names, unit] : units)
        for (const QString& name : names.split(' '))
            all.insert(name, unit);
}

/// The unit that `name` spells but for its case, if there is just one. Otherwise `name`.
QString inKnownCase(const QString& name, std::optional<Dimension> dimension) {
    if (unitNames().contains(name))
        return name;
    QString found;
    for (const auto& [known, unit] : unitNames().asKeyValueRange()) {
        if (known.compare(name, Qt::CaseInsensitive) != 0 || (dimension && unit.dimension != *dimension))
            continue;
        if (!found.isEmpty() && unitNames()[found].toSi(1) != unit.toSi(1))
            return name;
        found = known;
    }
    return found.isEmpty() ? name : found;
}

QString withLightSpeed(const QString& text, Dimension expected) {
    static const QRegularExpression electronVolts(R"(^\p{L}?eV$)");
    if (!text.contains(electronVolts))
        return text;
    return text + (expected == dim::mass ? "/c^2" : expected == dim::momentum ? "/c" : "");
}

/// Takes a factor such as 10^6, ×10⁶, 1e6 or 1000 off the front of a unit, and gives its exponent.
int takePowerOfTen(QString& text) {
    static const QRegularExpression factor(
        R"(^\s*[x×*]?\s*(?:(?|10(?:\^|\*\*)[({]?([-+−]?\d\d?)[)}]?|1(?:\.0*)?[eE]([-+−]?\d\d?)|10([⁻⁺]?[⁰¹²³⁴-⁹]{1,2}))|1(0+)(?=\s))[\s*×·]*(?=\p{L}))");
    const auto match = factor.match(text);
    if (!match.hasMatch())
        return 0;
    text = text.sliced(match.capturedEnd());
    return match.hasCaptured(2)
               ? static_cast<int>(match.capturedLength(2))
               : match.captured(1).normalized(QString::NormalizationForm_KC).replace(u'−', u'-').toInt();
}

bool measures(const QString& text, Dimension expected) {
    // The error for an unknown name looks for the nearest one, which is too slow for every word of a file.
    static const QRegularExpression name(R"(\p{L}[\p{L}_☉⊙⊕]*)");
    for (const QRegularExpressionMatch& match :
         name.globalMatch(text.normalized(QString::NormalizationForm_KC)))
        if (!unitNames().contains(match.captured()))
            return false;
    try {
        return parseUnit(withLightSpeed(text, expected)).dimension == expected;
    } catch (const InputError&) {
        return false;
    }
}

Unit unitInAnyCase(const QString& text, Dimension expected) {
    static const QRegularExpression word(R"([\p{L}_]+)");
    const QString written = text.trimmed().normalized(QString::NormalizationForm_KC);
    if (!measures(written, expected)) {
        QString recased = written;
        for (const QRegularExpressionMatch& match : word.globalMatch(written))
            recased.replace(match.capturedStart(), match.capturedLength(), inKnownCase(match.captured(), {}));
        for (const QString& spelling : {inKnownCase(written, expected), recased})
            if (measures(spelling, expected))
                return parseUnit(withLightSpeed(spelling, expected));
    }
    return parseUnit(withLightSpeed(text.trimmed(), expected), expected);
}

} // namespace

const QHash<QString, Unit>& unitNames() {
    static const QHash<QString, Unit> names = [] {
        QHash<QString, Unit> all;
        addPrefixed(all);
        addUnprefixed(all);
        return all;
    }();
    return names;
}

void multiply(Unit& product, const Unit& factor, int power) {
    product.dimension = product.dimension * factor.dimension.power(power);
    product.factor *= std::pow(factor.factor, power);
    product.decade += factor.decade * power;
}

bool isUnitOf(const QString& text, Dimension expected) {
    QString name = text;
    takePowerOfTen(name);
    return measures(name, expected);
}

Unit parseWrittenUnit(const QString& text, Dimension expected) {
    QString name = text;
    const int decade = takePowerOfTen(name);
    Unit unit = unitInAnyCase(name, expected);
    unit.decade += decade;
    return unit;
}

} // namespace corpuscle
