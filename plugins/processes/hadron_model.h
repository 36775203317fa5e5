#pragma once

#include "plugins/processes/final_state.h"

namespace corpuscle {

/// Turns energy into pions, where no measured channel says how.
class HadronModel {
public:
    explicit HadronModel(const Catalogue& catalogue);

    /// The least mass of `count` pions or more whose charges sum to `charge`.
    double threshold(double charge, std::size_t count) const;

    /// Adds at least `count` pions, which make up the missing charge. Their mean number is `share` of
    /// 3.7 (W/GeV)^0.45 for a free energy W, which gives the 5 of an annihilation at rest and the 28 of a Z.
    void addPions(FinalState& state, std::size_t count, double share, RandomStream& random) const;

    /// To either side of the beam: 0.35 GeV/c, whatever the energy.
    double transverseSpread() const { return 2.5 * charged_.mass; }

private:
    const Species& charged_;
    const Species& neutral_;
};

} // namespace corpuscle
