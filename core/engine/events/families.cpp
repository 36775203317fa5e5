#include "core/engine/events/families.h"

#include <unordered_map>

namespace corpuscle {
namespace {

enum Kind : std::uint32_t { Other, Pinned, Massless, Point };
constexpr std::uint32_t firstBrood = Families::reservedGroup + 1;

/// Each family costs every search a little, so a small brood gets none.
constexpr std::size_t leastBrood = 64;

} // namespace

Families::Families(const Particles& particles) {
    std::unordered_map<ParticleId, std::size_t> sizes;
    for (const ParticleId brood : particles.brood.read())
        if (brood != 0 && ++sizes[brood] == leastBrood)
            broods_.push_back(brood);
    std::ranges::stable_sort(broods_, std::greater(), [&sizes](ParticleId brood) { return sizes[brood]; });
    broods_.resize(std::min<std::size_t>(broods_.size(), BoxGrid::Family::groups - firstBrood));
}

BoxGrid::Family Families::of(const Particles& particles, std::size_t i) const {
    const auto brood = std::ranges::find(broods_, particles.brood[i]);
    return {brood != broods_.end() ? firstBrood + static_cast<std::uint32_t>(brood - broods_.begin()) : 0,
            particles.fixed[i] != 0    ? Pinned
            : particles.mass[i] == 0   ? Massless
            : particles.radius[i] == 0 ? Point
                                       : Other};
}

} // namespace corpuscle
