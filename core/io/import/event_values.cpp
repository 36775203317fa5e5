#include "core/io/import/event_values.h"

#include "core/io/import/pdg_codes.h"
#include "core/numerics/four_momentum.h"

namespace corpuscle {
namespace {

/// In the order of their names.
std::vector<double> derivedFrom(const Particles& particles) {
    const Kinematics kinematics{1 / si::lightSpeed};
    const auto across = [](const FourMomentum& body) {
        return std::hypot(body.momentum[0], body.momentum[1]);
    };
    std::optional<FourMomentum> total;
    std::vector<FourMomentum> leptons;
    double charge = 0, energy = 0, sumAcross = 0, mostAcross = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const auto body = FourMomentum::of(particles.mass[i], vectorAt(particles.momentum, i), kinematics);
        total = total ? *total + body : body;
        charge += particles.charge[i];
        energy += body.energy();
        sumAcross += across(body);
        mostAcross = std::max(mostAcross, across(body));
        if (const int code = std::abs(particles.species[i]);
            code == pdg::electron || code == pdg::muon || code == pdg::tau)
            leptons.push_back(body);
    }
    std::ranges::sort(leptons, std::greater(), across);
    return {total ? total->mass / gevOverC2 : std::nan(""),
            leptons.size() >= 2 ? (leptons[0] + leptons[1]).mass / gevOverC2 : std::nan(""),
            energy / gevOverC2,
            sumAcross / gevOverC2,
            mostAcross / gevOverC2,
            std::round(3 * charge / si::elementaryCharge) / 3,
            static_cast<double>(particles.size())};
}

} // namespace

QStringList eventValueNames(const Archive& archive) {
    return QStringList{Text::tr("Invariant mass (GeV/c²)"),
                       Text::tr("Dilepton mass (GeV/c²)"),
                       Text::tr("Energy (GeV)"),
                       Text::tr("Sum of pT (GeV/c)"),
                       Text::tr("Highest pT (GeV/c)"),
                       Text::tr("Total charge (e)"),
                       Text::tr("Particles")} +
           archive.columns();
}

EventValues eventValuesOf(const Archive& archive, const Progress& progress) {
    EventValues values;
    values.columns.resize(static_cast<std::size_t>(eventValueNames(archive).size()));
    for (std::size_t index = 0; index < archive.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(archive.size()));
        try {
            const ArchiveEntry event = archive.read(index);
            auto column = values.columns.begin();
            for (const std::vector<double>& numbers : {derivedFrom(event.particles), event.values})
                for (const double number : numbers)
                    (column++)->push_back(number);
            values.weights.push_back(event.weight);
        } catch (const InputError& error) {
            if (values.unreadable++ == 0)
                values.problem = Text::tr("event %1: %2").arg(index).arg(messageOf(error));
        }
    }
    return values;
}

WeightedValues passing(const EventValues& values, std::size_t column, const std::vector<EventCut>& cuts,
                       std::span<const double> weights) {
    // The squares of millions of weights must have a sum.
    constexpr double mostWeight = 1e150;
    WeightedValues passed;
    for (std::size_t event = 0; event < values.columns[column].size(); ++event) {
        const auto passes = [&](const EventCut& cut) {
            const double value = values.columns[cut.column][event];
            return cut.from == cut.to ||
                   (value >= std::min(cut.from, cut.to) && value <= std::max(cut.from, cut.to));
        };
        const double value = values.columns[column][event], weight = weights.empty() ? 1 : weights[event];
        if (!std::isfinite(value) || !std::ranges::all_of(cuts, passes))
            continue;
        if (std::abs(weight) < mostWeight) {
            passed.values.push_back(value);
            passed.weights.push_back(weight);
        } else {
            ++passed.withoutWeight;
        }
    }
    return passed;
}

} // namespace corpuscle
