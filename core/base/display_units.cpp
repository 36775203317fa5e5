#include "core/base/display_units.h"

#include <QRegularExpression>

#include <cmath>

namespace corpuscle {
namespace {

/// Units of one dimension in rising order.
struct Ladder {
    Ladder(UnitSystem usedIn, const QString& symbols) : system(usedIn) {
        for (const QString& symbol : symbols.split(' '))
            rungs.push_back({symbol, parseUnit(symbol)});
    }

    UnitSystem system;
    std::vector<DisplayUnit> rungs;
};

const Ladder* ladderFor(Dimension dimension, UnitSystem system) {
    using enum UnitSystem;
    static const std::vector<Ladder> ladders{{Particle, "eV/c² keV/c² MeV/c² GeV/c²"},
                                             {Particle, "e"},
                                             {Particle, "c"},
                                             {Particle, "eV keV MeV GeV TeV"},
                                             {Particle, "eV/c keV/c MeV/c GeV/c TeV/c"},
                                             {Astronomy, "km au pc kpc Mpc"},
                                             {Astronomy, "Mearth Msun"},
                                             {Astronomy, "m/s km/s"},
                                             {Astronomy, "s min h d yr kyr Myr Gyr"},
                                             {Si, "fm pm nm µm mm m km"},
                                             {Si, "µg mg g kg"},
                                             {Si, "ys zs as fs ps ns µs ms s"},
                                             {Si, "pC nC µC mC C"},
                                             {Si, "aF fF pF nF µF mF F"},
                                             {Si, "pC/m² nC/m² µC/m² mC/m² C/m²"},
                                             {Si, "pN nN µN mN N kN MN"},
                                             {Si, "pJ nJ µJ mJ J kJ MJ GJ"},
                                             {Si, "µV mV V kV MV GV"},
                                             {Si, "nPa µPa mPa Pa kPa MPa GPa"},
                                             {Si, "mV/m V/m kV/m MV/m GV/m"},
                                             {Si, "nT µT mT T"},
                                             {Si, "Hz kHz MHz GHz THz"},
                                             {Si, "µm/s mm/s m/s km/s"}};
    for (const Ladder& ladder : ladders)
        if (ladder.rungs[0].unit.dimension == dimension && (ladder.system == system || ladder.system == Si))
            return &ladder;
    return nullptr;
}

DisplayUnit plainSi(Dimension dimension) {
    QString symbol = siUnit(dimension);
    return {symbol.replace('*', u'·').replace("^2", "²").replace("^3", "³"), {dimension}};
}

} // namespace

DisplayUnit displayUnit(double magnitude, Dimension dimension, UnitSystem system) {
    if (system == UnitSystem::None)
        return {{}, {dimension}};
    const Ladder* ladder = ladderFor(dimension, system);
    if (ladder == nullptr || (magnitude == 0 && ladder->system == UnitSystem::Si))
        return plainSi(dimension);

    // 0.1 m reads better than 100 mm, and 0.4 au than 6e7 km, but 100 kV better than 0.1 MV.
    const DisplayUnit* best = ladder->rungs.data();
    for (const DisplayUnit& rung : ladder->rungs) {
        const bool takesTenths = ladder->system == UnitSystem::Astronomy ||
                                 (ladder->system == UnitSystem::Si && rung.unit.decade == 0);
        const double least = takesTenths
                                 ? std::clamp(best->unit.toSi(100), rung.unit.toSi(0.1), rung.unit.toSi(1))
                                 : rung.unit.toSi(1);
        if (std::abs(magnitude) >= least * 0.999999)
            best = &rung;
    }
    const double shown = std::abs(best->unit.fromSi(magnitude));
    // A star or a ball has no place among particles' units.
    if (ladder->system == UnitSystem::Particle && shown >= 1e6)
        return displayUnit(magnitude, dimension,
                           dimension == dimension::mass && std::abs(magnitude) > 1e22 ? UnitSystem::Astronomy
                                                                                      : UnitSystem::Si);
    const bool offTheLadder = shown < 0.01 || shown >= 1e6;
    return offTheLadder && ladder->system == UnitSystem::Si ? plainSi(dimension) : *best;
}

double roundAbove(double value, Dimension dimension, UnitSystem system) {
    if (!(value > 0) || !std::isfinite(value))
        return 1;
    const Unit unit = displayUnit(2 * value, dimension, system).unit;
    const double decade = std::pow(10.0, std::floor(std::log10(unit.fromSi(value))));
    for (const double step : {1, 2, 5})
        if (unit.fromSi(value) <= step * decade * (1 + 1e-12))
            return unit.toSi(step * decade);
    return unit.toSi(10 * decade);
}

QString formatNumber(double value, int digits) {
    static const QRegularExpression longExponent("e\\+?(-?)0*(?=\\d)");
    QString text = QString::number(value == 0 ? 0.0 : value, 'g', digits);
    return text.replace(longExponent, "e\\1").replace('.', QLocale().decimalPoint());
}

QString formatQuantity(double value, Dimension dimension, UnitSystem system, int digits) {
    return displayUnit(value, dimension, system).format(value, digits);
}

QString DisplayUnit::format(double value, int digits) const {
    const QString number = formatNumber(unit.fromSi(value), digits);
    return symbol.isEmpty() ? number : number + ' ' + symbol;
}

} // namespace corpuscle
