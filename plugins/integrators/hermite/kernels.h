#pragma once

#include "core/numerics/pair_law.h"

namespace corpuscle::hermite {

/// A number for each of `simdBlock` bodies.
using Lane = std::array<double, simdBlock>;
/// A number for gravity and one for Coulomb's force.
using Channels = std::array<double, maxChannels>;

/// Of a position: itself, the velocity, the acceleration, the jerk, the snap and the crackle.
constexpr std::size_t derivatives = 6;

/// Bodies as their last steps have left them.
struct alignas(sizeof(Lane)) SeriesBlock {
    std::array<std::array<Lane, 3>, derivatives> derivative{};
    Lane tick{};
};

/// Bodies at the present moment.
struct alignas(sizeof(Lane)) SourceBlock {
    /// The position, the velocity and the acceleration.
    std::array<std::array<Lane, 3>, 3> derivative{};
    /// Bodies with the same number do not act on each other. It is 0 where there is no body.
    Lane family{};
    Lane radius{};
    std::array<Lane, maxChannels> strength{};
};

/// The derivative of this order of body i.
template <class Block>
Vec3 derivativeOf(const std::vector<Block>& blocks, std::size_t i, std::size_t order) {
    return vectorAt(blocks[i / simdBlock].derivative[order], i % simdBlock);
}

/// A body on which sums are taken. A source accelerates it by Σ response·strength/r² towards itself.
struct Target {
    Vec3 position, velocity, acceleration;
    double family = 0, radius = 0;
    Channels response{};
};

struct Pull {
    /// F/m, and its first two derivatives.
    std::array<Vec3, 3> derivative;
    /// The largest (v/r)² of a source.
    double quickest = 0;
    /// The source with the largest Σ response·strength/r³ in size, and that size.
    std::size_t partner = 0;
    double strongest = 0;
    /// The size of the part of F/m that was summed in floats.
    double rough = 0;
};

/// The field of all others about a point.
struct Tide {
    double potential = 0;
    Vec3 field;
    /// The rows of the field's gradient.
    std::array<Vec3, 3> gradient;
    /// Σ |response·strength|/r³.
    double size = 0;
    /// Of all bodies, whether they pull or not: the least gap to a surface, and the largest (v/gap)².
    double nearest = 0, quickest = 0;
};

/// Sums the Taylor series up to the tick `now`.
void predict(std::span<const SeriesBlock> series, double now, double secondsPerTick,
             std::span<SourceBlock> sources);
/// In a periodic box, pullOn() sums only the part of the forces that ends at this distance.
inline double cutoffOf(const Vec3& period) {
    return std::min({period[0], period[1], period[2] != 0 ? period[2] : period[0]}) / 2;
}
/// The couplings of `law` are not used, since the responses hold them.
Pull pullOn(const Target& target, std::span<const SourceBlock> sources, const PairLaw& law);
Tide tideAt(const Target& target, std::span<const SourceBlock> sources, const PairLaw& law);
/// Makes `found` the bodies that might touch it within this time.
void findNear(const Target& target, std::span<const SourceBlock> sources, double time,
              std::vector<std::size_t>& found);

} // namespace corpuscle::hermite
