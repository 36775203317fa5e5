#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>

// The part of OpenCL 1.2 that we call. It is declared here and looked up at run time, so that neither
// building nor starting needs OpenCL.

namespace corpuscle::gpu {

class Failure : public std::runtime_error {
public:
    Failure(const std::string& message, bool lacksMemory)
        : std::runtime_error(message), outOfMemory(lacksMemory) {}

    bool outOfMemory;
};

namespace cl {

using Status = std::int32_t;
using Uint = std::uint32_t;
using Flags = std::uint64_t;
using Size = std::size_t;
/// A platform, device, context, queue, program, kernel or buffer.
using Handle = void*;

enum Query : Uint {
    PlatformName = 0x0902,
    DeviceType = 0x1000,
    VendorId = 0x1001,
    ComputeUnits = 0x1002,
    LargestGroup = 0x1004,
    Megahertz = 0x100c,
    GlobalMemory = 0x101f,
    CompilerAvailable = 0x1028,
    DeviceName = 0x102b,
    DoubleConfig = 0x1032,
    BuildLog = 0x1183,
    // Of the extension cl_nv_device_attribute_query.
    NvidiaMajor = 0x4000,
    NvidiaMinor = 0x4001
};

constexpr Flags gpuType = 1U << 2U, allTypes = 0xffffffff, readWrite = 1;

/// Each member is the function whose name begins with cl.
struct Functions {
    Status (*getPlatformIDs)(Uint, Handle*, Uint*);
    Status (*getPlatformInfo)(Handle, Uint, Size, void*, Size*);
    Status (*getDeviceIDs)(Handle, Flags, Uint, Handle*, Uint*);
    Status (*getDeviceInfo)(Handle, Uint, Size, void*, Size*);
    Handle (*createContext)(const void*, Uint, const Handle*, void*, void*, Status*);
    Handle (*createCommandQueue)(Handle, Handle, Flags, Status*);
    Handle (*createProgramWithSource)(Handle, Uint, const char* const*, const Size*, Status*);
    Status (*buildProgram)(Handle, Uint, const Handle*, const char*, void*, void*);
    Status (*getProgramBuildInfo)(Handle, Handle, Uint, Size, void*, Size*);
    Handle (*createKernel)(Handle, const char*, Status*);
    Status (*setKernelArg)(Handle, Uint, Size, const void*);
    Handle (*createBuffer)(Handle, Flags, Size, void*, Status*);
    Status (*enqueueWriteBuffer)(Handle, Handle, Uint, Size, Size, const void*, Uint, const void*, void*);
    Status (*enqueueReadBuffer)(Handle, Handle, Uint, Size, Size, void*, Uint, const void*, void*);
    Status (*enqueueNDRangeKernel)(Handle, Handle, Uint, const Size*, const Size*, const Size*, Uint,
                                   const void*, void*);
    Status (*finish)(Handle);
    Status (*releaseMemObject)(Handle);
    Status (*releaseKernel)(Handle);
    Status (*releaseCommandQueue)(Handle);
};

/// Null if OpenCL is not installed.
const Functions* functions();

using Owned = std::unique_ptr<void, Status (*)(Handle)>;

/// Throws Failure.
void check(Status status, const std::string& what);

/// Calls a function that makes something, and checks its last argument.
template <class Function, class... Arguments>
Handle make(const char* what, Function function, Arguments... arguments) {
    Status status = 0;
    Handle made = function(arguments..., &status);
    check(status, what);
    return made;
}

/// Calls a function that describes something in words.
template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
    Size size = 0;
    function(arguments..., 0, nullptr, &size);
    std::string result(size + 1, '\0');
    function(arguments..., size, result.data(), nullptr);
    return result.substr(0, result.find('\0'));
}

} // namespace cl
} // namespace corpuscle::gpu
