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
    const double* strength = points.strength[channel];
    const double largest = std::transform_reduce(
        strength, strength + points.size(), 0.0, [](double a, double b) { return std::max(a, b); },
        [](double each) { return std::abs(each); });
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
    const auto count = static_cast<double>(results.size());
    // Unlike accumulate, this adds several at once.
    const double all = std::transform_reduce(results.begin(), results.end(), 0.0, std::plus(),
                                             [](const auto& result) -> double { return result[3]; });
    if (all <= allowed * count)
        return {};
    double finite = 0;
    for (const auto& result : results)
        if (std::isfinite(result[3]))
            finite += result[3];
    const double limit = finite <= allowed * count ? finite : allowed;
    std::vector<std::int32_t> rows;
    for (std::size_t row = 0; row < results.size(); ++row)
        if (!(results[row][3] <= limit))
            rows.push_back(static_cast<std::int32_t>(row));
    return rows;
}

/// Completes the results, and adds them to the rows from `first` on.
template <class Result>
void addRows(const Job& job, std::size_t first, std::span<const Result> results, double unit,
             const Vectors& into) {
    const bool forces = job.quantity == Quantity::Force;
    const double coupling = job.law.coupling[0];
    const double* strength = job.law.channels == 1 ? job.actedOn().strength[0] : nullptr;
    for (std::size_t k = 0, row = first; k < results.size(); ++k, ++row) {
        const double factor = strength != nullptr ? coupling * strength[row] : 1;
        // A target without strength feels nothing, even on top of a source.
        if (factor == 0)
            continue;
        into[0][row] += unit * results[k][0] * factor;
        if (forces) {
            into[1][row] += unit * results[k][1] * factor;
            into[2][row] += unit * results[k][2] * factor;
        }
    }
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

    std::size_t row = 0;
    for (std::size_t k = 0; k < again.size(); ++k) {
        const auto redone = static_cast<std::size_t>(again[k]);
        if (redone > row)
            addRows(job, row, rough.subspan(row, redone - row), unit, result);
        addRows(job, redone, exact.subspan(k, 1), 1, result);
        row = redone + 1;
    }
    if (count > row)
        addRows(job, row, rough.subspan(row), unit, result);
    return again.size();
}

double GpuSum::measureError(const Job& job, double tolerance) {
    const std::size_t count = job.actedOn().size();
    if (count == 0)
        return 0;
    std::vector<double> force(3 * padded(count)), exactForce = force;
    const Vectors ours = columnsAt(force.data(), count), sampled = columnsAt(exactForce.data(), count);
    add(job, tolerance, ours);
    const std::vector<std::int32_t> rows = sampleOf(count);
    const auto exact = doubles_.run(job, {.coupling = job.law.coupling}, rows);
    double squares = 0;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const auto row = static_cast<std::size_t>(rows[k]);
        addRows(job, row, exact.subspan(k, 1), 1, sampled);
        const Vec3 right = vectorAt(sampled, row), got = vectorAt(ours, row);
        if (const double size = std::hypot(right[0], right[1], right[2]); size > 0)
            squares +=
                std::pow(std::hypot(got[0] - right[0], got[1] - right[1], got[2] - right[2]) / size, 2);
    }
    return std::sqrt(squares / static_cast<double>(rows.size()));
}

double GpuSum::pairsPerSecond(const Device& device, const PairLaw& law, double tolerance,
                              std::size_t sources) {
    const double inFloats = device.pairsPerSecond(false) / costOfPair(law),
                 inDoubles = device.pairsPerSecond(true) / costOfPair(law);
    if (tolerance < leastFloatTolerance)
        return inDoubles;
    // The kernel doubts a target if any source is within 2⁻²² periods of half a period away, on either side.
    const auto axes = std::ranges::count_if(law.period, [](double period) { return period != 0; });
    const double redone = -std::expm1(-0x1p-21 * static_cast<double>(axes) * static_cast<double>(sources));
    return 1 / (1 / inFloats + redone / inDoubles);
}

double GpuSum::secondsFor(double pairsPerSecond, std::size_t sources, std::size_t targets) {
    constexpr double roundTrip = 2e-4, perParticle = 1e-8;
    return roundTrip + perParticle * static_cast<double>(sources + targets) +
           static_cast<double>(sources) * static_cast<double>(targets) / pairsPerSecond;
}

} // namespace corpuscle::gpu
