#pragma once

#include "core/base/vectors.h"

namespace corpuscle {

/// One particle's passages by some others in a step, each along a straight chord.
struct FlyBys {
    static constexpr std::size_t capacity = 128;
    using Column = std::array<double, capacity>;

    std::size_t count = 0;
    /// Where it starts from the other, and how far it goes in the other's frame.
    alignas(64) std::array<Column, 3> apart{}, way{};
    /// The square of the softening length.
    alignas(64) Column soft{};
    /// The pair's acceleration at unit distance, times h². It is negative for an attraction.
    alignas(64) Column strength{};
};

/// Sums over fly-bys. The members are those of Encounters.
struct FlyBySums {
    double quickest = 0, strongest = 0, tide = 0;
    /// The sum of the forces, and that of (v·h/d)² by force.
    double forces = 0, usual = 0;
    /// Of the tightest bound pair: (ω·h)², d² and (v·h)².
    double bound = 0, boundDistance = 0, boundWay = 0;
};

void addFlyBys(const FlyBys& pairs, FlyBySums& sums);

} // namespace corpuscle
