#include "core/base/unit_set.h"

#include "core/base/error.h"
#include "core/base/unit_names.h"

#include <QRegularExpression>

#include <cmath>

namespace corpuscle {
namespace {

namespace dim = dimension;

const QMap<QString, Dimension>& kinds() {
    static const QMap<QString, Dimension> all{
        {"length", dim::length},     {"mass", dim::mass},     {"time", dim::time},
        {"charge", dim::charge},     {"energy", dim::energy}, {"velocity", dim::velocity},
        {"momentum", dim::momentum}, {"force", dim::force},   {"temperature", dim::temperature}};
    return all;
}

/// From the page on the `units` command in LAMMPS's manual. Its gram per mole is the dalton.
const QMap<QString, QString>& sets() {
    static const QMap<QString, QString> all{
        {"real", "length=Å,time=fs,mass=u,charge=e,energy=kcal/mol,force=kcal/mol/Å"},
        {"metal", "length=Å,time=ps,mass=u,charge=e,energy=eV,force=eV/Å"},
        {"si", "length=m,time=s,mass=kg,charge=C"},
        {"cgs", "length=cm,time=s,mass=g,charge=statC"},
        {"electron", "length=bohr,time=fs,mass=u,charge=e,energy=hartree,force=hartree/bohr,"
                     "velocity=0.9682885499879 bohr/fs"}, // a bohr in 1.03275 fs
        {"micro", "length=µm,time=µs,mass=pg,charge=pC"},
        {"nano", "length=nm,time=ns,mass=ag,charge=e"}};
    return all;
}

NamedUnit namedUnit(const QString& text, Dimension dimension) {
    if (text.isEmpty())
        throw InputError(Text::tr("its unit is missing"));
    if (!text.front().isDigit() && text.front() != '.')
        return {text, parseWrittenUnit(text, dimension)};
    const double size = parseQuantity(text, dimension);
    if (size <= 0)
        throw InputError(Text::tr("“%1” is not a unit").arg(text));
    return {text, {dimension, size}};
}

/// Factors whose power is 0 are left out.
NamedUnit productOf(const QList<std::pair<NamedUnit, int>>& factors) {
    static const QRegularExpression compound("[ /*·^]");
    Unit product;
    QStringList above;
    QString below;
    for (const auto& [factor, power] : factors) {
        multiply(product, factor.unit, power);
        QString term = factor.name.contains(compound) ? '(' + factor.name + ')' : factor.name;
        if (std::abs(power) > 1)
            term += '^' + QString::number(std::abs(power));
        if (power > 0)
            above << term;
        else if (power < 0)
            below += '/' + term;
    }
    return {(above.isEmpty() && !below.isEmpty() ? "1" : above.join('*')) + below, product};
}

/// The product of the base units that `baseUnit` gives; nothing if one that is needed is missing.
template <class BaseUnit>
std::optional<NamedUnit> fromBaseUnits(Dimension dimension, const BaseUnit& baseUnit) {
    QList<std::pair<NamedUnit, int>> factors;
    for (const auto& [base, power] : {std::pair(dim::mass, dimension.mass),
                                      {dim::length, dimension.length},
                                      {dim::charge, dimension.charge},
                                      {dim::temperature, dimension.temperature},
                                      {dim::time, dimension.time}}) {
        if (power == 0)
            continue;
        std::optional<NamedUnit> unit = baseUnit(base);
        if (!unit)
            return std::nullopt;
        if (dimension == base)
            return unit;
        factors.append({*unit, power});
    }
    return productOf(factors);
}

} // namespace

UnitSet::UnitSet(const QString& text) : text_(text.trimmed()) {
    static const QRegularExpression separator(R"([,;]|\s+(?=\p{L}+\s*=))");
    QStringList given;
    for (const QString& part : text_.split(separator)) {
        const QString item = part.trimmed();
        if (item.isEmpty())
            continue;
        const QString key = item.section('=', 0, 0).trimmed().toLower();
        if (given.contains(key))
            throw InputError(Text::tr("“%1” is given twice").arg(key));
        if (item.contains('='))
            add(item);
        else if (sets().contains(key) && given.isEmpty())
            units_ = UnitSet(sets()[key]).units_;
        else if (key == "lj")
            throw InputError(Text::tr("reduced units have no size of their own; give them one, as in %1")
                                 .arg("length=3.4Å,mass=40u,time=2.16ps"));
        else
            throw InputError(Text::tr("“%1” is no list of units; write one such as %2, or begin with one of "
                                      "these sets: %3")
                                 .arg(item.left(80), "length=au,time=d,mass=Msun", setNames().join(", ")));
        given << key;
    }
}

QStringList UnitSet::setNames() {
    return sets().keys();
}

void UnitSet::add(const QString& item) {
    const QString kind = item.section('=', 0, 0).trimmed().toLower();
    if (!kinds().contains(kind))
        throw InputError(Text::tr("“%1” is not one of these kinds of quantity: %2")
                             .arg(kind.left(80), kinds().keys().join(", ")));
    units_[kind] = within(kind, [&] { return namedUnit(item.section('=', 1).trimmed(), kinds()[kind]); });
}

/// What follows from units that are not base units.
std::optional<NamedUnit> UnitSet::implied(Dimension dimension) const {
    const auto has = [this](const char* kind) { return units_.contains(kind); };
    if (dimension == dim::momentum && has("mass") && has("velocity"))
        return productOf({{units_["mass"], 1}, {units_["velocity"], 1}});
    if (dimension == dim::time && has("length") && has("velocity"))
        return productOf({{units_["length"], 1}, {units_["velocity"], -1}});
    // Particle physics has one unit for energy, momentum and mass, with c = 1.
    static const QMap<QString, QString> perLightSpeed{{"energy", ""}, {"momentum", "/c"}, {"mass", "/c^2"}};
    static const QRegularExpression electronVolts(R"(^\p{L}?eV(?=$|/c))");
    if (const QString wanted = kinds().key(dimension); perLightSpeed.contains(wanted))
        for (const char* kind : {"energy", "momentum", "mass"})
            if (const auto match = electronVolts.match(units_[kind].name);
                match.hasMatch() && (!has("mass") || units_["mass"].name.contains(electronVolts)))
                return namedUnit(match.captured() + perLightSpeed[wanted], dimension);
    return std::nullopt;
}

std::optional<NamedUnit> UnitSet::find(Dimension dimension) const {
    const auto given = [this](Dimension wanted) -> std::optional<NamedUnit> {
        const auto found = units_.find(kinds().key(wanted));
        return found == units_.end() ? implied(wanted) : *found;
    };
    if (auto unit = given(dimension))
        return unit;
    return fromBaseUnits(dimension, given);
}

NamedUnit UnitSet::find(Dimension dimension, const UnitSet& usual) const {
    if (const auto unit = find(dimension))
        return *unit;
    if (const auto found = usual.units_.find(kinds().key(dimension)); found != usual.units_.end())
        return *found;
    if (const auto unit = usual.implied(dimension))
        return *unit;
    const auto baseUnit = [&](Dimension base) -> std::optional<NamedUnit> {
        return find(base).value_or(usual.find(base).value_or(NamedUnit{siUnit(base), {base}}));
    };
    return fromBaseUnits(dimension, baseUnit).value_or(NamedUnit());
}

} // namespace corpuscle
