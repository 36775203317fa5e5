#include "plugins/solvers/gpu/opencl.h"

#include <dlfcn.h>

#include <optional>

namespace corpuscle::gpu::cl {
namespace {

std::optional<Functions> load() {
    if (dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_GLOBAL) == nullptr)
        return std::nullopt;
    Functions all{};
    bool complete = true;
    const auto find = [&complete]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(dlsym(RTLD_DEFAULT, name));
        complete = complete && function != nullptr;
    };
    find(all.getPlatformIDs, "clGetPlatformIDs");
    find(all.getPlatformInfo, "clGetPlatformInfo");
    find(all.getDeviceIDs, "clGetDeviceIDs");
    find(all.getDeviceInfo, "clGetDeviceInfo");
    find(all.createContext, "clCreateContext");
    find(all.createCommandQueue, "clCreateCommandQueue");
    find(all.createProgramWithSource, "clCreateProgramWithSource");
    find(all.buildProgram, "clBuildProgram");
    find(all.getProgramBuildInfo, "clGetProgramBuildInfo");
    find(all.createKernel, "clCreateKernel");
    find(all.setKernelArg, "clSetKernelArg");
    find(all.createBuffer, "clCreateBuffer");
    find(all.enqueueWriteBuffer, "clEnqueueWriteBuffer");
    find(all.enqueueReadBuffer, "clEnqueueReadBuffer");
    find(all.enqueueNDRangeKernel, "clEnqueueNDRangeKernel");
    find(all.finish, "clFinish");
    find(all.releaseMemObject, "clReleaseMemObject");
    find(all.releaseKernel, "clReleaseKernel");
    find(all.releaseCommandQueue, "clReleaseCommandQueue");
    return complete ? std::optional(all) : std::nullopt;
}

} // namespace

const Functions* functions() {
    static const std::optional<Functions> all = load();
    return all ? &*all : nullptr;
}

void check(Status status, const std::string& what) {
    constexpr Status allocationFailure = -4, outOfResources = -5, outOfHostMemory = -6,
                     invalidBufferSize = -61;
    if (status != 0)
        throw Failure(what + ": OpenCL " + std::to_string(status),
                      status == allocationFailure || status == outOfResources || status == outOfHostMemory ||
                          status == invalidBufferSize);
}

} // namespace corpuscle::gpu::cl
