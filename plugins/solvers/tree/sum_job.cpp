#include "plugins/solvers/tree/sum_job.h"

#include <cmath>
#include <limits>

namespace corpuscle::tree {

void choosePrecision(SumJob& job, double length, double tolerance) {
    constexpr double leastTolerance = 4e-6, leastStrength = 1e-24;
    job.length = length > 0 ? length : 1;
    job.floats = tolerance >= leastTolerance;
    job.resolution = std::numeric_limits<float>::epsilon() / (4 * tolerance);
    for (std::size_t channel = 0; channel < job.law.channels; ++channel) {
        double most = 0, least = std::numeric_limits<double>::infinity();
        for (const double strength : std::span(job.sources.strength[channel], job.sources.size()))
            if (const double size = std::abs(strength); size != 0 && (size > most || size < least)) {
                most = std::max(most, size);
                least = std::min(least, size);
            }
        job.strength[channel] = most > 0 ? most : 1;
        job.floats = job.floats && least > leastStrength * most;
    }
}

} // namespace corpuscle::tree
