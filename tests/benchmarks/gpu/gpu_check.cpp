// Checks the chosen device on every kind of sum, prints a row for each, and fails if any is wrong.
// Usage: corpuscle-gpu-check [N...]
//
// Doubles are compared with long doubles on a sample, and floats with those doubles for every target.

#include "plugins/solvers/gpu/gpu_sum.h"

#include <cmath>
#include <future>
#include <iomanip>
#include <iostream>
#include <random>

using namespace corpuscle;

namespace {

using gpu::Quantity;

constexpr Vec3 box{5, 6, 7};
constexpr double doublesTolerance = 1e-11;

const std::array<std::pair<const char*, PairLaw>, 7> laws{{
    {"plain", {.coupling = {9e9}}},
    {"softened", {.coupling = {-1}, .softeningLength = 0.01}},
    {"contact", {.coupling = {1}, .contactFraction = 0.02}},
    {"two channels", {.channels = 2, .coupling = {2, -3}}},
    {"periodic", {.coupling = {1}, .period = box}},
    {"periodic in x and y", {.coupling = {1}, .period = {box[0], box[1], 0}}},
    {"everything",
     {.channels = 2, .coupling = {2, -3}, .softeningLength = 0.01, .contactFraction = 0.02, .period = box}},
}};

/// Particles that fill the box, with charges of both signs.
class Gas {
public:
    Gas(std::size_t count, unsigned seed)
        : count_(count), position_(3 * padded(count)), radius_(count), charge_(count), mass_(count) {
        std::mt19937 random(seed);
        const auto draw = [&random] { return std::uniform_real_distribution(-0.5, 0.5)(random); };
        for (std::size_t row = 0; row < count; ++row) {
            setVectorAt(columnsAt(position_.data(), count), row,
                        {box[0] * draw(), box[1] * draw(), box[2] * draw()});
            radius_[row] = 1 + draw();
            charge_[row] = draw();
            mass_[row] = 1 + draw();
        }
    }

    Sources sources() {
        return {
            readOnly(columnsAt(position_.data(), count_)), radius_.data(), {charge_.data(), mass_.data()}};
    }

private:
    std::size_t count_;
    std::vector<double> position_, radius_, charge_, mass_;
};

Vec3 exactAt(const gpu::Job& job, std::size_t row) {
    const Sources &from = job.sources, &on = job.actedOn();
    std::array<long double, 3> sum{};
    for (std::size_t j = 0; j < from.size(); ++j) {
        if (job.targets == nullptr && j == row)
            continue;
        const long double contact = job.law.contactFraction * (on.radius[row] + from.radius[j]);
        long double squared = job.law.softeningLength * job.law.softeningLength + contact * contact;
        std::array<long double, 3> apart{};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            apart[axis] = static_cast<long double>(on.position[axis][row]) - from.position[axis][j];
            if (std::abs(apart[axis]) > job.law.period[axis] / 2)
                apart[axis] -= std::copysign(job.law.period[axis], apart[axis]);
            squared += apart[axis] * apart[axis];
        }
        long double energy = 0;
        for (std::size_t c = 0; c < job.law.channels; ++c)
            energy += job.law.coupling[c] * on.strength[c][row] * from.strength[c][j] / std::sqrt(squared);
        if (job.quantity == Quantity::Potential)
            sum[0] += energy;
        else
            for (std::size_t axis = 0; axis < 3; ++axis)
                sum[axis] += energy / squared * apart[axis];
    }
    return {static_cast<double>(sum[0]), static_cast<double>(sum[1]), static_cast<double>(sum[2])};
}

std::vector<Vec3> summed(gpu::GpuSum& sum, const gpu::Job& job, double tolerance) {
    std::vector<Vec3> results(job.actedOn().size());
    std::vector<double> values(3 * padded(results.size()));
    const Vectors columns = columnsAt(values.data(), results.size());
    sum.add(job, tolerance, columns);
    for (std::size_t row = 0; row < results.size(); ++row)
        results[row] = vectorAt(columns, row);
    return results;
}

double rmsError(const std::vector<Vec3>& ours, const std::vector<Vec3>& right) {
    double squares = 0;
    for (std::size_t row = 0; row < ours.size(); ++row)
        if (ours[row] != right[row])
            squares += squaredLength(ours[row] - right[row]) / squaredLength(right[row]);
    return std::sqrt(squares / static_cast<double>(ours.size()));
}

double errorOnSample(const gpu::Job& job, const std::vector<Vec3>& results) {
    constexpr std::size_t sampleSize = 32;
    std::vector<Vec3> ours(sampleSize), right(sampleSize);
    std::vector<std::future<Vec3>> pending(sampleSize);
    for (std::size_t k = 0; k < sampleSize; ++k) {
        const std::size_t row = k * (results.size() - 1) / (sampleSize - 1);
        ours[k] = results[row];
        pending[k] = std::async(std::launch::async, exactAt, job, row);
    }
    std::ranges::transform(pending, right.begin(), [](std::future<Vec3>& each) { return each.get(); });
    return rmsError(ours, right);
}

/// Ends the row with each tolerance's error. The repeats take fresh buffers, where `sum` has used ones.
bool isRight(gpu::GpuSum& sum, const gpu::Job& job) {
    const std::vector<Vec3> exact = summed(sum, job, doublesTolerance);
    gpu::GpuSum fresh(*gpu::chosenDevice());
    bool right = true;
    for (const double tolerance : {doublesTolerance, gpu::GpuSum::leastFloatTolerance, 1e-3}) {
        const bool doubles = tolerance == doublesTolerance;
        const std::vector<Vec3> ours = doubles ? exact : summed(sum, job, tolerance);
        const double error = doubles ? errorOnSample(job, exact) : rmsError(ours, exact);
        const bool met = error <= tolerance, repeats = summed(fresh, job, tolerance) == ours;
        std::cout << '\t' << error << (met ? "" : " WRONG") << (repeats ? "" : " VARIES");
        right = right && met && repeats;
    }
    std::cout << std::endl;
    return right;
}

int wrongSumsOf(gpu::GpuSum& sum, std::size_t count) {
    Gas particles(count, 1), others(count / 3 + 1, 2);
    const Sources sources = particles.sources(), tracers = others.sources();
    const std::stop_token stop;
    int wrong = 0;
    for (const auto& [name, law] : laws)
        for (const Quantity quantity : {Quantity::Force, Quantity::Potential})
            for (const Sources* targets : {static_cast<const Sources*>(nullptr), &tracers}) {
                std::cout << count << '\t' << name
                          << (quantity == Quantity::Force ? "\tforce" : "\tpotential")
                          << (targets != nullptr ? "\ttracers" : "\teach other");
                wrong += isRight(sum, {law, sources, targets, quantity, stop}) ? 0 : 1;
            }
    return wrong;
}

} // namespace

int main(int argc, char* argv[]) {
    try {
        if (gpu::chosenDevice() == nullptr)
            throw std::runtime_error("OpenCL offers no suitable device");
        std::vector<std::string> counts(argv + 1, argv + argc);
        if (counts.empty())
            counts = {"1", "2", "127", "128", "129", "513", "5000", "20000"};
        std::cout << "N\tlaw\tquantity\ton\terror in doubles\tat 1e-5\tat 1e-3\n" << std::setprecision(2);
        gpu::GpuSum sum(*gpu::chosenDevice());
        int wrong = 0;
        for (const std::string& count : counts)
            wrong += wrongSumsOf(sum, std::max(1UL, std::stoul(count)));
        std::cout << wrong << " wrong on " << gpu::chosenDevice()->name << '\n';
        return wrong == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
