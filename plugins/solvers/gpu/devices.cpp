#include "plugins/solvers/gpu/devices.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

namespace corpuscle::gpu {
namespace {

template <class Function, class... Arguments>
std::vector<cl::Handle> handles(Function function, Arguments... arguments) {
    cl::Uint count = 0;
    // Finding none is reported as an error.
    if (function(arguments..., 0, nullptr, &count) != 0)
        return {};
    std::vector<cl::Handle> found(count);
    return function(arguments..., count, found.data(), nullptr) == 0 ? found : std::vector<cl::Handle>();
}

template <class T>
T figure(cl::Handle device, cl::Query query) {
    T value{};
    cl::functions()->getDeviceInfo(device, query, sizeof value, &value, nullptr);
    return value;
}

Device describe(cl::Handle platform, cl::Handle device) {
    using enum Device::Lack;
    return {.name = cl::text(cl::functions()->getDeviceInfo, device, cl::DeviceName),
            .platform = cl::text(cl::functions()->getPlatformInfo, platform, cl::PlatformName),
            .isGpu = (figure<cl::Flags>(device, cl::DeviceType) & cl::gpuType) != 0,
            .lacks = figure<cl::Flags>(device, cl::DoubleConfig) == 0         ? Doubles
                     : figure<cl::Uint>(device, cl::CompilerAvailable) == 0   ? Compiler
                     : figure<cl::Size>(device, cl::LargestGroup) < groupSize ? GroupSize
                                                                              : Nothing,
            .vendor = figure<cl::Uint>(device, cl::VendorId),
            .units = figure<cl::Uint>(device, cl::ComputeUnits),
            .megahertz = figure<cl::Uint>(device, cl::Megahertz),
            .memory = figure<std::uint64_t>(device, cl::GlobalMemory),
            .handle = device,
            .capability =
                10 * figure<cl::Uint>(device, cl::NvidiaMajor) + figure<cl::Uint>(device, cl::NvidiaMinor)};
}

} // namespace

double Device::pairsPerSecond(bool doubles) const {
    constexpr std::uint32_t nvidia = 0x10de, amd = 0x1002;
    constexpr double instructionsPerPair = 16;
    // OpenCL tells neither the lanes of a unit nor the rate of doubles. NVIDIA's follow from the capability,
    // and the others suit the weaker desktop cards.
    const bool forDataCentres = capability >= 60 && capability <= 100 && capability % 10 == 0;
    const double lanes = !isGpu ? 4 : capability >= 86 ? 100 : vendor == nvidia || vendor == amd ? 64 : 8;
    const double slowdown = !doubles ? 1 : !isGpu ? 2 : forDataCentres ? 4 : capability >= 86 ? 96 : 48;
    return std::max(1.0, 1e6 * megahertz * units * lanes / instructionsPerPair / slowdown);
}

const std::vector<Device>& devices() {
    static const std::vector<Device> all = [] {
        std::vector<Device> found;
        if (const cl::Functions* call = cl::functions())
            for (cl::Handle platform : handles(call->getPlatformIDs))
                for (cl::Handle device : handles(call->getDeviceIDs, platform, cl::allTypes))
                    found.push_back(describe(platform, device));
        return found;
    }();
    return all;
}

std::string wantedDevice() {
    const char* wanted = std::getenv("CORPUSCLE_GPU");
    return wanted != nullptr ? wanted : "";
}

bool mayHaveCard() {
    // Of Linux's own drivers, of NVIDIA's, and of Windows beneath Linux.
    static const bool found =
        std::ranges::any_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}, [](const char* node) {
            std::error_code ignored;
            return std::filesystem::exists(node, ignored);
        });
    return found || !wantedDevice().empty();
}

const Device* chosenDevice() {
    const std::string wanted = wantedDevice();
    if (wanted == "none")
        return nullptr;
    const auto strength = [](const Device& device) {
        return std::pair(device.isGpu, device.pairsPerSecond(false));
    };
    const Device* best = nullptr;
    for (const Device& device : devices())
        if (device.lacks == Device::Lack::Nothing &&
            (device.name + ' ' + device.platform).find(wanted) != std::string::npos &&
            (best == nullptr || strength(device) > strength(*best)))
            best = &device;
    return best;
}

} // namespace corpuscle::gpu
