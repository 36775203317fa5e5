#include "core/base/units.h"

#include "core/base/constants.h"
#include "core/base/error.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace corpuscle {
namespace {

namespace dim = dimension;

const QHash<QString, Unit>& knownUnits() {
    static const QHash<QString, Unit> units = [] {
        const Unit solarMass{dim::mass, si::solarMass};
        const Unit angstrom{dim::length, 1, -10};
        const Unit astronomical{dim::length, si::astronomicalUnit};
        const Unit day{dim::time, si::day};
        QHash<QString, Unit> all{{"1", {}},
                                 {"au", astronomical},
                                 {"AU", astronomical},
                                 {"Å", angstrom},
                                 {"angstrom", angstrom},
                                 {"ly", {dim::length, si::lightSpeed * si::year}},
                                 {"u", {dim::mass, si::atomicMass}},
                                 {"Msun", solarMass},
                                 {"Mearth", {dim::mass, si::earthMass}},
                                 {"min", {dim::time, 60}},
                                 {"h", {dim::time, 3600}},
                                 {"d", day},
                                 {"day", day},
                                 {"days", day},
                                 {"year", {dim::time, si::year}},
                                 {"years", {dim::time, si::year}},
                                 {"e", {dim::charge, si::elementaryCharge}},
                                 {"c", {dim::velocity, si::lightSpeed}},
                                 {"G", {dim::magneticField, 1, -4}},
                                 {"erg", {dim::energy, 1, -7}},
                                 {"amu", {dim::mass, si::atomicMass}},
                                 {"bohr", {dim::length, 5.29177210544, -11}},
                                 {"hartree", {dim::energy, 4.3597447222060, -18}},
                                 {"statC", {dim::charge, 0.1 / si::lightSpeed}},
                                 {"mol", {dim::none, 6.02214076, 23}}};
        const QHash<QString, Unit> prefixable{
            {"m", {dim::length}},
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
            {"cal", {dim::energy, 4.184}},
            {"Da", {dim::mass, si::atomicMass}},
            {"eV", {dim::energy, si::elementaryCharge}},
            {"yr", {dim::time, si::year}},
            {"pc", {dim::length, si::astronomicalUnit * 648000 / std::numbers::pi}}};
        const QHash<QString, int> prefixes{{"y", -24}, {"z", -21}, {"a", -18}, {"f", -15}, {"p", -12},
                                           {"n", -9},  {"u", -6},  {"μ", -6},  {"m", -3},  {"c", -2},
                                           {"d", -1},  {"", 0},    {"k", 3},   {"M", 6},   {"G", 9},
                                           {"T", 12},  {"P", 15},  {"E", 18}};
        for (const auto& [name, unit] : prefixable.asKeyValueRange())
            for (const auto& [prefix, decade] : prefixes.asKeyValueRange())
                all.insert(prefix + name, {unit.dimension, unit.factor, unit.decade + decade});
        return all;
    }();
    return units;
}

/// Compatibility normalisation turns ² into 2 and the micro sign into mu.
QString plain(QStringView text) {
    return text.toString().normalized(QString::NormalizationForm_KC).replace(u'−', u'-').trimmed();
}

} // namespace

double Unit::toSi(double value) const {
    if (decade == 0)
        return value * factor;
    const double scale = std::pow(10.0, std::abs(decade));
    return decade < 0 ? value * factor / scale : value * factor * scale;
}

double Unit::fromSi(double value) const {
    return value / toSi(1);
}

void Unit::multiply(const Unit& other, int power) {
    dimension = dimension * other.dimension.power(power);
    factor *= std::pow(other.factor, power);
    decade += other.decade * power;
}

Unit parseUnit(QStringView text) {
    constexpr qsizetype longestUnit = 64;
    static const QRegularExpression term(
        R"(\s*(?<operator>[*/·⋅.]?)\s*(?:(?<name>\p{L}+|1)|\((?<group>[^()]+)\))(?:\^?(?<power>[-+]?\d))?)");
    const QString expression = plain(text);
    Unit product;
    for (qsizetype at = 0; at < expression.size();) {
        const auto match = term.match(expression, at, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch() || expression.size() > longestUnit)
            throw InputError(Text::tr("“%1” is not a unit").arg(text.left(longestUnit)));
        const QString name = match.captured("name");
        if (!name.isEmpty() && !knownUnits().contains(name)) {
            QStringList names = knownUnits().keys();
            names.sort();
            throw unknownName(Text::tr("unit"), name, names);
        }
        const int power = match.hasCaptured("power") ? match.captured("power").toInt() : 1;
        product.multiply(name.isEmpty() ? parseUnit(match.captured("group")) : knownUnits()[name],
                         match.captured("operator") == "/" ? -power : power);
        at = match.capturedEnd();
    }
    return product;
}

Unit parseUnit(QStringView text, Dimension expected) {
    const Unit unit = parseUnit(text);
    if (unit.dimension == expected)
        return unit;
    if (expected == dim::none)
        throw InputError(Text::tr("this is a pure number, so it cannot be in “%1”").arg(text.trimmed()));
    throw InputError(Text::tr("“%1” does not convert to %2").arg(text.trimmed(), siUnit(expected)));
}

static double quantityIn(QStringView text, std::optional<Dimension> expected, const QLocale& locale) {
    static const QRegularExpression form(
        R"(^([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*((?:\p{L}|[/(]|1/).*)?$)");
    // Superscripts stay as they are here: "10²" must not become 102.
    const QString typed = text.trimmed().toString().replace(u'−', u'-').replace(locale.decimalPoint(), ".");
    const auto match = form.match(typed);
    if (!match.hasMatch())
        throw InputError(Text::tr("“%1” is not a number").arg(text.trimmed().left(80)));
    bool inRange = false;
    double value = match.capturedView(1).toDouble(&inRange);
    if (match.hasCaptured(2))
        value = (expected ? parseUnit(match.capturedView(2), *expected) : parseUnit(match.capturedView(2)))
                    .toSi(value);
    if (!inRange || !std::isfinite(value))
        throw InputError(Text::tr("“%1” is beyond the range of numbers").arg(text.trimmed().left(80)));
    return value;
}

double parseQuantity(QStringView text, Dimension expected, const QLocale& locale) {
    return quantityIn(text, expected, locale);
}

double parseAnyQuantity(QStringView text) {
    return quantityIn(text, std::nullopt, QLocale());
}

QString siUnit(Dimension dimension) {
    static const std::initializer_list<std::pair<Dimension, const char*>> named{
        {dim::force, "N"},
        {dim::energy, "J"},
        {dim::voltage, "V"},
        {dim::electricField, "V/m"},
        {dim::magneticField, "T"},
        {dim::angularMomentum, "J*s"},
        {dim::energy * dim::length, "J*m"},
        {dim::force / dim::length, "N/m"},
        {dim::coulombConstant, "N*m^2/C^2"},
        {dim::gravitationalConstant, "N*m^2/kg^2"}};
    for (const auto& [candidate, name] : named)
        if (candidate == dimension)
            return name;

    QStringList above;
    QString below;
    for (const auto& [base, power] : {std::pair<QString, int>{"kg", dimension.mass},
                                      {"m", dimension.length},
                                      {"C", dimension.charge},
                                      {"K", dimension.temperature},
                                      {"s", dimension.time}}) {
        const QString term = std::abs(power) == 1 ? base : base + '^' + QString::number(std::abs(power));
        if (power > 0)
            above << term;
        else if (power < 0)
            below += '/' + term;
    }
    return (above.isEmpty() && !below.isEmpty() ? "1" : above.join('*')) + below;
}

} // namespace corpuscle
