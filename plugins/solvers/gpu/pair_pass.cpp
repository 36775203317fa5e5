#include "plugins/solvers/gpu/pair_pass.h"

#include <cmath>
#include <mutex>

namespace corpuscle::gpu {
namespace {

constexpr const char* kernelSource =
#include "pair_sum.cl.inc"
    ;

/// A desktop's display waits for each launch.
constexpr double launchSeconds = 0.015;
constexpr std::size_t targetsPerGroup = 4 * groupSize, largestBatch = 256 * targetsPerGroup;
/// With so many, the last few to finish leave the device idle only briefly.
constexpr std::size_t groupsPerUnit = 32;

const cl::Functions& call() {
    return *cl::functions();
}

std::size_t wholes(std::size_t count, std::size_t each) {
    return (count + each - 1) / each;
}

// Contexts and programs are slow to make, so all sums share them until the program ends.
std::mutex sharing;

cl::Handle contextOf(const Device& device) {
    static std::map<cl::Handle, cl::Handle> contexts;
    const std::lock_guard lock(sharing);
    cl::Handle& context = contexts[device.handle];
    if (context == nullptr)
        context =
            cl::make("clCreateContext", call().createContext, nullptr, 1U, &device.handle, nullptr, nullptr);
    return context;
}

cl::Handle programOf(cl::Handle context, const Device& device, const std::string& options) {
    static std::map<std::pair<cl::Handle, std::string>, cl::Handle> programs;
    const std::lock_guard lock(sharing);
    cl::Handle& program = programs[{context, options}];
    if (program == nullptr) {
        cl::Handle made = cl::make("clCreateProgramWithSource", call().createProgramWithSource, context, 1U,
                                   &kernelSource, nullptr);
        if (const cl::Status status =
                call().buildProgram(made, 1, &device.handle, options.c_str(), nullptr, nullptr))
            cl::check(status, cl::text(call().getProgramBuildInfo, made, device.handle, cl::BuildLog));
        program = made;
    }
    return program;
}

template <class... Arguments>
void launch(cl::Handle queue, cl::Handle kernel, const std::array<cl::Size, 2>& range,
            const Arguments&... arguments) {
    cl::Uint index = 0;
    (cl::check(call().setKernelArg(kernel, index++, sizeof(Arguments), &arguments), "clSetKernelArg"), ...);
    const std::array<cl::Size, 2> group{groupSize, 1};
    cl::check(call().enqueueNDRangeKernel(queue, kernel, 2, nullptr, range.data(), group.data(), 0, nullptr,
                                          nullptr),
              "clEnqueueNDRangeKernel");
}

/// As the kernel's Law lies in memory.
template <class Real>
std::array<Real, 10> packed(const PairLaw& law, const Scale& scale) {
    const auto period = [&](std::size_t axis) { return law.period[axis] / scale.length; };
    const auto frequency = [&](std::size_t axis) { return period(axis) != 0 ? 1 / period(axis) : 0; };
    const double softening = law.softeningLength / scale.length;
    const std::array exact{period(0),
                           period(1),
                           period(2),
                           frequency(0),
                           frequency(1),
                           frequency(2),
                           scale.coupling[0],
                           scale.coupling[1],
                           softening * softening,
                           law.contactFraction * law.contactFraction};
    std::array<Real, 10> rounded{};
    std::ranges::transform(exact, rounded.begin(), [](double value) { return static_cast<Real>(value); });
    return rounded;
}

std::int32_t small(std::size_t number) {
    return static_cast<std::int32_t>(number);
}

} // namespace

double costOfPair(const PairLaw& law) {
    // By the kernel's instructions, of which the plain law has 14.
    return (14.0 + (law.period[0] != 0 ? 14 : 0) + (law.channels == 2 ? 2 : 0) +
            (law.contactFraction != 0 ? 3 : 0)) /
           14;
}

cl::Handle Buffer::reserve(cl::Handle context, std::size_t bytes) {
    if (bytes > bytes_) {
        *this = {};
        const std::size_t roomy = bytes + bytes / 16;
        memory_ = {cl::make("clCreateBuffer", call().createBuffer, context, cl::readWrite, roomy, nullptr),
                   call().releaseMemObject};
        bytes_ = roomy;
    }
    return memory_.get();
}

template <class Real>
PairPass<Real>::PairPass(const Device& device)
    : device_(device),
      context_(contextOf(device)),
      queue_(
          cl::make("clCreateCommandQueue", call().createCommandQueue, context_, device.handle, cl::Flags{0}),
          call().releaseCommandQueue) {}

template <class Real>
cl::Handle PairPass<Real>::kernel(const Job& job, const char* name) {
    constexpr bool doubles = std::is_same_v<Real, double>;
    std::string options =
        (doubles ? "-w -DGROUP=" : "-w -cl-denorms-are-zero -DGROUP=") + std::to_string(groupSize);
    for (const auto& [macro, on] :
         {std::pair("DOUBLES", doubles), std::pair("POTENTIAL", job.quantity == Quantity::Potential),
          std::pair("TWO_CHANNELS", job.law.channels == 2),
          std::pair("CONTACT", job.law.contactFraction != 0), std::pair("PERIODIC", job.law.period[0] != 0)})
        options.append(" -D").append(macro).append(on ? "=1" : "=0");
    cl::Owned& made = kernels_.try_emplace(name + options, nullptr, call().releaseKernel).first->second;
    if (!made)
        made.reset(
            cl::make("clCreateKernel", call().createKernel, programOf(context_, device_, options), name));
    return made.get();
}

template <class Real>
template <class T>
cl::Handle PairPass<Real>::send(Buffer& buffer, std::span<const T> values) {
    if (values.empty())
        return nullptr;
    cl::Handle memory = buffer.reserve(context_, values.size_bytes());
    cl::check(call().enqueueWriteBuffer(queue_.get(), memory, 1, 0, values.size_bytes(), values.data(), 0,
                                        nullptr, nullptr),
              "clEnqueueWriteBuffer");
    return memory;
}

template <class Real>
auto PairPass<Real>::send(Cloud& cloud, const Sources& from, const PairLaw& law, const Scale& scale,
                          const std::array<double, maxChannels>& unit) -> Handles {
    const std::size_t count = from.size(), filled = wholes(count, groupSize) * groupSize;
    const double perLength = 1 / scale.length, perFirst = 1 / unit[0], perSecond = 1 / unit[1];
    // A float would be infinite further out, and spoil every sum. From there it adds nothing, and is doubted.
    constexpr double farthest = std::is_same_v<Real, float> ? 1e18 : HUGE_VAL;
    const auto along = [&](std::size_t axis, std::size_t i) {
        return static_cast<Real>(
            std::clamp((from.position[axis][i] - scale.centre[axis]) * perLength, -farthest, farthest));
    };
    staged_.resize(filled);
    for (std::size_t i = 0; i < count; ++i)
        staged_[i] = {along(0, i), along(1, i), along(2, i),
                      static_cast<Real>(from.strength[0][i] * perFirst)};
    // The filling has no strength, and lies where no particle is likely to.
    std::ranges::fill(std::span(staged_).subspan(count), Result{Real(0.318), Real(0.577), Real(0.693), 0});
    stagedExtras_.assign(law.channels == 2 || law.contactFraction != 0 ? filled : 0, {});
    for (std::size_t i = 0; i < count && !stagedExtras_.empty(); ++i)
        stagedExtras_[i] = {static_cast<Real>(law.channels == 2 ? from.strength[1][i] * perSecond : 0),
                            static_cast<Real>(law.contactFraction != 0 ? from.radius[i] * perLength : 0)};
    return {send<Result>(cloud.points, staged_), send<std::array<Real, 2>>(cloud.extras, stagedExtras_)};
}

template <class Real>
auto PairPass<Real>::run(const Job& job, const Scale& scale, std::span<const std::int32_t> rows)
    -> std::span<const Result> {
    const Handles sources = send(sources_, job.sources, job.law, scale, scale.source);
    const Handles targets =
        job.targets != nullptr ? send(targets_, *job.targets, job.law, scale, scale.target) : sources;
    cl::Handle chosen = send(rows_, rows), sumTiles = kernel(job, "sumTiles"), gather = kernel(job, "gather");
    const std::size_t count = rows.empty() ? job.actedOn().size() : rows.size();
    const std::size_t tiles = wholes(job.sources.size(), groupSize);
    const auto pairsPerLaunch = static_cast<std::size_t>(
        launchSeconds * device_.pairsPerSecond(std::is_same_v<Real, double>) / costOfPair(job.law));

    staged_.resize(count);
    for (std::size_t first = 0; first < count && !job.stop.stop_requested(); first += largestBatch) {
        const std::size_t batch = std::min(largestBatch, count - first),
                          groups = wholes(batch, targetsPerGroup);
        const std::size_t width = groups * targetsPerGroup;
        const std::size_t stride = std::clamp<std::size_t>(pairsPerLaunch / (width * groupSize), 1, tiles);
        const std::size_t slices = std::clamp<std::size_t>(groupsPerUnit * device_.units / groups, 1, stride);
        cl::Handle partial = partial_.reserve(context_, slices * width * sizeof(Result));
        for (std::size_t tile = 0; tile < tiles && !job.stop.stop_requested(); tile += stride) {
            if (tile > 0)
                cl::check(call().finish(queue_.get()), "clFinish");
            // Only here is the device sure to be done with our memory.
            if (tile > 0 || first > 0)
                job.betweenLaunches();
            launch(queue_.get(), sumTiles, {groups * groupSize, slices}, sources.first, sources.second,
                   small(tile), small(std::min(tiles, tile + stride)), targets.first, targets.second, chosen,
                   small(first), small(first + batch), small(job.targets == nullptr ? 1 : 0),
                   packed<Real>(job.law, scale), partial);
        }
        launch(queue_.get(), gather, {width, 1}, partial, small(slices));
        cl::check(call().enqueueReadBuffer(queue_.get(), partial, 1, 0, batch * sizeof(Result),
                                           &staged_[first], 0, nullptr, nullptr),
                  "clEnqueueReadBuffer");
    }
    return staged_;
}

template class PairPass<float>;
template class PairPass<double>;

} // namespace corpuscle::gpu
