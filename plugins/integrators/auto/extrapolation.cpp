#include "plugins/integrators/auto/extrapolation.h"

#include "core/base/error.h"
#include "core/numerics/column_kernels.h"
#include "plugins/integrators/leap.h"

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
    gain_.resize(start_.size());
    trial_.resize(start_.size());
}

Extrapolation::Outcome Extrapolation::attempt(Dynamics& system, Base base, double h, double tolerance,
                                              int columns) {
    begin(system);
    if (base != Base::Leapfrog)
        system.derivative(firstSlope_);
    // The error of a symmetric base holds only even powers of the length of its parts.
    const bool symmetric = base != Base::Implicit;

    const auto partsOf = [base](int column) {
        return base == Base::Leapfrog ? column + 1 : base == Base::Midpoint ? 2 * column + 2 : column + 2;
    };

    Outcome outcome{.factor = 0.1};
    try {
        for (int column = 0; column < columns; ++column) {
            cross(system, base, h, partsOf(column));
            for (int level = 0; level < column; ++level) {
                const double ratio = static_cast<double>(partsOf(column)) / partsOf(column - 1 - level);
                const double weight = 1 / ((symmetric ? ratio * ratio : ratio) - 1);
                AlignedDoubles& former = row_.at(level);
                for (std::size_t at = 0; at < gain_.size(); ++at)
                    gain_[at] += weight * (gain_[at] - std::exchange(former[at], gain_[at]));
            }
            row_.at(column) = gain_;
            if (column == 0)
                continue;

            const double error = errorOf(gain_, row_.at(column - 1), base, h, tolerance);
            const double power = 1.0 / (symmetric ? 2 * column : column);
            // A step that needed fewer columns than there are may grow by more than its error shows.
            outcome = {error <= 1,
                       0.8 * std::pow(error, -power) * (error <= 1 && column + 1 < columns ? 2 : 1)};
            if (outcome.taken || !(error * tolerance < (columns > 4 ? 0.3 : 0.01)))
                break;
        }
    } catch (const RunError&) {
        // A step that is too long may reach where a force has no value.
        outcome = {.factor = 0.1};
    }
    for (std::size_t at = 0; at < start_.size() && outcome.taken; ++at)
        start_[at] += gain_[at];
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
    for (int part = 0; part < parts; ++part)
        leap(system, h / parts);
    std::ranges::transform(system.variables(), start_, gain_.begin(), std::minus());
}

/// yₙ₊₁ = yₙ₋₁ + 2h·f(yₙ), and at the end the mean of yₙ and yₙ₋₁ + h·f(yₙ).
void Extrapolation::crossByMidpoints(Dynamics& system, double h, int parts) {
    earlierGain_.assign(start_.size(), 0);
    for (std::size_t at = 0; at < start_.size(); ++at)
        gain_[at] = h * firstSlope_[at];
    for (int part = 1; part <= parts; ++part) {
        std::ranges::transform(start_, gain_, trial_.begin(), std::plus());
        system.setVariables(trial_);
        system.derivative(slope_);
        for (std::size_t at = 0; at < start_.size(); ++at)
            earlierGain_[at] = part < parts ? earlierGain_[at] + 2 * h * slope_[at]
                                            : (gain_[at] + earlierGain_[at] + h * slope_[at]) / 2;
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
        std::ranges::transform(start_, gain_, trial_.begin(), std::plus());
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

/// The worst particle's error as a share of what it may have: the tolerance times its own change in this
/// step, so that over an orbit the errors add up to the tolerance times the orbit's size.
double Extrapolation::errorOf(const AlignedDoubles& best, const AlignedDoubles& worse, Base base, double h,
                              double tolerance) {
    const std::size_t stride = layout_.stride, half = 3 * stride;
    const std::span<const double> mobility = layout_.inverseInertia;
    const auto size = [stride](const AlignedDoubles& values, std::size_t at) {
        return std::abs(values[at]) + std::abs(values[at + stride]) + std::abs(values[at + 2 * stride]);
    };
    std::ranges::transform(best, worse, trial_.begin(), std::minus());
    if (!allFinite(trial_.data(), trial_.size()))
        return HUGE_VAL;
    double largestGain = 0;
    for (std::size_t i = 0; i < layout_.particles; ++i)
        largestGain = std::max(largestGain, size(best, half + i) * mobility[i]);

    // Extrapolation magnifies rounding.
    const double noise = rounding * (base == Base::Implicit ? 1000 : 16);
    double worst = 0;
    for (std::size_t i = 0; i < layout_.particles; ++i) {
        const double speed = size(start_, half + i) * mobility[i], place = size(start_, i);
        // A damped velocity is renewed all the time, even if it does not change.
        const double renewed = base == Base::Implicit ? speed * std::min(1.0, h * jacobians_[i].norm()) : 0;
        // A force that moves nothing, or is the rounding left over from larger ones, cannot be made exact.
        const double allowedSpeed =
            tolerance * std::max({size(best, half + i) * mobility[i], 1e-4 * largestGain, renewed}) +
            noise * speed +
            (rounding * place + 16 * layout_.clockRounding * size(best, half + i) * mobility[i]) / h;
        const double allowedWay = tolerance * size(best, i) + allowedSpeed * h + noise * place;
        if (allowedSpeed > 0)
            worst = std::max(
                {worst, size(trial_, half + i) * mobility[i] / allowedSpeed, size(trial_, i) / allowedWay});
        // Near the speed of light, only the particle's own clock still shows the error of its velocity.
        if (const std::size_t clock = start_.size() - stride + i; trial_[clock] != 0)
            worst = std::max(worst, std::abs(trial_[clock]) /
                                        (std::max(tolerance, noise) * best[clock] + noise * start_[clock]));
    }
    return worst;
}

} // namespace corpuscle
