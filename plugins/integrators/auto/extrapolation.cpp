#include "plugins/integrators/auto/extrapolation.h"

#include "core/base/error.h"
#include "plugins/integrators/auto/tableau.h"
#include "plugins/integrators/gauss_method.h"

#include <Eigen/LU>
#include <QScopeGuard>

namespace corpuscle {

namespace {

constexpr double rounding = std::numeric_limits<double>::epsilon();

/// Vector i of the three padded columns from `first` on.
Vec3 vectorIn(const AlignedDoubles& values, std::size_t first, std::size_t stride, std::size_t i) {
    return {values[first + i], values[first + stride + i], values[first + 2 * stride + i]};
}

} // namespace

void Extrapolation::begin(Dynamics& system) {
    layout_ = system.layout();
    start_.assign(system.variables().begin(), system.variables().end());
}

Extrapolation::Outcome Extrapolation::attempt(Dynamics& system, Base base, double h, double tolerance,
                                              int columns) {
    begin(system);
    if (base != Base::Leapfrog) {
        gain_.resize(start_.size());
        trial_.resize(start_.size());
        system.derivative(firstSlope_);
    }
    // The error of a symmetric base holds only even powers of the length of its parts.
    const bool symmetric = base != Base::Implicit;

    const auto partsOf = [base](int column) {
        return base == Base::Leapfrog ? column + 1 : base == Base::Midpoint ? 2 * column + 2 : column + 2;
    };

    Outcome outcome{.factor = 0.1};
    int best = 0;
    try {
        for (int column = 0; column < columns; ++column) {
            cross(system, base, h, partsOf(column));
            std::array<double, mostColumns> weights{};
            for (int level = 0; level < column; ++level) {
                const double ratio = static_cast<double>(partsOf(column)) / partsOf(column - 1 - level);
                weights.at(level) = 1 / ((symmetric ? ratio * ratio : ratio) - 1);
            }
            row_.at(column).resize(start_.size());
            const bool leapt = base == Base::Leapfrog;
            extendTableau(row_, std::span(weights).first(column),
                          leapt ? system.variables().data() : gain_.data(), leapt ? start_.data() : nullptr);
            best = column;
            if (column == 0)
                continue;

            const double error = errorOf(column, base, h, tolerance);
            const double power = 1.0 / (symmetric ? 2 * column : column);
            // A step that needed fewer columns than there are may grow by more than its error shows.
            outcome = {error <= 1,
                       0.8 * std::pow(error, -power) * (error <= 1 && column + 1 < columns ? 2 : 1)};
            if (outcome.taken || !(error * tolerance < (columns > 4 ? 0.3 : 0.01)))
                break;
        }
    } catch (const RunError&) {
        // A step that is too long may reach where a force has no value. If short ones do, so does the motion.
        if (h < 1e-12 * std::abs(start_[6 * layout_.stride]))
            throw;
        outcome = {.factor = 0.1};
    }
    if (outcome.taken)
        setToSum(start_, start_, 1, row_.at(best));
    system.setVariables(start_);
    outcome.factor = std::isnan(outcome.factor) ? 0.1 : std::clamp(outcome.factor, 0.02, 1e6);
    return outcome;
}

/// The splitting errs by share·(ωh)²/12, and four columns reach to about (ωh)² = 10·∛tolerance. The kicks are
/// explicit, so the square of each is not booked; up to a share of 1e-6 that is about rounding.
bool Extrapolation::mayKickApart(Dynamics& system, double tolerance) {
    const double share = system.faintShare();
    return share > 0 && share < 1e-6 && share * share * share < tolerance * tolerance;
}

Extrapolation::Outcome Extrapolation::attemptBetweenFaintKicks(Dynamics& system, double h, double tolerance,
                                                               int columns) {
    unkicked_.assign(system.variables().begin(), system.variables().end());
    system.omitFaintTerms(true);
    const auto restore = qScopeGuard([&] { system.omitFaintTerms(false); });
    system.faintKick(h / 2);
    const Outcome outcome = attempt(system, Base::Leapfrog, h, tolerance, columns);
    if (outcome.taken)
        system.faintKick(h / 2);
    else
        system.setVariables(unkicked_);
    return outcome;
}

void Extrapolation::cross(Dynamics& system, Base base, double h, int parts) {
    if (base == Base::Midpoint)
        return crossByMidpoints(system, h / parts, parts);
    if (base == Base::Implicit)
        return crossImplicitly(system, h / parts, parts);
    if (parts > 1)
        system.setVariables(start_);
    std::array<double, mostColumns> lengths{};
    lengths.fill(h / parts);
    system.leaps(std::span(lengths).first(static_cast<std::size_t>(parts)));
}

/// yₙ₊₁ = yₙ₋₁ + 2h·f(yₙ), and at the end the mean of yₙ and yₙ₋₁ + h·f(yₙ).
void Extrapolation::crossByMidpoints(Dynamics& system, double h, int parts) {
    earlierGain_.assign(start_.size(), 0);
    setToSum(gain_, earlierGain_, h, firstSlope_);
    for (int part = 1; part <= parts; ++part) {
        setToSum(trial_, start_, 1, gain_);
        system.setVariables(trial_);
        system.derivative(slope_);
        setToSum(earlierGain_, earlierGain_, part < parts ? 2 * h : h, slope_);
        if (part == parts) {
            setToSum(earlierGain_, earlierGain_, 1, gain_);
            setToSum(earlierGain_, earlierGain_, -0.5, earlierGain_);
        }
        std::swap(gain_, earlierGain_);
    }
}

/// Δx = h·v, and then Δp = (1 − h·∂F/∂p)⁻¹·h·F at the new place and time, so that the momentum does not lag.
void Extrapolation::crossImplicitly(Dynamics& system, double h, int parts) {
    const std::size_t count = layout_.particles, half = 3 * layout_.stride, clock = 2 * half;
    std::ranges::fill(gain_, 0);
    slope_ = firstSlope_;
    for (int part = 0; part < parts; ++part) {
        for (std::size_t at = 0; at < half; ++at)
            gain_[at] += h * slope_[at];
        gain_[clock] += h;
        setToSum(trial_, start_, 1, gain_);
        system.setVariables(trial_);
        system.derivative(slope_);

        const Vectors velocity = columnsAt(slope_.data(), count),
                      force = columnsAt(slope_.data() + half, count);
        double power = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Vec3 mean = vectorAt(force, i);
            Eigen::Vector3d::Map(mean.data()) =
                (Eigen::Matrix3d::Identity() - h * jacobians_[i]).inverse() * Eigen::Vector3d(mean.data());
            power += dot(mean - vectorAt(force, i), vectorAt(velocity, i));
            setVectorAt(force, i, mean);
            addVectorAt(velocity, i, mean * (h * mobility_[i]));
        }
        // The work must be that of the force which was applied. The busiest of the ledger's energies takes
        // it.
        std::size_t busiest = clock + 1;
        for (std::size_t at = busiest; at + 4 <= start_.size() - layout_.stride; at += 4)
            busiest = std::abs(slope_[at]) > std::abs(slope_[busiest]) ? at : busiest;
        slope_[busiest] -= power;
        slope_[clock] = 0;
        for (std::size_t at = half; at < start_.size(); ++at)
            gain_[at] += h * slope_[at];
    }
}

