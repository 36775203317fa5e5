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

// The estimates of errors are for random charges, with lengths in units of their spacing.

/// The greatest α times the mesh's spacing. The law is fitted to measured errors.
double coarseness(double alpha, double tolerance, bool flat) {
    const double allowed = tolerance / std::max(flat ? alpha : std::sqrt(alpha), alpha * alpha);
    return std::min(0.75, std::pow(allowed / 0.025, 1 / 7.0));
}

/// The cutoff leaves an error of 2·exp(−α²r²)/√r (Kolafa and Perram). In a plane, the same integral of the
/// squared force gives √2·exp(−α²r²)/r.
double alphaFor(double cutoff, double tolerance, bool flat) {
    const double factor = flat ? std::numbers::sqrt2 / cutoff : 2 / std::sqrt(cutoff);
    return std::sqrt(std::max(2.0, std::log(factor / tolerance))) / cutoff;
}

/// Beyond the cutoff, each pair's own softening is left out, which changes its force by 3Δε²/2r⁴.
double cutoffForSoftening(double spread, double tolerance, bool flat) {
    return flat ? std::cbrt(1.6 * spread / tolerance) : std::pow(2.4 * spread / tolerance, 0.4);
}

/// A leaf of targets meets every source within the cutoff of any part of it.
double pairsPerTarget(const Problem& problem, double cutoff) {
    const double sources = std::min(32.0, problem.targets) * problem.sources / problem.targets;
    if (problem.dimensions() == 2)
        return sources + 4 * std::sqrt(sources) * cutoff + pi * cutoff * cutoff;
    const double leaf = std::cbrt(sources);
    return leaf * leaf * (leaf + 6 * cutoff) + pi * cutoff * cutoff * (3 * leaf + 4 * cutoff / 3);
}

/// π/k · Σ± exp(±kε) · erfc(k/2α ± αε), as for a point at the height ε above the plane.
double transformInPlane(double k, double alpha, double softening) {
    const auto term = [&](double height) {
        const double tail = std::erfc(k / (2 * alpha) + alpha * height);
        // The exponential overflows only where the tail has vanished.
        return tail > 0 ? std::exp(k * height) * tail : 0;
    };
    return pi / k * (term(softening) + term(-softening));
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
    return dimensions() == 2 ? std::sqrt(box[0]) * std::sqrt(box[1] / sources)
                             : std::cbrt(box[0]) * std::cbrt(box[1]) * std::cbrt(box[2] / sources);
}

Splitting::Splitting(const Problem& problem)
    : box_(problem.box), flat_(problem.dimensions() == 2), softening_(problem.softening) {
    chooseCheapest(problem);
    fitSmoothPart(problem.tolerance);
}

void Splitting::chooseCheapest(const Problem& problem) {
    const double spacing = problem.spacing();
    const auto [thinnest, longest] =
        std::ranges::minmax(std::span(problem.box.begin(), problem.dimensions()));
    // Of the tolerance, for each of the two parts. Across a thin box, the errors of a particle's images add
    // up.
    const double share = problem.tolerance / std::numbers::sqrt2 / std::max(1.0, 4 * spacing / thinnest);
    const double shortest =
        std::clamp(cutoffForSoftening(problem.softeningSpread / (spacing * spacing), share, flat_), 1.0,
                   std::max(1.0, 2 * longest / spacing));
    double cheapest = std::numeric_limits<double>::infinity();
    for (int attempt = 0; attempt < 40; ++attempt) {
        const double reach = shortest * std::pow(1.1, attempt), alpha = alphaFor(reach, share, flat_);
        MeshSize mesh{1, 1, 1};
        double points = 1, images = 1;
        for (std::size_t axis = 0; axis < problem.dimensions(); ++axis) {
            const double least = problem.box[axis] / spacing * alpha / coarseness(alpha, share, flat_);
            mesh[axis] = friendlySize(least);
            points *= std::max(least, static_cast<double>(mesh[axis]));
            images *= 1 + 2 * reach * spacing / problem.box[axis];
        }
        const double pairs = pairsPerTarget(problem, reach) + images;
        // A point of the mesh costs as much as some twenty pairs, and far more once it would be most of the
        // memory.
        const double excess =
            std::max(0.0, points - std::max({6e5, std::min(3e6, 6 * problem.sources), 3 * problem.sources}));
        if (const double cost = problem.targets * pairs + 20 * points + 1000 * excess; cost < cheapest) {
            cheapest = cost;
            cutoff_ = reach * spacing;
            alpha_ = alpha / spacing;
            mesh_ = mesh;
        }
    }
}

void Splitting::fitSmoothPart(double tolerance) {
    const double x = alpha_ * cutoff_, error = std::max(tolerance / 8, 1e-12);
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

/// In space, 4π/k² ∫ exp(−u − k²ε²/4u) du from k²/4α², by the trapezoidal rule in the logarithm of the way
/// from that end.
double Splitting::smoothTransform(double squared) const {
    if (flat_)
        return transformInPlane(std::sqrt(squared), alpha_, softening_);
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

/// Its integral is π/α² · E₂(α²ε²) over space, and 2π ∫ erfc(αs) ds from ε over a plane.
double Splitting::nearMean() const {
    const double x = alpha_ * alpha_ * softening_ * softening_;
    if (flat_)
        return pi * (twoByRootPi * std::exp(-x) / alpha_ - 2 * softening_ * std::erfc(alpha_ * softening_)) /
               box_[0] / box_[1];
    return pi / (alpha_ * alpha_) * (x > 0 ? std::exp(-x) + x * std::expint(-x) : 1) / box_[0] / box_[1] /
           box_[2];
}

} // namespace corpuscle::ewald
