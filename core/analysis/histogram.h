#pragma once

#include "core/model/parameters/parameter.h"

namespace corpuscle {

struct Histogram {
    /// One more than there are counts; none if there is nothing to count.
    std::vector<double> edges;
    std::vector<double> counts;
    /// Passed the cut, but lie beyond the bins.
    std::size_t outside = 0;
};

/// In the bins that the chart settings ask for.
Histogram histogramOf(std::vector<double> values, const Values& charts);

} // namespace corpuscle
