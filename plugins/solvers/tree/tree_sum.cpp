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
Accuracy accuracyFor(double error, bool floats, double softeningSlack) {
    const std::size_t order = error > 6e-5 ? 5 : floats ? 7 : 8;
    const double errorAtPointSix = order == 5 ? 2e-4 : order == 7 ? 3e-5 : 1.2e-5;
    const double widest =
        std::max(0.6 * std::pow(error / errorAtPointSix, 1 / (static_cast<double>(order) + 0.5)), 0.15);
    return {order, widest, 0.55 * widest, softeningSlack};
}

constexpr double hard = 20;

/// A first guess at how many times larger the errors are. Forces mostly cancel in a sheet, on a line and
/// among both signs, and the error from one dominant source is not averaged with others.
double difficultyOf(const SumJob& job, const Cell& root) {
    const auto thinAxes = std::ranges::count_if(
        root.half, [&root](double half) { return half < std::ranges::max(root.half) / 20; });
    if (thinAxes > 0)
        return thinAxes == 1 ? hard : 100 * hard;
    for (std::size_t channel = 0; channel < job.law.channels; ++channel) {
        double net = 0, gross = 0;
        for (const double strength : std::span(job.sources.strength[channel], job.sources.size())) {
            net += strength;
            gross += std::abs(strength);
        }
        if (std::abs(net) < gross / 2 || job.strength[channel] > gross / 10)
            return hard;
    }
    return 1;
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
    double tolerance = request.tolerance, error = 0;
    bool floatsFail = false;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        choosePrecision(job, extent, tolerance);
        const double difficulty = difficultyOf(job, root);
        job.floats = job.floats && !floatsFail && difficulty <= hard;
        tolerance = std::min(tolerance, coarsest * difficulty / aim);
        pass_.run(job, sum_.sources(), sum_.targets(),
                  accuracyFor(aim * tolerance / difficulty, job.floats, tolerance), sum_.spare(),
                  request.stop);
        if (request.stop.stop_requested())
            return 0;
        // Potentials converge faster than forces, and so go unchecked.
        error = job.quantity == Quantity::Force ? spotCheck(job, sum_.sources(), sum_.spare(), request.stop)
                : isFinite(job)                 ? 0
                                                : HUGE_VAL;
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
