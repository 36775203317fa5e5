#include "ui/inspector/selection_facts.h"

#include "core/analysis/two_body.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/particles/particle_fields.h"
#include "core/numerics/four_momentum.h"
#include "ui/common/workspace.h"

#include <QJsonArray>
#include <QtMath>

namespace corpuscle {
namespace {

QList<Fact> factsAboutSpecies(const Workspace& workspace, const Species& species) {
    const QuantumNumbers& n = species.numbers;
    QStringList numbers{Text::tr("spin %1").arg(std::fmod(species.spin, 1) == 0.5
                                                    ? QString("%1/2").arg(2 * species.spin)
                                                    : formatNumber(species.spin, 3))};
    for (const auto& [symbol, number] : {std::pair("B", n.baryon),
                                         {"Lₑ", n.electron},
                                         {"Lμ", n.muon},
                                         {"Lτ", n.tau},
                                         {"S", n.strangeness},
                                         {"C", n.charm},
                                         {"B′", n.bottom}})
        if (number != 0)
            numbers << QString("%1 %2").arg(symbol).arg(number);
    return {{Text::tr("Mean life"),
             species.stable() ? Text::tr("stable") : workspace.format(species.lifetime, dimension::time)},
            {Text::tr("Numbers"), numbers.join(", ")}};
}

QList<Fact> factsAboutOne(const Workspace& workspace, std::size_t row) {
    const Particle particle = workspace.document.particles()[row];
    const Kinematics kinematics = workspace.world().kinematics;
    const ConstVectors force = workspace.forces();
    // Enough to tell it from light's.
    const double gamma =
        particle.mass > 0 ? kinematics.inertia(particle.mass, particle.momentum) / particle.mass : 1;
    const int speedDigits = std::clamp(static_cast<int>(3 + 2 * std::log10(gamma)), 4, 15);
    QList<Fact> facts{
        {Text::tr("Speed"), formatQuantity(length(kinematics.velocity(particle.mass, particle.momentum)),
                                           dimension::velocity, workspace.units(), speedDigits)},
        {Text::tr("Kinetic energy"),
         workspace.format(kinematics.kineticEnergy(particle.mass, particle.momentum), dimension::energy)},
        {Text::tr("Force"),
         force[0].empty() ? "…" : workspace.format(length(vectorAt(force, row)), dimension::force)}};
    if (kinematics.relativistic() && particle.mass > 0)
        facts.append({Text::tr("Lorentz factor"), formatNumber(gamma, 7)});
    if (kinematics.relativistic())
        facts.append({Text::tr("Proper time"), workspace.format(particle.properTime, dimension::time)});
    const Species* species = workspace.document.settings().catalogue.find(particle.species);
    return species != nullptr ? facts + factsAboutSpecies(workspace, *species) : facts;
}

QList<Fact> factsAboutOrbit(const Workspace& workspace, std::size_t i, std::size_t j) {
    std::optional<TwoBodyLaws::Orbit> orbit;
    try {
        orbit = TwoBodyLaws(workspace.document.settings(), workspace.document.particles(), workspace.registry)
                    .orbit(i, j);
    } catch (const Error&) {
        // A force is missing or at fault, which the run reports.
    }
    if (!orbit)
        return {};
    QList<Fact> facts{{Text::tr("Eccentricity"), formatNumber(orbit->eccentricity, 4)},
                      {Text::tr("Closest"), workspace.format(orbit->closestApproach, dimension::length)}};
    if (std::isfinite(orbit->period))
        facts << Fact{Text::tr("Semi-major axis"), workspace.format(orbit->semiMajorAxis, dimension::length)}
              << Fact{Text::tr("Period"), workspace.format(orbit->period, dimension::time)};
    if (workspace.world().dimensions == 3)
        facts.append({Text::tr("Inclination"),
                      Text::tr("%1°").arg(formatNumber(qRadiansToDegrees(orbit->inclination), 4))});
    return facts;
}

QList<Fact> factsAboutSeveral(const Workspace& workspace, const std::vector<std::size_t>& rows) {
    const Particles& particles = workspace.document.particles();
    const Kinematics kinematics = workspace.world().kinematics;
    double mass = 0, charge = 0, kinetic = 0;
    Vec3 momentum = Vec3{};
    FourMomentum whole;
    for (const std::size_t row : rows) {
        mass += particles.mass[row];
        charge += particles.charge[row];
        kinetic += kinematics.kineticEnergy(particles.mass[row], vectorAt(particles.momentum, row));
        momentum += vectorAt(particles.momentum, row);
        whole = whole + FourMomentum::of(particles.mass[row], vectorAt(particles.momentum, row), kinematics);
    }
    QList<Fact> facts{{Text::tr("Total mass"), workspace.format(mass, dimension::mass)},
                      {Text::tr("Total charge"), workspace.format(charge, dimension::charge)},
                      {Text::tr("Kinetic energy"), workspace.format(kinetic, dimension::energy)},
                      {Text::tr("Momentum"), workspace.format(length(momentum), dimension::momentum)}};
    if (kinematics.relativistic())
        facts.prepend({Text::tr("Invariant mass"), workspace.format(whole.mass, dimension::mass)});
    return rows.size() == 2 ? facts + factsAboutOrbit(workspace, rows[0], rows[1]) : facts;
}

} // namespace

Values commonValues(const Workspace& workspace) {
    const Particles& particles = workspace.document.particles();
    const Kinematics kinematics = workspace.world().kinematics;
    const std::vector<std::size_t> rows = workspace.document.selectedRows();
    if (rows.empty())
        return {};
    Values values = valuesOf(particles[rows[0]], kinematics);
    const auto agree = [&](const auto& valueAt) {
        return std::ranges::all_of(
            rows, [&, first = valueAt(rows[0])](std::size_t row) { return valueAt(row) == first; });
    };
    const auto checkVector = [&](const QString& key, const auto& vectorOf) {
        QJsonArray components = values[key].toArray();
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (!agree([&](std::size_t row) { return vectorOf(row)[axis]; }))
                components[static_cast<qsizetype>(axis)] = QJsonValue::Null;
        values.set(key, components);
    };
    forEachDeclaredColumn(particles, [&]<class Data>(const ParticleColumn& declared, const Data& column) {
        const QString& key = declared.parameter.key;
        if constexpr (std::is_same_v<Data, TextColumn>)
            if (!column.anyText())
                return;
        if constexpr (std::is_same_v<Data, VectorColumn>)
            checkVector(key, [&](std::size_t row) { return vectorAt(column, row); });
        else if (declared.role != ColumnRole::Origin && !agree([&](std::size_t row) { return column[row]; }))
            values.set(key, QJsonValue::Null);
    });
    checkVector("velocity", [&](std::size_t row) {
        return kinematics.velocity(particles.mass[row], vectorAt(particles.momentum, row));
    });
    return values;
}

QString titleOfSelection(const Workspace& workspace) {
    const Document& document = workspace.document;
    if (document.selection().size() != 1)
        return Text::tr("%Ln particle(s)", nullptr, static_cast<int>(document.selection().size()));
    const ParticleId id = document.selection()[0];
    const Species* species = document.settings().catalogue.find(
        document.particles().species[document.particles().indexOf(id).value_or(0)]);
    return species != nullptr ? Text::tr("Particle %1: %2").arg(id).arg(species->label)
                              : Text::tr("Particle %1").arg(id);
}

QList<Fact> factsAboutSelection(const Workspace& workspace) {
    const std::vector<std::size_t> rows = workspace.document.selectedRows();
    if (rows.empty())
        return {};
    return rows.size() == 1 ? factsAboutOne(workspace, rows[0]) : factsAboutSeveral(workspace, rows);
}

} // namespace corpuscle
