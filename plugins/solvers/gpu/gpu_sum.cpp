#include "plugins/solvers/gpu/gpu_sum.h"

#include <cmath>
#include <numeric>

namespace corpuscle::gpu {
namespace {

constexpr std::size_t sampleSize = 128;

std::vector<std::int32_t> sampleOf(std::size_t count) {
    std::vector<std::int32_t> rows(std::min(count, sampleSize));
    for (std::size_t k = 0; k < rows.size(); ++k)
        rows[k] = static_cast<std::int32_t>(k * count / rows.size());
    return rows;
}

template <class Measure>
double medianOf(const Sources& points, const Measure& measure) {
    std::vector<double> values;
    for (const std::int32_t row : sampleOf(points.size()))
        values.push_back(measure(vectorAt(points.position, static_cast<std::size_t>(row))));
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double largestOf(const Sources& points, std::size_t channel) {
    double largest = 0;
    for (const double strength : std::span(points.strength[channel], points.size()))
        largest = std::max(largest, std::abs(strength));
    return largest > 0 ? largest : 1;
}

/// Centres the bulk of the particles and makes its size 1, whatever outliers there are. Returns what a result
/// is to be multiplied by.
double fitToFloats(const Job& job, Scale& scale) {
    for (std::size_t axis = 0; axis < 3 && job.law.period[0] == 0; ++axis)
        scale.centre[axis] = medianOf(job.sources, [axis](const Vec3& at) { return at[axis]; });
    const auto distance = [&scale](const Vec3& at) {
        return std::hypot(at[0] - scale.centre[0], at[1] - scale.centre[1], at[2] - scale.centre[2]);
    };
    const double size = std::max(
        {medianOf(job.sources, distance), medianOf(job.actedOn(), distance), job.law.softeningLength});
    scale.length = size > 0 ? size : 1;
    double strongest = 0;
    for (std::size_t c = 0; c < job.law.channels; ++c) {
        scale.source[c] = largestOf(job.sources, c);
        scale.target[c] = job.targets != nullptr ? largestOf(*job.targets, c) : scale.source[c];
        scale.coupling[c] = job.law.coupling[c] * scale.source[c] * scale.target[c];
        strongest = std::max(strongest, std::abs(scale.coupling[c]));
    }
    for (double& coupling : scale.coupling)
        coupling /= strongest;
    return (job.law.channels == 2 ? strongest : scale.source[0]) /
           (job.quantity == Quantity::Force ? scale.length * scale.length : scale.length);
}

/// The rows to work out again. The tolerance is an rms, so a few may pass it if the others leave room.
std::vector<std::int32_t> doubtful(std::span<const PairPass<float>::Result> results, double tolerance) {
    const double allowed = tolerance * tolerance / 4;
    const auto squaredError = [](const PairPass<float>::Result& result) {
        const double x = result[0], y = result[1], z = result[2];
        return result[3] / (x * x + y * y + z * z);
    };
    double sum = 0;
    for (const auto& result : results)
        if (const double error = squaredError(result); std::isfinite(error))
            sum += error;
    const double limit = sum <= allowed * static_cast<double>(results.size()) ? sum : allowed;
    std::vector<std::int32_t> rows;
    for (std::size_t row = 0; row < results.size(); ++row)
        if (!(squaredError(results[row]) <= limit))
            rows.push_back(static_cast<std::int32_t>(row));
    return rows;
}

template <class Result>
Vec3 completed(const Job& job, std::size_t row, const Result& result, double unit) {
    const double factor = job.law.channels == 1 ? job.law.coupling[0] * job.actedOn().strength[0][row] : 1;
    // A target without strength feels nothing, even on top of a source.
    return factor == 0
               ? Vec3{}
               : Vec3{unit * result[0] * factor, unit * result[1] * factor, unit * result[2] * factor};
}

} // namespace

std::size_t GpuSum::add(const Job& job, double tolerance, const Vectors& result) {
    const std::size_t count = job.actedOn().size();
    if (count == 0 || job.sources.size() == 0)
        return 0;
    std::span<const PairPass<float>::Result> rough;
    std::vector<std::int32_t> again;
    double unit = 1;
    if (tolerance >= leastFloatTolerance) {
        Scale scale;
        unit = fitToFloats(job, scale);
        rough = floats_.run(job, scale);
        again = doubtful(rough, tolerance);
    } else {
        again.resize(count);
        std::iota(again.begin(), again.end(), 0);
    }
    std::span<const PairPass<double>::Result> exact;
    if (!again.empty())
        exact = doubles_.run(job, {.coupling = job.law.coupling}, again);

    for (std::size_t row = 0, next = 0; row < count; ++row) {
        const bool redone = next < again.size() && static_cast<std::size_t>(again[next]) == row;
        const Vec3 value =
            redone ? completed(job, row, exact[next++], 1) : completed(job, row, rough[row], unit);
        for (std::size_t axis = 0; axis < (job.quantity == Quantity::Force ? 3 : 1); ++axis)
            result[axis][row] += value[axis];
    }
    return again.size();
}

double GpuSum::measureError(const Job& job, double tolerance) {
    const std::size_t count = job.actedOn().size();
    if (count == 0)
        return 0;
    std::vector<double> force(3 * padded(count));
    const Vectors ours = columnsAt(force.data(), count);
    add(job, tolerance, ours);
    const std::vector<std::int32_t> rows = sampleOf(count);
    const auto exact = doubles_.run(job, {.coupling = job.law.coupling}, rows);
    double squares = 0;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const auto row = static_cast<std::size_t>(rows[k]);
        const Vec3 right = completed(job, row, exact[k], 1), got = vectorAt(ours, row);
        if (const double size = std::hypot(right[0], right[1], right[2]); size > 0)
            squares +=
                std::pow(std::hypot(got[0] - right[0], got[1] - right[1], got[2] - right[2]) / size, 2);
    }
    return std::sqrt(squares / static_cast<double>(rows.size()));
}

double GpuSum::secondsFor(double pairsPerSecond, std::size_t sources, std::size_t targets) {
    constexpr double roundTrip = 2e-4, perParticle = 1e-8;
    return roundTrip + perParticle * static_cast<double>(sources + targets) +
           static_cast<double>(sources) * static_cast<double>(targets) / pairsPerSecond;
}

} // namespace corpuscle::gpu
