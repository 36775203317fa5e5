#pragma once

#include <optional>
#include <span>
#include <vector>

namespace corpuscle {

enum class FitShape { Exponential, Gaussian, BreitWigner };

struct Fit {
    struct Estimate {
        double value = 0;
        double uncertainty = 0;
    };

    /// The decay length; the mean and standard deviation; or the centre and full width at half height.
    std::vector<Estimate> estimates;
    /// The fitted count in each bin.
    std::vector<double> expected;
    /// Distributed as χ², if the shape is right and the counts are not tiny.
    double deviance = 0;
    std::size_t degreesOfFreedom = 0;
};

/// The most likely shape, for counts that follow Poisson's law; empty bins count too. Nothing if the counts
/// do not determine one. Counts that are sums of weights, of either sign, come with each bin's Σw².
std::optional<Fit> fitHistogram(FitShape shape, std::span<const double> edges, std::span<const double> counts,
                                std::span<const double> squaredWeights = {});

} // namespace corpuscle
