#include "plugins/solvers/tree/tree_sum.h"

#include "plugins/solvers/tree/spot_check.h"

#include <cmath>

namespace corpuscle::tree {
namespace {

constexpr int mostAttempts = 4;

/// Shares of the tolerance: what is aimed at, and what a sample may show, given that it is only a sample.
constexpr double aim = 0.3, passMark = 0.6;

/// Beyond this error, the series converge too slowly to save any work.
constexpr double coarsest = 1.4e-3;

/// What gives about this error in a round cluster of one sign. The figures are measured there.
Accuracy accuracyFor(double error, bool floats, bool line, double softeningSlack) {
    const std::size_t order = error > 6e-5 ? 5 : floats ? 7 : 8;
    const double errorAtPointSix = order == 5 ? 2e-4 : order == 7 ? 3e-5 : 1.2e-5;
    // The work grows as the opening to the power of minus the dimension, so a line can afford a narrow one.
    const double widest = std::max(
        0.6 * std::pow(error / errorAtPointSix, 1 / (static_cast<double>(order) + 0.5)), line ? 0.03 : 0.15);
    return {order, widest, 0.55 * widest, softeningSlack};
}

/// Whether the particles lie along lines, straight or not and in any direction. A cell's radius goes as its
/// count to the power 1/dimension.
bool lieAlongLines(std::span<const Cell> cells) {
    constexpr std::size_t mostSampled = 256;
    double radii = 0, counts = 0;
    for (std::size_t index = 0; index < cells.size(); index += 1 + cells.size() / mostSampled) {
        const Cell& cell = cells[index];
        for (std::size_t child = cell.child; child != 0 && child < cell.child + 2; ++child)
            if (const auto count = static_cast<double>(cells[child].count()); cells[child].radius > 0) {
                const double share = count / static_cast<double>(cell.count());
                // An outlier shrinks its cell by any amount.
                radii += share * std::log(std::min(cell.radius / cells[child].radius, 4.0));
                counts -= share * std::log(share);
            }
    }
    return radii > 0.8 * counts;
}

constexpr double hard = 20;

struct Difficulty {
    /// How many times larger the errors are.
    double factor = 1;
    /// Whether it comes from the signs alone. A crowded cell then pulls no harder than a sparse one.
    bool screened = false;
};

/// A first guess. Forces mostly cancel in a sheet, on a line and among both signs, and the error from one
/// dominant source is not averaged with others.
Difficulty difficultyOf(const SumJob& job, const Cell& root, bool line) {
    const auto thinAxes = std::ranges::count_if(
        root.half, [&root](double half) { return half < std::ranges::max(root.half) / 20; });
    if (line || thinAxes > 1)
        return {100 * hard};
    if (thinAxes == 1)
        return {hard};
    std::size_t mixed = 0;
    for (std::size_t channel = 0; channel < job.law.channels; ++channel) {
        double net = 0, gross = 0;
        for (const double strength : std::span(job.sources.strength[channel], job.sources.size())) {
            net += strength;
            gross += std::abs(strength);
        }
        if (job.strength[channel] > gross / 10)
            return {hard};
        mixed += std::abs(net) < gross / 2 ? 1 : 0;
    }
    return {mixed > 0 ? hard : 1, mixed == job.law.channels};
}

double extentOf(const PairLaw& law, const Cell& sources, const Cell& targets) {
    const Vec3 &a = sources.centre, &b = targets.centre;
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) + sources.radius + targets.radius +
           law.softeningLength + law.contactFraction * (sources.largest + targets.largest);
}

bool isFinite(const SumJob& job) {
    return std::all_of(job.result[0], job.result[0] + job.targets.size(),
                       [](double value) { return std::isfinite(value); });
}

} // namespace

double TreeSum::add(const Request& request) {
    // Longer series pay only for larger leaves.
    if (!sum_.begin(request, request.tolerance > 3e-4 ? 24 : request.tolerance > 3e-6 ? 30 : 44))
        return 0;
    SumJob& job = sum_.job();
    const Cell& root = sum_.sources().cells()[0];
    const double extent = extentOf(job.law, root, sum_.targets().cells()[0]);
    // On a line a force has one component, which often cancels by chance. Only rounding then sets a floor.
    const bool line = lieAlongLines(sum_.sources().cells());
    const double leastShare = line ? std::min(leastForceShare, 1e-15 / request.tolerance) : leastForceShare;
    double tolerance = request.tolerance, error = 0;
    bool floatsFail = false;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        choosePrecision(job, extent, tolerance);
        const auto [difficulty, screened] = difficultyOf(job, root, line);
        job.floats = job.floats && !floatsFail && difficulty <= hard;
        tolerance = std::min(tolerance, coarsest * difficulty / aim);
        Accuracy accuracy = accuracyFor(aim * tolerance / difficulty, job.floats, line, tolerance);
        if (screened && attempt == 0)
            accuracy.narrowest = accuracy.widest;
        pass_.run(job, sum_.sources(), sum_.targets(), accuracy, sum_.spare(), request.stop);
        if (request.stop.stop_requested())
            return 0;
        // Potentials converge faster than forces, and so go unchecked.
        error = job.quantity == Quantity::Force
                    ? spotCheck(job, sum_.sources(), sum_.spare(), leastShare, request.stop)
                : isFinite(job) ? 0
                                : HUGE_VAL;
        // Processors of two makers may round it differently, and all ranks must decide alike.
        request.share.broadcast(error);
        if (std::isfinite(error) ? error <= passMark * request.tolerance : !job.floats)
            break;
        if (std::isfinite(error))
            tolerance *= std::max(1e-3, aim * request.tolerance / error);
        else
            floatsFail = true;
    }
    sum_.deliver(request);
    return error;
}

double TreeSum::costPerParticle(double tolerance) {
    return tolerance < leastTolerance ? HUGE_VAL : 2500 * std::max(1.0, std::pow(1e-3 / tolerance, 0.37));
}

} // namespace corpuscle::tree
