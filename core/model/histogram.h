#pragma once

#include "core/model/parameter.h"
#include "core/model/particles.h"
#include "core/numerics/kinematics.h"

namespace corpuscle {

struct Histogram {
    /// One more than there are counts; none if there is nothing to count.
    std::vector<double> edges;
    std::vector<double> counts;
    /// Passed the cut, but lie beyond the bins.
    std::size_t outside = 0;
};

/// Counts every particle as the chart settings say.
Histogram histogramOf(const Particles& particles, const Kinematics& kinematics, const Values& charts);

} // namespace corpuscle
