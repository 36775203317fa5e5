#pragma once

#include "core/model/species/species.h"

namespace corpuscle {

/// Tells electrons from muons in a table that has no PID column, as most of CMS's have not. It is shown what
/// the first rows hold for one particle.
class LeptonGuess {
public:
    /// A heading, in small letters and without the particle's number.
    void seeColumn(const QString& name);
    /// A cell of the column `type`.
    void seeType(std::string_view type);
    /// In GeV and GeV/c. `lastDigit` is the place to which the energy was rounded.
    void seeEnergy(double energy, double momentum, double lastDigit);

    /// Adds what was seen of another particle.
    void see(const LeptonGuess& other);
    bool hasEvidence() const {
        return showerColumns_ || calorimeterTypes_ || muonMarks_ || electronEnergies_ != muonEnergies_;
    }

    struct Verdict {
        /// That of the negative lepton.
        SpeciesCode code = pdg::muon;
        QString remark;
    };
    Verdict verdict(const QString& fileName) const;

private:
    QString reasonForElectrons(const QString& fileName) const;

    bool showerColumns_ = false, calorimeterTypes_ = false, muonMarks_ = false;
    /// How many energies fit each mass.
    int electronEnergies_ = 0, muonEnergies_ = 0;
};

} // namespace corpuscle
