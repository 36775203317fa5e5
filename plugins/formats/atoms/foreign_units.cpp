#include "plugins/formats/atoms/foreign_units.h"

#include "core/api/format.h"
#include "core/base/constants.h"

#include <QRegularExpression>

#include <cmath>

namespace corpuscle {
namespace {

/// Hartree's, in which the bohr, the electron's mass, e and ħ are 1.
Unit atomicUnit(Dimension dimension) {
    const double bohr = parseUnit(u"bohr").toSi(1), hartree = parseUnit(u"hartree").toSi(1);
    const double time = si::reducedPlanckConstant / hartree, mass = hartree * std::pow(time / bohr, 2);
    return {dimension, std::pow(bohr, dimension.length) * std::pow(mass, dimension.mass) *
                           std::pow(time, dimension.time) * std::pow(si::elementaryCharge, dimension.charge)};
}

/// With our symbols in place of other programs' names.
QString respelt(QString text, Dimension expected) {
    static const QList<std::pair<QRegularExpression, QString>> spellings = [] {
        QList<std::pair<QRegularExpression, QString>> all;
        for (const auto& [pattern, symbol] : {std::pair("(?i:[aå]ngstr(?:oe?|ö)ms?|ang)", "Å"),
                                              {"(?i:bohrs?)", "bohr"},
                                              {"(?i:hartrees?)", "hartree"},
                                              {"(?i:daltons?)|g(?: mol-1|/mol)", "u"},
                                              {"(?i:met(?:er|re)s?)", "m"},
                                              {"(?i:nanomet(?:er|re)s?)", "nm"},
                                              {"(?i:picomet(?:er|re)s?)", "pm"},
                                              {"(?i:sec(?:onds?)?)", "s"},
                                              {"(?i:picoseconds?)", "ps"},
                                              {"(?i:femtoseconds?)", "fs"}})
            all.emplace_back(QRegularExpression(QString(R"((?<!\p{L})(?:%1)(?!\p{L}))").arg(pattern)),
                             symbol);
        return all;
    }();
    static const QRegularExpression capitalA(R"(\bA\b)");
    for (const auto& [pattern, symbol] : spellings)
        text.replace(pattern, symbol);
    // Only a charge can be in ampere seconds.
    return expected.charge == 0 ? text.replace(capitalA, "Å") : text;
}

double largestAmong(const Column<double>& values) {
    double largest = 0;
    for (const double value : values.read())
        largest = std::max(largest, std::abs(value));
    return largest;
}

double largestAmong(const VectorColumn& vectors) {
    return std::max({largestAmong(vectors[0]), largestAmong(vectors[1]), largestAmong(vectors[2])});
}

double medianLengthOf(const VectorColumn& vectors) {
    std::vector<double> lengths(vectors[0].size());
    for (std::size_t i = 0; i < lengths.size(); ++i)
        lengths[i] = length(vectorAt(vectors, i));
    const auto middle = lengths.begin() + std::ssize(lengths) / 2;
    std::ranges::nth_element(lengths, middle);
    return *middle;
}

} // namespace

Unit parseForeignUnit(const QString& text, Dimension expected) {
    static const QRegularExpression atomic(R"(^(?:atomic(?:[ _]units?)?|a\.u\.?)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression factor(R"(^(\d+(?:\.\d*)?(?:[eE][-+]?\d{1,2})?)([-+]\d{1,2})? +)");
    static const QRegularExpression akma(R"(\bAKMA([-+]\d)?)");
    QString spelt = respelt(text.trimmed(), expected);
    if (spelt.contains(atomic))
        return atomicUnit(expected);
    double scale = 1;
    if (const auto match = factor.match(spelt); match.hasMatch()) {
        scale = std::pow(match.captured(1).toDouble(), match.hasCaptured(2) ? match.captured(2).toInt() : 1);
        spelt = spelt.sliced(match.capturedEnd());
    }
    if (spelt.contains(akma)) {
        // CHARMM's unit of time follows from the ångström, the dalton and the kcal/mol.
        const double seconds = 1e-10 * std::sqrt(si::atomicMass / parseUnit(u"kcal/mol").toSi(1));
        scale *= std::pow(seconds, expected.time);
        spelt.replace(akma, "s\\1");
    }
    Unit unit = parseUnit(spelt, expected);
    unit.factor *= scale;
    if (!std::isnormal(unit.factor))
        throw InputError(Text::tr("“%1” is not a unit").arg(text.left(80)));
    return unit;
}

Unit parseForeignUnit(const QString& text, Dimension expected, const ImportOptions& options) {
    try {
        return parseForeignUnit(text, expected);
    } catch (const InputError& error) {
        if (const auto chosen = options.units.find(expected))
            return chosen->unit;
        throw InputError(Text::tr("%1; choose the unit with --units").arg(messageOf(error)));
    }
}

NamedUnit aseMomentumUnit() {
    return {"√(u·eV)", {dimension::momentum, std::sqrt(si::atomicMass * si::elementaryCharge)}};
}

QString numbersOf(Dimension dimension) {
    return dimension == dimension::length     ? Text::tr("positions")
           : dimension == dimension::velocity ? Text::tr("velocities")
           : dimension == dimension::momentum ? Text::tr("momenta")
           : dimension == dimension::mass     ? Text::tr("masses")
           : dimension == dimension::charge   ? Text::tr("charges")
                                              : Text::tr("the time");
}

void checkAtomicScale(const ArchiveEntry& frame, const AssumedUnits& units) {
    // Atoms that are typically this fast would be hotter than 400,000 K. It is how Å/ps looks in Å/fs.
    constexpr double highestThermalSpeed = 1e5;
    constexpr std::size_t crowd = 8;
    const Particles& particles = frame.particles;
    // Numbers that are really in SI come out smaller than these bounds.
    const auto checkLargest = [&units](Dimension dimension, const auto& column, double least, double most) {
        if (units.isAssumed(numbersOf(dimension)))
            units.checkPlausible(numbersOf(dimension), largestAmong(column), least, most);
    };
    if (particles.size() > 1)
        checkLargest(dimension::length, particles.position, 1e-16, HUGE_VAL);
    checkLargest(dimension::mass, particles.mass, 1e-12 * si::atomicMass, HUGE_VAL);
    checkLargest(dimension::charge, particles.charge, 1e-17 * si::elementaryCharge, HUGE_VAL);
    if (!frame.byVelocity) {
        checkLargest(dimension::momentum, particles.momentum, 1e-17 * aseMomentumUnit().unit.factor,
                     HUGE_VAL);
        return;
    }
    checkLargest(dimension::velocity, particles.momentum, 0, si::lightSpeed);
    if (const QString what = numbersOf(dimension::velocity);
        particles.size() >= crowd && units.isAssumed(what))
        units.checkPlausible(what, medianLengthOf(particles.momentum), 0, highestThermalSpeed);
}

} // namespace corpuscle
