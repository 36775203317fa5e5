#pragma once

#include "core/api/format.h"
#include "core/io/import/pdg_codes.h"

#include <map>
#include <set>

namespace corpuscle {

/// What a file of events says about one particle, in SI.
struct ListedParticle {
    SpeciesCode code = 0;
    Vec3 position{}, momentum{};
    std::optional<double> mass, energy, charge;
    /// What the file's header gives for its species. It counts only if the particle's own mass is 0 and its
    /// energy says otherwise, since generators list as massless what they have treated so.
    double nominalMass = 0;
};

/// One of a file's units, in SI.
struct EventUnits {
    double momentum = gevOverC, energy = gev, mass = gevOverC2;
};

/// The units of events, for AssumedUnits.
constexpr const char* usualEventUnits = "energy=GeV,charge=e";

/// For a file that names none.
EventUnits eventUnitsFrom(AssumedUnits& units);

/// Throws InputError if the unit of momenta was assumed, and no collision could give such a momentum.
void checkEventMomentum(const AssumedUnits& units, const Vec3& momentum);

/// Makes an event of the particles that a file lists. What the file says wins over the catalogue, and the
/// catalogue over the digits of a code. Whatever had to be assumed becomes a remark.
class EventBuilder {
public:
    /// Throws InputError if a number is out of range.
    void add(const ListedParticle& listed);
    /// Whether a particle with this status belongs to the final state, in Les Houches and HepMC alike. The
    /// others are noted, to explain an event that has none.
    bool takesStatus(std::int64_t status);

    ArchiveEntry finish() &&;

private:
    enum class Note {
        ChargeFromDigits,
        TakenAsNeutral,
        MagneticCharge,
        MassFromEnergy,
        MassFromNucleons,
        TakenAsMassless,
        OtherEnergy,
        LeftOut
    };

    double chargeOf(const ListedParticle& listed, const Species* species);
    double massOf(const ListedParticle& listed, const Species* species);
    void note(Note what, SpeciesCode code) { notes_[what].insert(code); }
    static QString textOf(Note note);

    Particles particles_;
    std::map<Note, std::set<std::int64_t>> notes_;
    std::set<std::int64_t> statuses_;
};

} // namespace corpuscle
