#pragma once

#include "core/base/color.h"
#include "core/model/parameters/parameter.h"

#include <memory>
#include <vector>

namespace corpuscle {

/// A Particle Data Group code, negative for an antiparticle; 0 for a particle of no species.
using SpeciesCode = std::int32_t;

/// The numbers that add up over particles, besides charge.
struct QuantumNumbers {
    int baryon = 0;
    int electron = 0, muon = 0, tau = 0;
    int strangeness = 0, charm = 0, bottom = 0;

    /// Adds `times` the other's numbers.
    QuantumNumbers& add(const QuantumNumbers& other, int times = 1);
    int lepton() const { return electron + muon + tau; }
    bool operator==(const QuantumNumbers&) const = default;
};

/// How one of them is called in files and in the window.
struct QuantumNumberName {
    QString key;
    QString label;
    int QuantumNumbers::*number = nullptr;
};

const QList<QuantumNumberName>& quantumNumberNames();

struct Species;

struct DecayChannel {
    double fraction = 0;
    std::vector<const Species*> products;
    /// The hadron model adds pions to the products.
    bool modelled = false;
    /// The least mass of those pions.
    double pionMass = 0;

    /// So that there are two products at least.
    std::size_t leastPions() const { return 2 - std::min<std::size_t>(2, products.size()); }
};

/// A kind of particle, in SI.
struct Species {
    SpeciesCode code = 0;
    /// For files ("mu-"), for the view ("μ⁻"), and in words ("muon").
    QString name, symbol, label;
    double mass = 0;
    double charge = 0;
    double spin = 0;
    /// The mean life at rest, if it decays.
    double lifetime = 0;
    QuantumNumbers numbers;
    /// It touches nothing, as a neutrino.
    bool intangible = false;
    Color color = 0;
    std::vector<DecayChannel> decays;
    /// Itself, if it is its own; null if a scene has defined none.
    const Species* antiparticle = nullptr;

    /// The full width of its mass, and the masses that it can be born with. A narrow state has just one.
    double width = 0;
    double leastMass = 0, mostMass = 0;

    bool stable() const { return decays.empty(); }
};

/// Of `count` pions or more, whose charges sum to `charge` times e.
double leastMassOfPions(double charge, std::size_t count, const Species& charged, const Species& neutral);

/// One line: its label, mass, charge and mean life.
QString summaryOf(const Species& species);

/// What defines a species, in the standard catalogue and in a scene alike.
const Parameters& speciesParameters();

/// The species of the Particle Data Group, and those that a scene adds. Copies are cheap, and keep the
/// species that they hand out alive.
class Catalogue {
public:
    Catalogue() = default;
    /// Each definition also makes the antiparticle, if it names one. Throws InputError.
    explicit Catalogue(const QList<Values>& definitions);

    /// The scene's own.
    const QList<Values>& definitions() const { return definitions_; }

    /// The scene's own come first.
    QList<const Species*> all() const;
    const Species* find(SpeciesCode code) const;

    /// By name, symbol, label or code. Throws InputError, naming the nearest.
    const Species& require(const QString& name) const;
    /// The code for the value of a species parameter. A number need not be in the catalogue.
    SpeciesCode codeOf(const QJsonValue& value) const;
    /// The species for such a value, or null for none. Throws InputError if it is not known.
    const Species* chosen(const QJsonValue& value) const;

    /// A symbol for any code.
    QString symbolOf(SpeciesCode code) const;

    bool operator==(const Catalogue& other) const { return definitions_ == other.definitions_; }

private:
    class Table;
    static const Table& standard();
    const Table& table() const;

    QList<Values> definitions_;
    std::shared_ptr<const Table> own_;
};

/// The codes that the program's own physics refers to.
namespace pdg {
constexpr SpeciesCode electron = 11, muon = 13, tau = 15, photon = 22;
constexpr SpeciesCode neutralPion = 111, pion = 211, neutralKaon = 311, kaon = 321;
constexpr SpeciesCode neutron = 2112, proton = 2212;
} // namespace pdg

} // namespace corpuscle
