#include "core/engine/events/vicinity.h"

namespace corpuscle {
namespace {

/// The list lasts until the others may have closed this share of their gaps. The rest is room for the skin.
constexpr double closedShare = 0.75;

} // namespace

void Vicinity::gather(const Tracks& tracks, Index i, double now, std::span<const Index> neighbours,
                      double widestSkin, const Vec3& period, const std::function<bool(Index)>& restless) {
    struct Approach {
        /// The least time in which it could close the gap.
        double time, gap;
        Index track;
    };
    way = tracks[i];
    const double radius = tracks.particles().radius[i];
    std::vector<Approach> approaches;
    approaches.reserve(neighbours.size());
    for (const Index j : neighbours) {
        const Track other = tracks[j];
        const double gap = length(separation(other.positionAt(now), way.positionAt(now), period)) - radius -
                           tracks.particles().radius[j];
        approaches.push_back(
            {gap > 0 && !restless(j) ? gap / length(other.chordVelocity - way.chordVelocity) : 0, gap, j});
    }
    const auto overlapping = static_cast<std::size_t>(std::ranges::count(approaches, 0.0, &Approach::time));
    const std::size_t kept =
        std::min(approaches.size(),
                 overlapping + static_cast<std::size_t>(std::sqrt(static_cast<double>(approaches.size()))));
    std::ranges::nth_element(approaches, approaches.begin() + static_cast<std::ptrdiff_t>(kept), {},
                             &Approach::time);

    double skin = widestSkin;
    until = tracks.segment().duration;
    for (const Approach& far : std::span(approaches).subspan(kept)) {
        until = std::min(until, now + closedShare * far.time);
        skin = std::min(skin, (1 - closedShare) * far.gap);
    }
    radiusWithSkin = radius + skin;
    near.clear();
    for (const Approach& soon : std::span(approaches).first(kept))
        near.push_back(soon.track);
    std::ranges::sort(near);
}

bool Vicinity::holdsFor(const Tracks& tracks, Index i, double now, const Vec3& period) const {
    if (!lastsBeyond(now))
        return false;
    const Track track = tracks[i];
    const Vec3 offset = separation(track.positionAt(now), way.positionAt(now), period);
    const double straying =
        std::max(length(offset), length(offset + (track.chordVelocity - way.chordVelocity) * (until - now)));
    return straying + tracks.particles().radius[i] < radiusWithSkin;
}

} // namespace corpuscle
