#pragma once

#include "core/model/parameters/parameter.h"

#include <span>

namespace corpuscle {

struct Histogram {
    /// One more than there are counts; none if there is nothing to count.
    std::vector<double> edges;
    /// Σw and Σw² over the entries of each bin. The root of the latter is the bin's error.
    std::vector<double> counts, squaredWeights;
    /// Whether any entry counts for something other than 1.
    bool weighted = false;
    /// Passed the cut, but lie beyond the bins.
    std::size_t outside = 0;
};

/// In the bins that the chart settings ask for. `weights` has a number for each value, or none if each counts
/// as 1.
Histogram histogramOf(std::span<const double> values, const Values& charts,
                      std::span<const double> weights = {});

} // namespace corpuscle
