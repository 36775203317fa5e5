#include "core/io/text/table_events.h"

#include "core/base/unit_names.h"
#include "core/io/import/pdg_codes.h"

#include <QRegularExpression>

namespace corpuscle {
namespace {

constexpr SpeciesCode chargedPion = 211;

/// -1 if no heading is that name.
qsizetype indexOf(const TableHeader& header, const QString& pattern) {
    return header.cells.indexOf(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

/// ACTS's ParticleData is particle_id, particle_type, process, vx, vy, vz, vt, px, py, pz, m, q. TrackML's
/// files lack process, vt and m, and some lack particle_type.
bool isFromTracking(const TableHeader& header) {
    return indexOf(header, "particle_(id|type)") >= 0 && header.count("momentum") == 3 &&
           header.count("velocity") == 3 && header.count("position") == 0 && indexOf(header, "q") >= 0;
}

bool namesVertex(const Heading& heading) {
    return heading.column != nullptr && heading.column->is("velocity") && !heading.unit.isEmpty() &&
           isUnitOf(heading.unit.toLower(), dimension::length);
}

bool isFromGenerator(const TableHeader& header) {
    const bool hasPositions = header.count("position") > 0;
    const auto hasUnitOfScene = [hasPositions](const Heading& heading) {
        if (heading.column == nullptr || heading.unit.isEmpty())
            return false;
        return hasPositions || (heading.column->is("velocity") && !namesVertex(heading)) ||
               (heading.column->is("momentum") && !heading.unit.contains("eV", Qt::CaseInsensitive));
    };
    if (header.count("momentum") != 3)
        return false;
    return (!hasPositions && std::ranges::any_of(header.headings, namesVertex)) ||
           (header.count("mass") == 0 && indexOf(header, "pdg[_ ]?id|pid") >= 0 &&
            std::ranges::none_of(header.headings, hasUnitOfScene));
}

/// Understands pt, eta and phi if the rows are particles. CMS numbers the run in each row that is an event.
bool takeColliderColumns(TableHeader& header) {
    if (header.count("momentum") > 0 || header.count("species") + header.count("mass") == 0 ||
        (header.kind == TableHeader::Kind::EventRows && indexOf(header, "run") >= 0))
        return false;
    TableHeader changed = header;
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (const Heading heading = readColliderHeading(header.cells[at]); heading.column != nullptr)
            changed.headings[at] = heading;
    if (changed.count("collider") < 3)
        return false;
    header = changed;
    return true;
}

/// The heading of the first column of this kind.
QString headingOf(const TableHeader& header, QAnyStringView key) {
    for (qsizetype at = 0; at < header.cells.size(); ++at)
        if (const TableColumn* column = header.headings[at].column;
            column != nullptr && column->is(key) && column->dimension() != dimension::none)
            return header.cells[at];
    return {};
}

} // namespace

void recogniseEvent(TableHeader& header) {
    const bool tracking = isFromTracking(header);
    if (!tracking && !(header.kind == TableHeader::Kind::Particles && isFromGenerator(header)) &&
        !takeColliderColumns(header))
        return;
    header.kind = TableHeader::Kind::Event;
    header.usualUnits = tracking ? "length=mm,energy=GeV,charge=e" : "energy=GeV,charge=e";
    if (const qsizetype type = indexOf(header, "particle_type");
        tracking && type >= 0 && header.count("species") == 0)
        header.headings[type] = readHeading(u"pdg");
    if (header.count("position") > 0)
        return;
    for (Heading& heading : header.headings)
        if (heading.column != nullptr && heading.column->is("velocity"))
            heading.column = readHeading(heading.column->name.last(1)).column;
}

double massOfUnknownTrack(SpeciesCode code) {
    if (const auto nucleons = massNumberOfCode(code))
        return *nucleons * si::atomicMass;
    return Catalogue().find(chargedPion)->mass;
}

QStringList remarksOnEvent(const TableHeader& header, const Particles& particles, const World& world) {
    const qsizetype vx = indexOf(header, "v[_ ]?x\\b.*");
    QStringList remarks{vx >= 0 && header.count("velocity") == 0
                            ? Text::tr("read all rows as one event, with vx, vy, vz as the vertex")
                            : Text::tr("read all rows as one event")};
    const auto unknown = std::ranges::count_if(
        particles.species.read(), [&](SpeciesCode code) { return world.catalogue.find(code) == nullptr; });
    if (unknown > 0 && header.count("mass") == 0)
        remarks << Text::tr("gave %Ln particle(s) of unknown species the mass of a charged pion, or to a "
                            "nucleus that of its nucleons; a column “mass” changes that",
                            nullptr, static_cast<int>(unknown));
    if (unknown > 0 && header.count("charge") == 0)
        remarks << Text::tr("gave %Ln particle(s) of unknown species the charge that its PDG code spells, or "
                            "none; a column “charge” changes that",
                            nullptr, static_cast<int>(unknown));
    return remarks;
}

void checkAssumedUnits(const TableHeader& header, const Particles& particles, const World& world,
                       const AssumedUnits& units) {
    const bool isEvent = header.kind == TableHeader::Kind::Event;
    // A scene with its own speed of light has its own scales.
    const bool realLight =
        !world.kinematics.relativistic() || world.kinematics.inverseLightSpeed == 1 / si::lightSpeed;
    if (!realLight || (!isEvent && header.count("species") == 0))
        return;
    // Taking GeV or e for SI is wrong by 18 powers of ten or more, and a macroparticle by fewer than 15.
    constexpr double absurdly = 1e15;
    // The most energetic cosmic ray had 3e11 GeV, and a thermal neutron has 7e-6 GeV/c.
    constexpr double leastMomentum = 1e-12 * gevOverC, mostMomentum = 1e12 * gevOverC;
    // Nor may MeV pass for GeV. Light quarks and electrons have masses that vary too much to tell.
    constexpr double mostInEvent = 500, heavy = 0.1 * gevOverC2;
    const QString mass = headingOf(header, "mass"), charge = headingOf(header, "charge");
    const QString momentum = headingOf(header, header.count("collider") > 0 ? "collider" : "momentum");
    double greatestMomentum = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Species* species = world.catalogue.find(particles.species[i]);
        if (species == nullptr ? !isEvent : species->mass > absurdly * gevOverC2)
            continue;
        const double own = species == nullptr ? 0 : species->mass;
        units.checkPlausible(mass, particles.mass[i], 0,
                             isEvent && own > heavy ? mostInEvent * own
                                                    : absurdly * std::max(own, gevOverC2));
        if (species == nullptr || particles.charge[i] != species->charge)
            units.checkPlausible(charge, particles.charge[i], 1e-6 * si::elementaryCharge,
                                 absurdly * si::elementaryCharge);
        greatestMomentum = std::max(greatestMomentum, length(vectorAt(particles.momentum, i)));
    }
    units.checkPlausible(momentum, greatestMomentum, isEvent ? leastMomentum : 0, mostMomentum);
}

} // namespace corpuscle
