// The rules are those of "Monte Carlo Particle Numbering Scheme" in the Review of Particle Physics.

#include "core/io/import/pdg_codes.h"

#include "core/base/error.h"

namespace corpuscle {
namespace {

/// A charge in thirds of e.
using Thirds = std::optional<int>;

/// The digit of a gluon or gluino within a hadron.
constexpr int gluon = 9;

/// The last seven digits of a code, by the scheme's names, after the number that any others make.
struct Digits {
    int extra = 0, n = 0, nr = 0, nL = 0, q1 = 0, q2 = 0, q3 = 0, nJ = 0;

    /// The last two digits then name a quark, lepton or boson, and n and nr say which partner of it is meant.
    bool isElementary() const { return nL == 0 && q1 == 0 && q2 == 0; }
    int elementary() const { return 10 * q3 + nJ; }
};

Digits digitsOf(SpeciesCode code) {
    const std::int64_t size = std::abs(std::int64_t{code});
    const auto at = [size](int place) { return static_cast<int>(size / place % 10); };
    return {static_cast<int>(size / 10'000'000),
            at(1'000'000),
            at(100'000),
            at(10'000),
            at(1000),
            at(100),
            at(10),
            at(1)};
}

bool isAmong(int number, std::initializer_list<int> numbers) {
    return std::ranges::find(numbers, number) != numbers.end();
}

/// Nothing if a digit is not that of a quark.
Thirds ofQuarks(std::initializer_list<int> quarks, std::initializer_list<int> antiquarks = {}) {
    int sum = 0;
    for (const auto& [flavours, sign] : {std::pair(quarks, 1), std::pair(antiquarks, -1)})
        for (const int flavour : flavours) {
            if (flavour < 1 || flavour > 8)
                return std::nullopt;
            sum += sign * (flavour % 2 == 0 ? 2 : -1);
        }
    return sum;
}

Thirds ofElementary(int code) {
    constexpr int doublyChargedHiggs = 38, leptoquark = 42;
    if (code <= 8)
        return ofQuarks({code});
    if (code >= 11 && code <= 18)
        return code % 2 == 0 ? 0 : -3;
    if (isAmong(code, {24, 34, 37, 44}))
        return 3;
    if (code == doublyChargedHiggs)
        return 6;
    if (code == leptoquark)
        return -1;
    if (isAmong(code, {gluon, 21, 22, 23, 25, 32, 33, 35, 36, 39, 40, 41, 43, 45, 46, 51, 52, 53, 54, 55}))
        return 0;
    return std::nullopt;
}

/// The heavier quark comes first, and is the antiquark if it is of the down type.
Thirds ofMeson(int heavier, int lighter) {
    if (heavier < lighter)
        return std::nullopt;
    return heavier % 2 == 0 ? ofQuarks({heavier}, {lighter}) : ofQuarks({lighter}, {heavier});
}

/// Mesons, diquarks and baryons.
Thirds ofHadron(const Digits& code) {
    if (code.q1 == 0)
        return ofMeson(code.q2, code.q3);
    return code.q3 == 0 ? ofQuarks({code.q1, code.q2}) : ofQuarks({code.q1, code.q2, code.q3});
}

/// The first digit after n and nr that is not 0 is the gluino or squark. A squark is never the antiparticle.
Thirds ofRHadron(const Digits& code) {
    if (code.nL != 0)
        return code.nL == gluon ? ofQuarks({code.q1, code.q2, code.q3}) : std::nullopt;
    if (code.q2 == gluon && code.q3 == gluon)
        return 0;
    if (code.q1 == gluon)
        return ofMeson(code.q2, code.q3);
    return code.q1 == 0 ? ofQuarks({code.q2}, {code.q3}) : ofQuarks({code.q1, code.q2, code.q3});
}

/// Only the partners of our quarks and leptons carry our charges. Valley quarks, bosons and hadrons are
/// neutral.
Thirds ofHiddenValley(const Digits& code) {
    return code.isElementary() && code.elementary() <= 18 ? ofElementary(code.elementary()) : 0;
}

/// Codes 99xxxxx are each generator's own. These are Pythia's, which others have adopted.
Thirds ofGeneratorCode(const Digits& code) {
    // Charmonium and bottomonium in a colour octet.
    if (code.nL == 4 || code.nL == 5)
        return 0;
    if (!code.isElementary())
        return ofHadron(code);
    // The Higgs bosons, neutrinos and gauge bosons of left-right symmetric models.
    if (isAmong(code.elementary(), {41, 42}))
        return 6;
    return isAmong(code.elementary(), {12, 14, 16, 22, 23, 24}) ? ofElementary(code.elementary())
                                                                : std::nullopt;
}

Thirds ofStandardCode(const Digits& code) {
    const int number = 1000 * code.q1 + 100 * code.q2 + code.elementary();
    // K_L, the light B mesons of EvtGen, the pomeron and the odderon.
    if (isAmong(number, {130, 150, 350, 990, 9990}))
        return 0;
    return code.nr == 0 && code.isElementary() ? ofElementary(number) : ofHadron(code);
}

Thirds ofSevenDigits(const Digits& code) {
    const auto partnerOr = [&](Thirds composite) {
        return code.isElementary() ? ofElementary(code.elementary()) : composite;
    };
    switch (code.n) {
    case 0:
        return ofStandardCode(code);
    case 1:
    case 2: // Supersymmetry
        return partnerOr(ofRHadron(code));
    case 3: // Technicolour
        return partnerOr(ofHadron(code));
    case 4: // Excited quarks and leptons have nr = 0.
        return code.nr == 9 ? ofHiddenValley(code) : code.nr == 0 ? partnerOr(std::nullopt) : std::nullopt;
    case 5:
    case 6: // Kaluza–Klein states of level nr. Models of dark matter use nr = 9, and nr = 0 but for bosons.
        if (code.nr == 9 || (code.nr == 0 && !(code.isElementary() && code.elementary() > 20)))
            return std::nullopt;
        return partnerOr(ofRHadron(code));
    case 9: // Hadrons outside the quark model. Pentaquarks had their codes here before they got nine digits.
        if (code.nr == 9)
            return ofGeneratorCode(code);
        return code.nr != 0 && code.q1 != 0 ? ofQuarks({code.nr, code.nL, code.q1, code.q2}, {code.q3})
                                            : ofHadron(code);
    default:
        return std::nullopt;
    }
}

/// In units of e, for the positive code.
std::optional<double> unsignedCharge(SpeciesCode number) {
    const Digits code = digitsOf(number);
    const int threeDigits = 100 * code.q1 + 10 * code.q2 + code.q3;
    // A nucleus is 10LZZZAAAI.
    if (massNumberOfCode(number))
        return 100 * code.n + 10 * code.nr + code.nL;
    // A dyon is 411QQQ0 if its electric and magnetic charges agree in sign, and else 412QQQ0.
    if (isDyon(number))
        return code.nL == 1 ? threeDigits : -threeDigits;
    // A Q-ball of charge XXX.Y is 100XXXY0. ATLAS writes a charge of XX/YY as 200XXYY0.
    if (code.extra == 1 && code.n == 0 && code.nr == 0 && code.nJ == 0)
        return (1000 * code.nL + threeDigits) / 10.0;
    if (code.extra == 2 && code.n == 0 && code.nr == 0 && code.nJ == 0 && threeDigits % 100 != 0)
        return (10.0 * code.nL + code.q1) / (threeDigits % 100);

    Thirds thirds;
    if (code.extra == 0)
        thirds = ofSevenDigits(code);
    else if (code.extra / 10 ==
             1) // Nine digits make a tetraquark, which has a 0 amid its quarks, or a pentaquark.
        thirds = code.q1 == 0 ? ofQuarks({code.nr, code.nL}, {code.q2, code.q3})
                              : ofQuarks({code.nr, code.nL, code.q1, code.q2}, {code.q3});
    return thirds ? std::optional(*thirds / 3.0) : std::nullopt;
}

} // namespace

SpeciesCode speciesCodeOf(double number) {
    if (number != std::trunc(number) || std::abs(number) > std::numeric_limits<SpeciesCode>::max())
        throw InputError(Text::tr("%1 is not a PDG code").arg(number));
    return static_cast<SpeciesCode>(number);
}

std::optional<double> chargeOfCode(SpeciesCode code) {
    const auto charge = unsignedCharge(code);
    if (!charge)
        return std::nullopt;
    // Subtracting keeps a neutral antiparticle from a charge of −0.
    return (code < 0 ? 0 - *charge : *charge) * si::elementaryCharge;
}

std::optional<int> massNumberOfCode(SpeciesCode code) {
    const Digits digits = digitsOf(code);
    if (digits.extra / 10 != 10)
        return std::nullopt;
    return 100 * digits.q1 + 10 * digits.q2 + digits.q3;
}

bool isDyon(SpeciesCode code) {
    const Digits digits = digitsOf(code);
    return digits.extra == 0 && digits.n == 4 && digits.nr == 1 && isAmong(digits.nL, {1, 2}) &&
           digits.nJ == 0;
}

} // namespace corpuscle
