#include "plugins/integrators/wisdom_holman/corrector.h"

#include <Eigen/LU>

namespace corpuscle {
namespace {

constexpr int pairs = 6;
/// Of the kicks, in steps.
constexpr double spacing = 0.5;
/// Out and back on each side, so that no drift is longer than a step.
constexpr std::array<int, 2 * pairs + 2> route{0, 1, 3, 5, 6, 4, 2, -1, -3, -5, -6, -4, -2, 0};

/// To first order, the map sums the perturbation B along the conics at whole steps, where the true motion
/// integrates it. By the formula of Euler and Maclaurin, the sum up to the kick that is due lacks
///     h [½ − Σ B₂ₘ (hD)^(2m−1)/(2m)!] B,
/// with Bernoulli's numbers B₂ₘ and the time derivative D. Kicks of ±bₖh at ±k·spacing steps supply the
/// derivatives as central differences.
Eigen::Matrix<double, pairs, 1> findWeights() {
    using Real = long double;
    constexpr std::array<Real, pairs> bernoulli{1.0L / 6,   -1.0L / 30, 1.0L / 42,
                                                -1.0L / 30, 5.0L / 66,  -691.0L / 2730};
    Eigen::Matrix<Real, pairs, pairs> moments;
    Eigen::Matrix<Real, pairs, 1> wanted;
    for (int m = 0; m < pairs; ++m) {
        wanted[m] = -bernoulli[static_cast<std::size_t>(m)] / (2 * m + 2);
        for (int k = 0; k < pairs; ++k)
            moments(m, k) = 2 * std::pow(Real(k + 1) * spacing, 2 * m + 1);
    }
    return moments.partialPivLu().solve(wanted).cast<double>();
}

} // namespace

std::vector<Leap> corrector(double step) {
    static const Eigen::Matrix<double, pairs, 1> weights = findWeights();
    std::vector<Leap> leaps(route.size() - 1);
    for (std::size_t stop = 0; stop < leaps.size(); ++stop) {
        const int k = route[stop];
        const double weight = k == 0 ? 0.5 : k > 0 ? weights[k - 1] : -weights[-k - 1];
        leaps[stop] = {weight * step, (route[stop + 1] - k) * spacing * step};
    }
    return leaps;
}

std::vector<Leap> inverseCorrector(double step) {
    const std::vector<Leap> forward = corrector(step);
    std::vector<Leap> leaps(forward.size() + 1);
    for (std::size_t k = 0; k < forward.size(); ++k) {
        leaps[k].drift = -forward[forward.size() - 1 - k].drift;
        leaps[k + 1].kick = -forward[forward.size() - 1 - k].kick;
    }
    return leaps;
}

} // namespace corpuscle
