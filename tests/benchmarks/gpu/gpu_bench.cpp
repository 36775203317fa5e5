// Times the forces of a Plummer sphere on the chosen device, copying included, and prints JSON.
// Usage: corpuscle-gpu-bench [N [TOLERANCE [PERIOD]]]
// With a period, the particles fill a periodic cube of that side instead.

#include "plugins/solvers/gpu/gpu_sum.h"

#include <chrono>
#include <cmath>
#include <iostream>
#include <random>

using namespace corpuscle;

namespace {

void fillPlummer(const Vectors& position) {
    std::mt19937 random(1);
    std::normal_distribution<double> normal;
    std::uniform_real_distribution<double> enclosed(0, 0.99985);
    for (std::size_t row = 0; row < position[0].size(); ++row) {
        const Vec3 way{normal(random), normal(random), normal(random)};
        const double stretch =
            1 / std::sqrt(std::pow(enclosed(random), -2.0 / 3) - 1) / std::hypot(way[0], way[1], way[2]);
        setVectorAt(position, row, {stretch * way[0], stretch * way[1], stretch * way[2]});
    }
}

void fillCube(const Vectors& position, double side) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> along(-side / 2, side / 2);
    for (const std::span<double> column : position)
        std::ranges::generate(column, [&] { return along(random); });
}

void report(const gpu::Device& device, std::size_t count, double tolerance, double period) {
    std::vector<double> position(3 * padded(count)), force = position, mass(count, 1);
    if (period != 0)
        fillCube(columnsAt(position.data(), count), period);
    else
        fillPlummer(columnsAt(position.data(), count));
    const PairLaw law{.coupling = {-1}, .period = {period, period, period}};
    const Sources sources{readOnly(columnsAt(position.data(), count)), nullptr, {mass.data()}};
    const std::stop_token stop;
    const gpu::Job job{law, sources, nullptr, gpu::Quantity::Force, stop};
    gpu::GpuSum sum(device);
    const double error = sum.measureError(job, tolerance);
    double best = HUGE_VAL;
    std::size_t inDoubles = 0;
    for (int repeat = 0; repeat < 5; ++repeat) {
        const auto start = std::chrono::steady_clock::now();
        inDoubles = sum.add(job, tolerance, columnsAt(force.data(), count));
        best =
            std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    constexpr double operationsPerPair = 20;
    std::cout << R"({"device": ")" << device.name << R"(", "is_gpu": )" << device.isGpu
              << R"(, "particles": )" << count << R"(, "seconds": )" << best << R"(, "gflops": )"
              << operationsPerPair * std::pow(count, 2) / best * 1e-9 << R"(, "error": )" << error
              << R"(, "in_doubles": )" << inDoubles << "}\n";
}

} // namespace

int main(int argc, char* argv[]) {
    try {
        if (gpu::chosenDevice() == nullptr)
            throw std::runtime_error("OpenCL offers no suitable device");
        report(*gpu::chosenDevice(), argc > 1 ? std::stoul(argv[1]) : 100'000,
               argc > 2 ? std::stod(argv[2]) : 1e-4, argc > 3 ? std::stod(argv[3]) : 0);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
