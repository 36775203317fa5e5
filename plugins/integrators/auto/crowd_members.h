#pragma once

#include "core/api/bodies.h"

namespace corpuscle {

/// What a leap has shown of each member of a crowd, against the common flow. It is 0 for pinned ones.
struct MemberSteps {
    /// How far it went.
    std::vector<double> distance;
    /// |ΔF|·h² ÷ m. Its ratio to the distance is about (ω·h)².
    std::vector<double> answer;
};

/// Those for whom the means over a whole crowd do not speak.
struct Minorities {
    /// The largest mean (ω·h)² within a light kind. A kind is a range of mass and of charge that a gap sets
    /// apart, with tracers apart again.
    double squaredAngle = 0;
    /// The members of rare light kinds, and those that are far faster than their kind.
    std::vector<std::uint32_t> loners;
    /// A few of the others, whose force changes far more quickly than is usual.
    std::vector<std::uint32_t> outliers;
    /// Those and the next, about 2√N in all. Fly-bys may outdo a binary, but both its members are among
    /// these.
    std::vector<std::uint32_t> suspects;
};

Minorities findMinorities(const Bodies& bodies, const MemberSteps& steps);

} // namespace corpuscle
