#include "plugins/formats/lepton_guess.h"

#include "core/base/text.h"
#include "core/io/import/pdg_codes.h"

#include <QRegularExpression>

namespace corpuscle {

void LeptonGuess::seeColumn(const QString& name) {
    // The width of a shower and its hadronic share are in Zee and Wenu; the fit of a muon's track is in
    // Wmunu.
    showerColumns_ = showerColumns_ || name == "sigmaetaeta" || name == "hovere";
    muonMarks_ = muonMarks_ || name == "chisq";
}

void LeptonGuess::seeType(std::string_view type) {
    // The barrel or an endcap of the electromagnetic calorimeter; a global or a tracker muon.
    calorimeterTypes_ = calorimeterTypes_ || type == "EB" || type == "EE";
    muonMarks_ = muonMarks_ || type == "G" || type == "T";
}

void LeptonGuess::seeEnergy(double energy, double momentum, double lastDigit) {
    const double muonSquared = std::pow(Catalogue().find(pdg::muon)->mass / gevOverC2, 2);
    // Rounding blurs E² − p² by about 2E times the last digit, which must not hide the muon's mass.
    if (!(2 * energy * lastDigit < muonSquared / 2))
        return;
    const double share = (energy * energy - momentum * momentum) / muonSquared;
    electronEnergies_ += std::abs(share) < 0.5 ? 1 : 0;
    muonEnergies_ += std::abs(share - 1) < 0.5 ? 1 : 0;
}

void LeptonGuess::see(const LeptonGuess& other) {
    showerColumns_ = showerColumns_ || other.showerColumns_;
    calorimeterTypes_ = calorimeterTypes_ || other.calorimeterTypes_;
    muonMarks_ = muonMarks_ || other.muonMarks_;
    electronEnergies_ += other.electronEnergies_;
    muonEnergies_ += other.muonEnergies_;
}

/// Empty if they are muons. The better evidence comes first.
QString LeptonGuess::reasonForElectrons(const QString& fileName) const {
    static const QRegularExpression electronic("electron|(?<![a-z])(zee|wenu)(?![a-z])",
                                               QRegularExpression::CaseInsensitiveOption);
    if (showerColumns_ || calorimeterTypes_)
        return Text::tr("the columns from the calorimeter");
    if (muonMarks_ || muonEnergies_ > electronEnergies_)
        return {};
    if (electronEnergies_ > muonEnergies_)
        return Text::tr("their energies");
    return fileName.contains(electronic) ? Text::tr("the file's name") : QString();
}

LeptonGuess::Verdict LeptonGuess::verdict(const QString& fileName) const {
    const QString reason = reasonForElectrons(fileName);
    if (reason.isEmpty())
        return {pdg::muon, Text::tr("took particles without a PID column as muons; add one to change that")};
    return {pdg::electron,
            Text::tr("took particles without a PID column as electrons, going by %1; add one to change that")
                .arg(reason)};
}

} // namespace corpuscle
