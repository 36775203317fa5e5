#pragma once

#include "core/model/species/species.h"
#include "core/numerics/four_momentum.h"

#include <optional>

namespace corpuscle {

/// The V−A law for a decay of the form parent → heir + charged lepton + its antineutrino, as of μ, τ and n.
/// With a, b = (1 ± g)², where g is the ratio of the axial to the vector coupling,
/// |M|² ∝ a (P·ν)(h·ℓ) + b (P·ℓ)(h·ν) + (g² − 1) M m (ℓ·ν).
class WeakDecay {
public:
    /// Nothing for any other decay.
    static std::optional<WeakDecay> of(const Species& parent, const DecayChannel& channel);

    /// From 0 to 1, for the products in the parent's rest frame.
    double weight(std::span<const FourMomentum> products, double parentMass) const;

private:
    std::size_t heir_ = 0, lepton_ = 0, neutrino_ = 0;
    double axial_ = 1;
};

} // namespace corpuscle
