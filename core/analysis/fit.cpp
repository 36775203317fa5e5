#include "core/analysis/fit.h"

#include <Eigen/LU>
#include <unsupported/Eigen/NonLinearOptimization>

#include <numbers>

namespace corpuscle {
namespace {

using Eigen::VectorXd;

/// Keeps logarithms finite.
constexpr double leastCount = 1e-300;

/// A sum of weights varies about as s times a Poisson count does, where s = Σw²/Σw (Bohm and Zech, Nucl.
/// Instrum. Meth. A 748 (2014) 1). An s from a few entries would fluctuate with the count and bias the fit,
/// so a sparse bin takes it from its neighbours too. Nothing if the weights have no positive sum.
std::optional<VectorXd> poissonScales(std::span<const double> counts,
                                      std::span<const double> squaredWeights) {
    constexpr double enoughEntries = 100;
    const auto bins = std::ssize(counts);
    VectorXd scales = VectorXd::Ones(bins);
    for (Eigen::Index bin = 0; bin < std::ssize(squaredWeights); ++bin) {
        double sum = 0, squares = 0;
        const auto add = [&](Eigen::Index at) {
            if (at >= 0 && at < bins) {
                sum += counts[static_cast<std::size_t>(at)];
                squares += squaredWeights[static_cast<std::size_t>(at)];
            }
        };
        add(bin);
        for (Eigen::Index reach = 1; reach < bins && sum <= std::sqrt(enoughEntries * squares); ++reach) {
            add(bin - reach);
            add(bin + reach);
        }
        if (sum <= 0 || squares <= 0)
            return std::nullopt;
        scales[bin] = squares / sum;
    }
    return scales;
}

/// For a negative count, this lacks its usual meaning but keeps the slope of −2 ln L, so that negative
/// weights cancel positive ones without bias.
double devianceOf(double mean, double count) {
    return std::max(0.0, 2 * (mean - count + count * std::log(std::max(count, leastCount) / mean)));
}

/// Works on edges scaled to 0 … 1. The parameters are the logarithm of the total, then the rate of decay, or
/// the centre and the logarithm of the width.
struct Model {
    using Scalar = double;
    using InputType = VectorXd;
    using ValueType = VectorXd;
    using JacobianType = Eigen::MatrixXd;
    enum { InputsAtCompileTime = Eigen::Dynamic, ValuesAtCompileTime = Eigen::Dynamic };

    FitShape shape;
    VectorXd edges;
    /// The counts and their Σw² are in units of each bin's scale, and so is all that is expected.
    VectorXd scales, counts, squaredWeights;

    int inputs() const { return shape == FitShape::Exponential ? 2 : 3; }
    int values() const { return static_cast<int>(counts.size()); }

    double shareBetween(double from, double to, const VectorXd& p) const {
        if (shape == FitShape::Exponential)
            return std::exp(-p[1] * from) * (p[1] == 0 ? to - from : -std::expm1(-p[1] * (to - from)) / p[1]);
        const double a = (from - p[1]) / std::exp(p[2]), b = (to - p[1]) / std::exp(p[2]);
        if (shape == FitShape::BreitWigner)
            return (std::atan(2 * b) - std::atan(2 * a)) / std::numbers::pi;
        // The nearer tail keeps its digits.
        const double side = (a + b > 0 ? 1 : -1) / std::numbers::sqrt2;
        return std::abs(std::erfc(side * a) - std::erfc(side * b)) / 2;
    }

    VectorXd expected(const VectorXd& p) const {
        return VectorXd::NullaryExpr(counts.size(), [&](Eigen::Index i) {
            return std::max(leastCount, std::exp(p[0]) * shareBetween(edges[i], edges[i + 1], p) / scales[i]);
        });
    }

    /// The squares of these sum to the deviance, which is −2 ln L but for a constant.
    int operator()(const VectorXd& p, VectorXd& residuals) const {
        residuals = expected(p).binaryExpr(counts, [](double mean, double count) {
            return std::copysign(std::sqrt(devianceOf(mean, count)), mean - count);
        });
        return 0;
    }

