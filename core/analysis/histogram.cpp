#include "core/analysis/histogram.h"

#include <cmath>

namespace corpuscle {

Histogram histogramOf(std::span<const double> values, const Values& charts, std::span<const double> weights) {
    const bool logarithmic = charts.flag("log_x");
    Histogram histogram{.weighted = std::ranges::any_of(weights, [](double weight) { return weight != 1; })};
    double least = std::numeric_limits<double>::infinity(), most = -least;
    for (const double value : values)
        if (!logarithmic || value > 0)
            std::tie(least, most) = std::pair(std::min(least, value), std::max(most, value));
    if (least > most) {
        histogram.outside = values.size();
        return histogram;
    }

    auto [low, high] = std::minmax({charts.number("from"), charts.number("to")});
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
    histogram.squaredWeights.resize(bins);
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (values[i] < low || values[i] > high) {
            ++histogram.outside;
            continue;
        }
        const auto bin = static_cast<std::size_t>(std::ranges::upper_bound(histogram.edges, values[i]) -
                                                  histogram.edges.begin() - 1);
        const double weight = weights.empty() ? 1 : weights[i];
        histogram.counts[bin] += weight;
        histogram.squaredWeights[bin] += weight * weight;
    }
    histogram.edges.push_back(high);
    return histogram;
}

} // namespace corpuscle
