#include "core/io/import/event_builder.h"

#include "core/model/particles/particle_fields.h"

namespace corpuscle {
namespace {

constexpr std::int64_t finalState = 1;
constexpr SpeciesCode topQuark = 6, gluon = 21;
/// Energies that differ by less than this share may do so by the file's rounding.
constexpr double energyRounding = 1e-3;
/// Generators work out √(E² − p²) in doubles, which leaves a massless particle some 1e-8 of its energy.
constexpr double massRounding = 1e-6;

double energyOf(double mass, const Vec3& momentum) {
    return std::hypot(mass * si::lightSpeed, length(momentum)) * si::lightSpeed;
}

double massFromEnergy(double energy, const Vec3& momentum) {
    const double total = energy / si::lightSpeed, size = length(momentum);
    return total > size ? std::sqrt((total - size) * (total + size)) / si::lightSpeed : 0;
}

QString listOf(const std::set<std::int64_t>& numbers) {
    constexpr qsizetype mostShown = 10;
    QStringList words;
    for (const std::int64_t number : numbers) {
        if (words.size() == mostShown)
            return words.join(", ") + ", …";
        words << QString::number(number);
    }
    return words.join(", ");
}

} // namespace

EventUnits eventUnitsFrom(AssumedUnits& units) {
    return {units.unit(Text::tr("momenta"), dimension::momentum).toSi(1),
            units.unit(Text::tr("energies"), dimension::energy).toSi(1),
            units.unit(Text::tr("masses"), dimension::mass).toSi(1)};
}

void checkEventMomentum(const AssumedUnits& units, const Vec3& momentum) {
    // From a photon of the microwave background to beyond the fastest cosmic ray.
    constexpr double least = 1e-13 * gevOverC, most = 1e13 * gevOverC;
    if (const double size = length(momentum); std::isfinite(size) && (size < least || size > most))
        units.checkPlausible(Text::tr("momenta"), size, least, most);
}

double EventBuilder::chargeOf(const ListedParticle& listed, const Species* species) {
    if (isDyon(listed.code))
        note(Note::MagneticCharge, listed.code);
    if (listed.charge)
        return *listed.charge;
    if (species != nullptr)
        return species->charge;
    const auto spelt = chargeOfCode(listed.code);
    if (!spelt)
        note(Note::TakenAsNeutral, listed.code);
    else if (std::abs(listed.code) > topQuark && listed.code != gluon)
        note(Note::ChargeFromDigits, listed.code);
    return spelt.value_or(0);
}

double EventBuilder::massOf(const ListedParticle& listed, const Species* species) {
    const bool massless = species != nullptr && species->mass == 0;
    if (listed.mass > 0)
        return massless && *listed.mass * si::lightSpeed < massRounding * length(listed.momentum)
                   ? 0
                   : *listed.mass;
    if (!listed.mass && species != nullptr)
        return species->mass;
    if (listed.energy && !massless) {
        const auto misfit = [&](double mass) {
            return std::abs(energyOf(mass, listed.momentum) - *listed.energy);
        };
        // The sign of a neutralino's mass is a phase. Other masses are below 0 only by rounding.
        for (const double mass : {-listed.mass.value_or(0), listed.nominalMass})
            if (misfit(mass) < misfit(0) / 10)
                return mass;
        const double mass = massFromEnergy(*listed.energy, listed.momentum);
        if (!listed.mass || (mass > 0 && misfit(0) > energyRounding * *listed.energy)) {
            note(Note::MassFromEnergy, listed.code);
            return mass;
        }
    }
    if (listed.mass || listed.code == gluon)
        return 0;
    const auto nucleons = massNumberOfCode(listed.code);
    note(nucleons ? Note::MassFromNucleons : Note::TakenAsMassless, listed.code);
    return nucleons.value_or(0) * si::atomicMass;
}

void EventBuilder::add(const ListedParticle& listed) {
    const Species* species = Catalogue().find(listed.code);
    const Particle particle{.species = listed.code,
                            .position = listed.position,
                            .momentum = listed.momentum,
                            .mass = massOf(listed, species),
                            .charge = chargeOf(listed, species)};
    if (!std::isfinite(squaredLength(particle.momentum) + squaredLength(particle.position) + particle.mass +
                       listed.mass.value_or(0) + particle.charge))
        throw InputError(Text::tr("a momentum, mass or vertex is beyond the range of numbers"));
    if (particle.mass == 0 && particle.momentum == Vec3{})
        return note(Note::LeftOut, listed.code);
    if (const double energy = energyOf(particle.mass, particle.momentum);
        std::abs(listed.energy.value_or(energy) - energy) > energyRounding * energy)
        note(Note::OtherEnergy, listed.code);
    checkParticleCount(particles_.size() + 1);
    particles_.add(particle);
}

bool EventBuilder::takesStatus(std::int64_t status) {
    statuses_.insert(status);
    return status == finalState;
}

QString EventBuilder::textOf(Note note) {
    switch (note) {
    case Note::ChargeFromDigits:
        return Text::tr("PDG %1: not in the catalogue, so the charge follows from the digits");
    case Note::TakenAsNeutral:
        return Text::tr("PDG %1: taken as neutral, since neither the file nor the digits give a charge; "
                        "edit it, or use --set particles.N.charge=…");
    case Note::MagneticCharge:
        return Text::tr("PDG %1: the magnetic charge is left out");
    case Note::MassFromEnergy:
        return Text::tr("PDG %1: the file gives no mass, so it follows from the energy");
    case Note::MassFromNucleons:
        return Text::tr("PDG %1: the file gives no mass, so each nucleon counts as 1 u; edit it, or use "
                        "--set particles.N.mass=…");
    case Note::TakenAsMassless:
        return Text::tr("PDG %1: taken as massless, since neither the file nor the catalogue gives a mass; "
                        "edit it, or use --set particles.N.mass=…");
    case Note::OtherEnergy:
        return Text::tr("PDG %1: the file's energy is left out, since it does not fit the mass and momentum");
    case Note::LeftOut:
        return Text::tr("PDG %1: left out, since it has neither mass nor momentum");
    }
    return {};
}

ArchiveEntry EventBuilder::finish() && {
    ArchiveEntry event{.particles = std::move(particles_)};
    if (!statuses_.empty() && !statuses_.contains(finalState))
        event.remarks << Text::tr("the event is empty, since only particles of status 1 are final, and its "
                                  "particles have status %1")
                             .arg(listOf(statuses_));
    for (const auto& [what, codes] : notes_)
        event.remarks << textOf(what).arg(listOf(codes));
    return event;
}

} // namespace corpuscle