    VectorXd firstGuess() const {
        const VectorXd middles = (edges.head(values()) + edges.tail(values())) / 2;
        const VectorXd heights = counts.cwiseMax(0).cwiseProduct(scales);
        const double total = heights.sum(), mean = heights.dot(middles) / total;
        const double spread = std::sqrt(heights.dot((middles.array() - mean).square().matrix()) / total);
        if (shape == FitShape::Exponential)
            return Eigen::Vector2d(std::log(total / mean), 1 / mean);
        return Eigen::Vector3d(std::log(total), mean, std::log(spread));
    }

    /// F⁻¹ V F⁻¹, of Fisher's information F and the variance V of the slope of ln L. Σw² − Σw is what a bin
    /// varies by beyond Poisson's law, so without weights V is F.
    Eigen::MatrixXd covariance(const VectorXd& p) const {
        constexpr double nudge = 1e-6;
        const VectorXd means = expected(p);
        Eigen::MatrixXd slopes(values(), inputs());
        for (int k = 0; k < inputs(); ++k) {
            const VectorXd step = VectorXd::Unit(inputs(), k) * nudge;
            slopes.col(k) = (expected(p + step) - expected(p - step)).cwiseQuotient(means) / (2 * nudge);
        }
        const auto summed = [&](const VectorXd& variances) -> Eigen::MatrixXd {
            const Eigen::MatrixXd weighted = variances.asDiagonal() * slopes;
            return slopes.transpose().lazyProduct(weighted);
        };
        const Eigen::MatrixXd inverse = summed(means).inverse();
        return inverse.lazyProduct(summed(means + (squaredWeights - counts))).eval().lazyProduct(inverse);
    }

    /// The deviance, to be read as χ². A bin that has some entries of its own is judged by its own Σw², and a
    /// negative one, which has no deviance, by its χ².
    double goodness(const VectorXd& p) const {
        constexpr double someEntries = 5;
        const VectorXd means = expected(p);
        double sum = 0;
        for (Eigen::Index i = 0; i < counts.size(); ++i) {
            if (counts[i] < 0)
                sum += std::pow(means[i] - counts[i], 2) / std::max(means[i], squaredWeights[i]);
            else if (counts[i] * counts[i] > someEntries * squaredWeights[i])
                sum += devianceOf(means[i], counts[i]) * (counts[i] / squaredWeights[i]);
            else
                sum += devianceOf(means[i], counts[i]);
        }
        return sum;
    }
};

} // namespace

std::optional<Fit> fitHistogram(FitShape shape, std::span<const double> edges, std::span<const double> counts,
                                std::span<const double> squaredWeights) {
    const auto bins = static_cast<Eigen::Index>(counts.size());
    const std::optional<VectorXd> scales = poissonScales(counts, squaredWeights);
    if (bins == 0 || !scales)
        return std::nullopt;
    const double span = edges.back() - edges.front();
    const double* squares = squaredWeights.empty() ? counts.data() : squaredWeights.data();
    Eigen::NumericalDiff<Model> model(
        Model{shape, (VectorXd::Map(edges.data(), bins + 1).array() - edges.front()) / span, *scales,
              VectorXd::Map(counts.data(), bins).cwiseQuotient(*scales),
              VectorXd::Map(squares, bins).cwiseQuotient(scales->cwiseAbs2())});
    if ((model.counts.array() > 0).count() < model.inputs() || bins <= model.inputs())
        return std::nullopt;
    VectorXd p = model.firstGuess();
    Eigen::LevenbergMarquardt<Eigen::NumericalDiff<Model>> solver(model);
    const bool exhausted = solver.minimize(p) == Eigen::LevenbergMarquardtSpace::TooManyFunctionEvaluation;
    const VectorXd sigma = model.covariance(p).diagonal().cwiseSqrt();
    if (exhausted || !p.allFinite() || !sigma.allFinite())
        return std::nullopt;

    const VectorXd expected = model.expected(p).cwiseProduct(*scales);
    Fit fit{{},
            {expected.begin(), expected.end()},
            model.goodness(p),
            static_cast<std::size_t>(bins - model.inputs())};
    if (shape == FitShape::Exponential)
        fit.estimates = {{span / p[1], span * sigma[1] / (p[1] * p[1])}};
    else
        fit.estimates = {{edges.front() + span * p[1], span * sigma[1]},
                         {span * std::exp(p[2]), span * std::exp(p[2]) * sigma[2]}};
    return fit;
}

} // namespace corpuscle
