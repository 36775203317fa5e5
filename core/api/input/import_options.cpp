#include "core/api/input/import_options.h"

#include "core/base/error.h"

#include <cmath>

namespace corpuscle {

AssumedUnits::AssumedUnits(const ImportOptions& options, const QString& usual)
    : chosen_(options.units), usual_(usual) {}

Unit AssumedUnits::unit(const QString& what, Dimension dimension) {
    return unit(what, chosen_.find(dimension, usual_));
}

Unit AssumedUnits::unit(const QString& what, const NamedUnit& usual) {
    const auto chosen = chosen_.find(usual.unit.dimension);
    const Use use{what, chosen.value_or(usual), !chosen};
    if (useOf(what) == nullptr)
        uses_.push_back(use);
    return use.unit.unit;
}

const AssumedUnits::Use* AssumedUnits::useOf(const QString& what) const {
    const auto found = std::ranges::find(uses_, what, &Use::what);
    return found == uses_.end() ? nullptr : &*found;
}

QString AssumedUnits::nameFor(const QString& what) const {
    const Use* use = useOf(what);
    return use == nullptr ? QString() : use->unit.name;
}

bool AssumedUnits::isAssumed(const QString& what) const {
    const Use* use = useOf(what);
    return use != nullptr && use->assumed;
}

void AssumedUnits::checkPlausible(const QString& what, double value, double least, double most) const {
    if (value == 0 || (std::abs(value) >= least && std::abs(value) <= most))
        return;
    if (const Use* use = useOf(what); use != nullptr && use->assumed)
        throw InputError(
            Text::tr("the file names no unit for %1, and %2 %3 would be absurd; choose the unit with --units")
                .arg(what, QString::number(use->unit.unit.fromSi(value)), use->unit.name));
}

QStringList AssumedUnits::remarks() const {
    QStringList units;
    QMap<QString, QStringList> numbersIn;
    for (const Use& use : uses_)
        if (use.assumed) {
            units << use.unit.name;
            numbersIn[use.unit.name] << use.what;
        }
    if (units.isEmpty())
        return {};
    units.removeDuplicates();
    for (QString& unit : units)
        unit = Text::tr("%1 for %2").arg(unit, numbersIn[unit].join(", "));
    return {Text::tr("assumed these units: %1; choose others with --units").arg(units.join("; "))};
}

} // namespace corpuscle
