#pragma once

#include "plugins/solvers/gpu/devices.h"
#include "plugins/solvers/tree/sum_job.h"

#include <map>
#include <stop_token>

namespace corpuscle::gpu {

using tree::Quantity;

struct Job {
    const PairLaw& law;
    const Sources& sources;
    /// Null if the sources act on each other.
    const Sources* targets = nullptr;
    Quantity quantity = Quantity::Force;
    const std::stop_token& stop;
    /// It may throw, to call the sum off.
    void (*betweenLaunches)() = [] {};

    const Sources& actedOn() const { return targets != nullptr ? *targets : sources; }
};

/// What the numbers on the device are measured from and in.
struct Scale {
    Vec3 centre{};
    double length = 1;
    std::array<double, maxChannels> source{1, 1}, target{1, 1}, coupling{};
};

/// How many times as long a pair takes as under one channel in open space.
double costOfPair(const PairLaw& law);

/// Memory on the device, which only ever grows.
class Buffer {
public:
    cl::Handle reserve(cl::Handle context, std::size_t bytes);

private:
    cl::Owned memory_{nullptr, nullptr};
    std::size_t bytes_ = 0;
};

/// Runs pair_sum.cl in floats or in doubles. Everything throws Failure.
template <class Real>
class PairPass {
public:
    /// Three components, and the square of their likely relative error.
    using Result = std::array<Real, 4>;

    explicit PairPass(const Device& device);

    /// For the targets at `rows`, or all if there are none. With one channel, the results still lack the
    /// coupling and the target's strength. They are valid until the next run.
    std::span<const Result> run(const Job& job, const Scale& scale, std::span<const std::int32_t> rows = {});

private:
    struct Cloud {
        Buffer points, extras;
    };
    using Handles = std::pair<cl::Handle, cl::Handle>;

    cl::Handle kernel(const Job& job, const char* name);
    template <class T>
    cl::Handle send(Buffer& buffer, std::span<const T> values);
    Handles send(Cloud& cloud, const Sources& from, const PairLaw& law, const Scale& scale,
                 const std::array<double, maxChannels>& unit);

    const Device& device_;
    cl::Handle context_;
    cl::Owned queue_;
    std::map<std::string, cl::Owned> kernels_;
    Cloud sources_, targets_;
    Buffer rows_, partial_;
    /// First what is sent, and then the results.
    std::vector<Result> staged_;
    std::vector<std::array<Real, 2>> stagedExtras_;
};

} // namespace corpuscle::gpu
