// In a periodic box, block steps follow the near part of the forces. What the solver has beyond that is
// smooth, and acts in kicks (as in the P³T method of Oshino, Funato and Makino, PASJ 63, 881, 2011).

#include "plugins/integrators/hermite/hermite_method.h"

#include <QScopeGuard>

namespace corpuscle {

namespace {

/// The share of the cutoff that the fastest particle may cover between two kicks.
constexpr double ofCutoff = 0.04;
/// The (ω·h)² of the far forces that is allowed on average, and how many times that a single particle may
/// have.
constexpr double mostSquaredAngle = 2e-4, outlying = 100;

} // namespace

double HermiteMethod::longestInBox(const Dynamics& system) const {
    const Bodies bodies = system.bodies();
    const auto velocityOf = [&](std::size_t i) { return vectorAt(bodies.momentum, i) / bodies.mass[i]; };
    double fastest = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        fastest = std::max(fastest, length(velocityOf(i)));
    return std::min(betweenKicks(), ofCutoff * hermite::cutoffOf(period_) / fastest);
}

void HermiteMethod::findFarForces(Dynamics& system, const Vectors& force) {
    system.omitFaintTerms(true);
    const auto again = qScopeGuard([&] { system.omitFaintTerms(false); });
    const ConstVectors whole = system.undampedForces();
    for (std::size_t axis = 0; axis < system.layout().dimensions; ++axis)
        std::ranges::copy(whole[axis], force[axis].begin());
    steps_.subtractOwnForces(system, force);
}

double HermiteMethod::stepInBox(Dynamics& system, double dt, double tolerance) {
    const std::size_t count = system.layout().particles;
    const std::span<const double> mass = system.bodies().mass;
    AlignedDoubles start(system.variables().begin(), system.variables().end());
    const Vectors from = columnsAt(start.data(), count);
    VectorBuffer first(count), second(count);
    const Vectors before = first.columns(), after = second.columns();
    findFarForces(system, before);
    std::vector<double> work(count);
    const auto kick = [&](const Vectors& force, double time) {
        const Vectors momentum = system.editMomenta();
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3 impulse = vectorAt(force, i) * time;
            work[i] += dot(impulse, vectorAt(momentum, i) + impulse / 2) / mass[i];
            addVectorAt(momentum, i, impulse);
        }
    };

    for (double h = dt; h > 1e-12 * dt; system.setVariables(start)) {
        std::ranges::fill(work, 0);
        kick(before, h / 2);
        forget();
        const double taken = steps_.advance(system, {h, tolerance}, memory_).duration;
        forget();
        if (taken < h) {
            h = taken * 0.99;
            continue;
        }
        findFarForces(system, after);
        const auto wayOf = [&](std::size_t i) {
            return vectorAt(system.bodies().position, i) - vectorAt(from, i);
        };
        double ways = 0, answers = 0, largest = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const double answer = length(vectorAt(after, i) - vectorAt(before, i)) * h * h / mass[i];
            ways += length(wayOf(i));
            answers += answer;
            largest = std::max(largest, answer);
        }
        // In a balance, rounding is all that moves.
        const double allowed = mostSquaredAngle * (ways + 1e-9 * period_[0]);
        const double excess = answers / allowed;
        kept_.betweenKicks =
            h * std::clamp(0.8 / std::sqrt(excess), 0.1, 2 * std::max(1.0, kept_.betweenKicks / h / 2));
        // A single large one is the solver's rounding of a close pair, which a shorter step does not meet.
        if (!(excess <= 2 && largest * static_cast<double>(count) <= outlying * allowed)) {
            h = std::min(kept_.betweenKicks, h / 2);
            continue;
        }

        // The kicks do the wrong work on one that has turned in between, and its speed makes up for that.
        kick(after, h / 2);
        const Vectors momentum = system.editMomenta();
        for (std::size_t i = 0; i < count; ++i) {
            const double owed = dot(vectorAt(before, i) + vectorAt(after, i), wayOf(i)) / 2 - work[i];
            if (const double share = 2 * mass[i] * owed / squaredLength(vectorAt(momentum, i));
                std::abs(share) < 0.5)
                setVectorAt(momentum, i, vectorAt(momentum, i) * std::sqrt(1 + share));
        }
        return h;
    }
    throw RunError(Text::tr("no step is short enough to meet the tolerance"));
}

} // namespace corpuscle
