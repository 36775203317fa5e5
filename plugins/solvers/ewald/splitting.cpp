#include "plugins/solvers/ewald/splitting.h"

#include <cmath>
#include <functional>
#include <limits>
#include <numbers>

namespace corpuscle::ewald {
namespace {

using std::numbers::pi;
constexpr double twoByRootPi = 2 * std::numbers::inv_sqrtpi;

/// The least even product of 2, 3 and 5 that is large enough, since those transform fastest.
std::size_t friendlySize(double least) {
    constexpr double largest = 1 << 22;
    for (auto size =
             static_cast<std::size_t>(std::clamp<double>(2 * std::ceil(least / 2), splineOrder, largest));
         ; size += 2) {
        std::size_t rest = size;
        for (const std::size_t factor : {2, 3, 5})
            while (rest % factor == 0)
                rest /= factor;
        if (rest == 1)
            return size;
    }
}

/// The greatest α times the mesh's spacing. The law is fitted to the errors of random charges, in units of
/// their spacing.
double coarseness(double alpha, double tolerance) {
    const double allowed = tolerance / std::max(std::sqrt(alpha), alpha * alpha);
    return std::min(0.75, std::pow(allowed / 0.025, 1 / 7.0));
}

/// The polynomial in t that is within `error` of a function on −1 … 1, from its Chebyshev series. Highest
/// power first.
std::vector<double> polynomialFor(const std::function<double(double)>& function, double error) {
    constexpr std::size_t nodes = 48;
    std::vector<double> series(nodes);
    for (std::size_t node = 0; node < nodes; ++node) {
        const double angle = pi * (static_cast<double>(node) + 0.5) / nodes,
                     value = function(std::cos(angle));
        for (std::size_t n = 0; n < nodes; ++n)
            series[n] += (n == 0 ? 1.0 : 2.0) / nodes * value * std::cos(static_cast<double>(n) * angle);
    }
    while (series.size() > 1 && std::abs(series.back()) < error)
        series.pop_back();

    std::vector<double> powers(series.size()), current(nodes + 1), previous(nodes + 1);
    current[0] = previous[1] = 1;
    for (const double coefficient : series) {
        for (std::size_t power = 0; power < powers.size(); ++power)
            powers[powers.size() - 1 - power] += coefficient * current[power];
        for (std::size_t power = 0; power <= nodes; ++power)
            previous[power] = (power > 0 ? 2 * current[power - 1] : 0) - previous[power];
        std::swap(previous, current);
    }
    return powers;
}

} // namespace

double Problem::spacing() const {
    return std::cbrt(box[0]) * std::cbrt(box[1]) * std::cbrt(box[2] / sources);
}

Splitting::Splitting(const Problem& problem) : softening_(problem.softening) {
    const double spacing = problem.spacing();
    // Of the tolerance, for each of the two parts. Across a thin box, the errors of a particle's images add
    // up.
    const double share =
        problem.tolerance / std::numbers::sqrt2 / std::max(1.0, 4 * spacing / std::ranges::min(problem.box));
    // Beyond the cutoff, each pair's own softening is left out.
    const double forSoftening = std::pow(2.4 * problem.softeningSpread / (spacing * spacing) / share, 0.4);
    const double shortest =
        std::clamp(forSoftening, 1.0, std::max(1.0, 2 * std::ranges::max(problem.box) / spacing));
    // A leaf of targets is about so wide, and meets every source within the cutoff of any part of it.
    const double leaf = std::cbrt(std::min(32.0, problem.targets) * problem.sources / problem.targets);
    double cheapest = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < 40; ++attempt) {
        const double reach = shortest * std::pow(1.1, attempt);
        // Kolafa and Perram's estimate of the error from the cutoff.
        const double alpha = std::sqrt(std::max(2.0, std::log(2 / (share * std::sqrt(reach))))) / reach;
        MeshSize mesh{};
        double points = 1, images = 1;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double least = problem.box[axis] / spacing * alpha / coarseness(alpha, share);
            mesh[axis] = friendlySize(least);
            points *= std::max(least, static_cast<double>(mesh[axis]));
            images *= 1 + 2 * reach * spacing / problem.box[axis];
        }
        const double pairs =
            leaf * leaf * (leaf + 6 * reach) + pi * reach * reach * (3 * leaf + 4 * reach / 3) + images;
        // A point of the mesh costs as much as some twenty pairs, and far more once it would be most of the
        // memory.
        const double excess = std::max(0.0, points - std::max(6e5, 6 * problem.sources));
        if (const double cost = problem.targets * pairs + 20 * points + 1000 * excess; cost < cheapest) {
            cheapest = cost;
            cutoff_ = reach * spacing;
            alpha_ = alpha / spacing;
            mesh_ = mesh;
        }
    }

    const double x = alpha_ * cutoff_, error = std::max(problem.tolerance / 8, 1e-12);
    const auto distanceAt = [this](double t) {
        return std::hypot(std::sqrt((t + 1) / 2), softening_ / cutoff_);
    };
    smoothPotential_ =
        polynomialFor([&](double t) { return std::erf(x * distanceAt(t)) / distanceAt(t); }, error / 16);
    smoothForce_ = polynomialFor(
        [&](double t) {
            const double s = distanceAt(t);
            return (std::erf(x * s) / s - twoByRootPi * x * std::exp(-x * x * s * s)) / (s * s);
        },
        error);
}

/// 4π/k² ∫ exp(−u − k²ε²/4u) du from k²/4α², by the trapezoidal rule in the logarithm of the way from that
/// end.
double Splitting::smoothTransform(double squared) const {
    const double start = squared / (4 * alpha_ * alpha_), damping = squared * softening_ * softening_ / 4;
    constexpr double step = 0.3, negligible = 40;
    double integral = softening_ == 0 ? std::exp(-start) : 0;
    for (int node = -90; node <= 13 && softening_ != 0 && start < negligible; ++node) {
        const double u = start + std::exp(node * step);
        integral += step * std::exp(node * step - u - damping / u);
    }
    return 4 * pi / squared * integral;
}

double Splitting::ownPotential() const {
    return softening_ > 0 ? std::erf(alpha_ * softening_) / softening_ : twoByRootPi * alpha_;
}

/// π/α² · E₂(α²ε²)
double Splitting::nearIntegral() const {
    const double x = alpha_ * alpha_ * softening_ * softening_;
    return pi / (alpha_ * alpha_) * (x > 0 ? std::exp(-x) + x * std::expint(-x) : 1);
}

} // namespace corpuscle::ewald
