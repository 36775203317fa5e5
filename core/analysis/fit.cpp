#include "core/analysis/fit.h"

#include <Eigen/LU>
#include <unsupported/Eigen/NonLinearOptimization>

#include <numbers>

namespace corpuscle {
namespace {

using Eigen::VectorXd;

/// Works on edges scaled to 0 … 1. The parameters are the logarithm of the total, then the rate of decay, or
/// the centre and the logarithm of the width.
struct Model {
    using Scalar = double;
    using InputType = VectorXd;
    using ValueType = VectorXd;
    using JacobianType = Eigen::MatrixXd;
    enum { InputsAtCompileTime = Eigen::Dynamic, ValuesAtCompileTime = Eigen::Dynamic };

    FitShape shape;
    VectorXd edges, counts;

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
            return std::max(1e-300, std::exp(p[0]) * shareBetween(edges[i], edges[i + 1], p));
        });
    }

    /// The squares of these sum to the deviance, which is −2 ln L but for a constant.
    int operator()(const VectorXd& p, VectorXd& residuals) const {
        residuals = expected(p).binaryExpr(counts, [](double mean, double count) {
            const double deviance = 2 * (mean - count + (count > 0 ? count * std::log(count / mean) : 0));
            return std::copysign(std::sqrt(std::max(deviance, 0.0)), mean - count);
        });
        return 0;
    }

    VectorXd firstGuess() const {
        const VectorXd middles = (edges.head(values()) + edges.tail(values())) / 2;
        const double total = counts.sum(), mean = counts.dot(middles) / total;
        const double spread = std::sqrt(counts.dot((middles.array() - mean).square().matrix()) / total);
        if (shape == FitShape::Exponential)
            return Eigen::Vector2d(std::log(total / mean), 1 / mean);
        return Eigen::Vector3d(std::log(total), mean, std::log(spread));
    }

    /// The inverse of Fisher's information.
    Eigen::MatrixXd covariance(const VectorXd& p) const {
        constexpr double nudge = 1e-6;
        Eigen::MatrixXd slopes(values(), inputs());
        for (int k = 0; k < inputs(); ++k) {
            const VectorXd step = VectorXd::Unit(inputs(), k) * nudge;
            slopes.col(k) = (expected(p + step) - expected(p - step)).cwiseQuotient(expected(p).cwiseSqrt()) /
                            (2 * nudge);
        }
        return slopes.transpose().lazyProduct(slopes).inverse();
    }
};

} // namespace

std::optional<Fit> fitHistogram(FitShape shape, std::span<const double> edges,
                                std::span<const double> counts) {
    const auto bins = static_cast<Eigen::Index>(counts.size());
    if (bins == 0)
        return std::nullopt;
    const double span = edges.back() - edges.front();
    Eigen::NumericalDiff<Model> model(
        Model{shape, (VectorXd::Map(edges.data(), bins + 1).array() - edges.front()) / span,
              VectorXd::Map(counts.data(), bins)});
    if ((model.counts.array() > 0).count() < model.inputs() || bins <= model.inputs())
        return std::nullopt;
    VectorXd p = model.firstGuess();
    Eigen::LevenbergMarquardt<Eigen::NumericalDiff<Model>> solver(model);
    const bool exhausted = solver.minimize(p) == Eigen::LevenbergMarquardtSpace::TooManyFunctionEvaluation;
    const VectorXd sigma = model.covariance(p).diagonal().cwiseSqrt();
    if (exhausted || !p.allFinite() || !sigma.allFinite())
        return std::nullopt;

    const VectorXd expected = model.expected(p);
    Fit fit{{},
            {expected.begin(), expected.end()},
            solver.fvec.squaredNorm(),
            static_cast<std::size_t>(bins - model.inputs())};
    if (shape == FitShape::Exponential)
        fit.estimates = {{span / p[1], span * sigma[1] / (p[1] * p[1])}};
    else
        fit.estimates = {{edges.front() + span * p[1], span * sigma[1]},
                         {span * std::exp(p[2]), span * std::exp(p[2]) * sigma[2]}};
    return fit;
}

} // namespace corpuscle