double Extrapolation::measureDamping(Dynamics& system, double h) {
    begin(system);
    system.derivative(firstSlope_);
    mobility_.assign(layout_.inverseInertia.begin(), layout_.inverseInertia.end());
    const std::size_t count = layout_.particles, stride = layout_.stride, half = 3 * stride;
    jacobians_.assign(count, Eigen::Matrix3d::Zero());
    for (std::size_t axis = 0; axis < layout_.dimensions; ++axis) {
        trial_ = start_;
        for (std::size_t i = 0; i < count; ++i) {
            const double size = length(vectorIn(start_, half, stride, i));
            trial_[half + axis * stride + i] +=
                1e-7 * (size > 0 ? size : h * length(vectorIn(firstSlope_, half, stride, i)));
        }
        system.setVariables(trial_);
        system.derivative(slope_);
        for (std::size_t i = 0, at = half + axis * stride; i < count; ++i, ++at)
            if (const double push = trial_[at] - start_[at]; push != 0) {
                const Vec3 answer =
                    vectorIn(slope_, half, stride, i) - vectorIn(firstSlope_, half, stride, i);
                jacobians_[i].col(static_cast<Eigen::Index>(axis)) = Eigen::Vector3d(answer.data()) / push;
            }
    }
    system.setVariables(start_);
    double largest = 0;
    for (const Eigen::Matrix3d& jacobian : jacobians_)
        largest = std::max(largest, -jacobian.diagonal().minCoeff());
    return largest;
}

double Extrapolation::errorOf(int column, Base base, double h, double tolerance) {
    const bool implicit = base == Base::Implicit;
    // A damped velocity is renewed all the time, even if it does not change.
    renewed_.assign(implicit || noisyField ? layout_.stride : 0, noisyField ? GaussMethod::shareOfSpeed : 0);
    for (std::size_t i = 0; i < layout_.particles && implicit && !noisyField; ++i)
        renewed_[i] = std::min(1.0, h * jacobians_[i].norm());
    // Extrapolation magnifies rounding.
    return largestError(layout_, start_, row_.at(column), row_.at(column - 1),
                        {h, tolerance, rounding * (implicit ? 1000 : 16),
                         renewed_.empty() ? nullptr : renewed_.data(), onlyTurns ? 0 : rounding});
}

} // namespace corpuscle
