#pragma once

#include "core/base/vectors.h"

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
    /// Whether every image acts instead, against a background that makes the box neutral. Only in three
    /// dimensions.
    bool allImages = false;
};

/// Every column is aligned and padded, and the padding has no strength.
struct Sources {
    ConstVectors position;
    const double* radius = nullptr;
    std::array<const double*, maxChannels> strength{};

    std::size_t size() const { return position[0].size(); }

    /// Neither aligned nor padded, so it may only act on other targets.
    Sources part(std::size_t begin, std::size_t end) const {
        const auto from = [begin](const double* column) {
            return column != nullptr ? column + begin : nullptr;
        };
        const auto within = [&](std::size_t axis) { return position[axis].subspan(begin, end - begin); };
        return {{within(0), within(1), within(2)}, from(radius), {from(strength[0]), from(strength[1])}};
    }
};

} // namespace corpuscle
