#pragma once

#include "plugins/solvers/gpu/pair_pass.h"

namespace corpuscle::gpu {

/// All pairs on an OpenCL device: in floats, and again in doubles for each target whose result rounding may
/// have spoilt. It remembers nothing that changes a result.
class GpuSum {
public:
    /// Below this, everything is in doubles, and exact to rounding.
    static constexpr double leastFloatTolerance = 1e-5;

    explicit GpuSum(const Device& device) : floats_(device), doubles_(device) {}

    /// A potential energy goes into the first column. Returns how many targets took doubles.
    /// Throws Failure, and has then added nothing.
    std::size_t add(const Job& job, double tolerance, const Vectors& result);

    /// The rms relative error of the job's forces, on a sample.
    double measureError(const Job& job, double tolerance);

    /// A guess at the rate of add(), with the targets that it would work out again.
    static double pairsPerSecond(const Device& device, const PairLaw& law, double tolerance,
                                 std::size_t sources);

    /// A guess at what add() takes, copying included.
    static double secondsFor(double pairsPerSecond, std::size_t sources, std::size_t targets);

private:
    PairPass<float> floats_;
    PairPass<double> doubles_;
};

} // namespace corpuscle::gpu
