#pragma once

#include "core/engine/events/tracks.h"
#include "core/numerics/box_grid.h"

namespace corpuscle {

/// Verlet's list for a track that is hit again and again, as a target in a dense beam is. Of its N
/// neighbours, it keeps the √N that can reach it soonest. The others cannot touch it for a while, as long as
/// it stays within a skin around the way that it was on.
struct Vicinity {
    using Index = Tracks::Index;

    /// Sorts out the `neighbours` of track `i`, which are all within `widestSkin` of its way. Those that are
    /// `restless` change their ways unannounced, so they are kept in any case.
    void gather(const Tracks& tracks, Index i, double now, std::span<const Index> neighbours,
                double widestSkin, const Vec3& period, const std::function<bool(Index)>& restless);

    /// Whether the list still serves this track, which may be an heir of the one that it was made for.
    bool holdsFor(const Tracks& tracks, Index i, double now, const Vec3& period) const;
    bool lastsBeyond(double time) const { return until > time; }
    void expire() { until = -HUGE_VAL; }

    /// How often the track has had to look at very many neighbours.
    int longSearches = 0;
    /// Around the way and its skin.
    Box box;
    double until = -HUGE_VAL;
    std::vector<Index> near;
    Track way;
    double radiusWithSkin = 0;
};

} // namespace corpuscle
