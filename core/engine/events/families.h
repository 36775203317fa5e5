#pragma once

#include "core/model/particles/particles.h"
#include "core/numerics/box_grid.h"

namespace corpuscle {

/// Sorts particles into sets within which no two touch, so that a search for contacts can skip those pairs.
class Families {
public:
    /// For those that the caller knows to pass through each other. The other groups are broods.
    static constexpr std::uint32_t reservedGroup = 1;

    /// Knows no broods.
    Families() = default;
    /// Knows the largest broods among these particles.
    explicit Families(const Particles& particles);

    BoxGrid::Family of(const Particles& particles, std::size_t i) const;

private:
    std::vector<ParticleId> broods_;
};

} // namespace corpuscle
