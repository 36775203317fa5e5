#pragma once

#include "plugins/solvers/gpu/opencl.h"

#include <vector>

namespace corpuscle::gpu {

/// The work-items of a group, and the sources of a tile.
constexpr std::size_t groupSize = 128;

struct Device {
    enum class Lack { Nothing, Doubles, Compiler, GroupSize };

    std::string name, platform;
    /// Otherwise it is a processor that acts as one, such as PoCL.
    bool isGpu = false;
    Lack lacks = Lack::Nothing;
    std::uint32_t vendor = 0, units = 0, megahertz = 0;
    std::uint64_t memory = 0;
    cl::Handle handle = nullptr;
    /// NVIDIA's compute capability, as in 86 for 8.6; 0 for other makers.
    std::uint32_t capability = 0;

    /// A cautious guess from the figures above. Nothing is timed, so that runs repeat.
    double pairsPerSecond(bool doubles) const;
};

/// All that OpenCL offers. The first call loads the drivers, which takes a moment.
const std::vector<Device>& devices();

/// The value of CORPUSCLE_GPU: a part of the name or platform of the device to use, or "none".
std::string wantedDevice();

/// False if there is surely no graphics card, which is found out without loading any driver.
bool mayHaveCard();

/// The strongest that is wanted and lacks nothing; null if there is none.
const Device* chosenDevice();

} // namespace corpuscle::gpu
