#pragma once

#include "core/model/species/species.h"

#include <optional>
#include <string_view>
#include <unordered_map>

namespace corpuscle {

/// The masses and charges in a file's header, in the blocks of the SUSY Les Houches Accord: MASS
/// (hep-ph/0311123) and QNUMBERS (arXiv:0712.3311).
class SlhaBlocks {
public:
    /// Takes the next line of the header, which may be any text.
    void take(std::string_view line);

    /// In the file's unit; 0 if there is none.
    double massOf(SpeciesCode code) const;
    /// In coulombs.
    std::optional<double> chargeOf(SpeciesCode code) const;

private:
    enum class Block { Other, Mass, QuantumNumbers };

    void takeWords(std::string_view line);

    Block block_ = Block::Other;
    /// Whose quantum numbers these are.
    SpeciesCode described_ = 0;
    std::unordered_map<SpeciesCode, double> masses_, charges_;
};

} // namespace corpuscle
