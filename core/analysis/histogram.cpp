#include "core/analysis/histogram.h"

#include <cmath>

namespace corpuscle {

Histogram histogramOf(std::vector<double> values, const Values& charts) {
    const bool logarithmic = charts.flag("log_x");
    Histogram histogram;
    histogram.outside = std::erase_if(values, [&](double value) { return logarithmic && value <= 0; });
    if (values.empty())
        return histogram;

    auto [low, high] = std::minmax({charts.number("from"), charts.number("to")});
    const auto [least, most] = std::ranges::minmax(values);
    if (low == high || (logarithmic && high <= 0))
        std::tie(low, high) = std::pair(least, most);
    low = logarithmic && low <= 0 ? std::min(least, high) : low;
    if (high - low <= 1e-9 * std::abs(high)) {
        const double room = high == 0 ? 1 : std::abs(high) / 2;
        low -= room;
        high += room;
    }

    const auto bins = static_cast<std::size_t>(charts.integer("bins"));
    for (std::size_t edge = 0; edge < bins; ++edge) {
        const double share = static_cast<double>(edge) / static_cast<double>(bins);
        histogram.edges.push_back(logarithmic ? low * std::pow(high / low, share)
                                              : std::lerp(low, high, share));
    }
    histogram.counts.resize(bins);
    for (const double value : values) {
        if (value < low || value > high)
            ++histogram.outside;
        else
            ++histogram.counts[static_cast<std::size_t>(std::ranges::upper_bound(histogram.edges, value) -
                                                        histogram.edges.begin() - 1)];
    }
    histogram.edges.push_back(high);
    return histogram;
}

} // namespace corpuscle
