#pragma once

#include "plugins/solvers/tree/group.h"

namespace corpuscle::tree {

/// What decides whether a series may stand for a cell of sources.
struct Criterion {
    const PairLaw& law;
    const CellTree& sources;
    /// For each cell, the square of the greatest ratio of both radii together to the distance.
    std::span<const float> opening;
    /// The share of r² by which the pairs' ε² may differ from that of the series.
    double softeningSlack = 0;
    /// The series are those of a harmonic potential, so ε² itself must be within that share.
    bool harmonic = false;
};

struct Sorted {
    /// Far enough for a series.
    std::vector<Encounter> far;
    /// Too near, and not to be split before the members are. In the order of the tree.
    std::vector<Encounter> deferred;
};

/// What a series costs beside passing its sources on.
struct SeriesCost {
    /// It is not worth having unless its sources times its members are so many.
    std::size_t leastPairs = 0;
    /// Whether leaves may be split into their particles.
    bool singlesOut = false;
    /// Whether it must serve all members or none.
    bool together = false;
};

/// Splits the candidates until each piece is far from a member of the group, or no larger than that member.
void sortOut(const Criterion& criterion, const Group& group, const SeriesCost& cost,
             std::span<const std::uint32_t> candidates, Sorted& sorted);

} // namespace corpuscle::tree
