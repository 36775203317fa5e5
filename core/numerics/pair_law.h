#pragma once

#include "core/numerics/vectors.h"

namespace corpuscle {

/// Coulomb and gravity are one channel each, and one pass sums both.
constexpr std::size_t maxChannels = 2;

/// Uᵢⱼ = Σ_channels coupling · sᵢ · sⱼ / √(r² + ε²), with ε² = length² + (fraction · (rᵢ + rⱼ))².
struct PairLaw {
    std::size_t channels = 1;
    std::array<double, maxChannels> coupling{};
    double softeningLength = 0;
    double contactFraction = 0;
    /// The box in which the nearest image of each pair is taken; 0 along an open axis.
    Vec3 period{};
};

/// Every column is aligned and padded, and the padding has no strength.
struct Sources {
    ConstVectors position;
    const double* radius = nullptr;
    std::array<const double*, maxChannels> strength{};

    std::size_t size() const { return position[0].size(); }
};

} // namespace corpuscle
