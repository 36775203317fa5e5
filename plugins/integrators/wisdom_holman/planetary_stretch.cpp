#include "plugins/integrators/wisdom_holman/planetary_stretch.h"

namespace corpuscle {
namespace {

/// The correctors cost about as much as so many of Gauss's steps.
constexpr double leastGaussSteps = 4;
/// With more steps than this for each radian of the quickest orbit, Gauss's method is as fast.
constexpr double mostStepsPerRadian = 20;
/// A longer stretch is left to the method that can tell when a run would never end.
constexpr double mostSteps = 1e9;
/// Of the tolerance. Gauss's method stays far below it, and a default result must be as good as that.
constexpr double aimIfGiven = 0.1, aimByDefault = 1e-3;
/// Of a position or a velocity, after one step.
constexpr double rounding = 1e-15;

/// The largest difference of a body's position or velocity, as a share of what is allowed: `aim` for each lap,
/// and the rounding, which grows along the orbit with the power 3/2 of time.
double disagreement(const Orbits& fine, const Orbits& coarse, double duration, double steps, double aim) {
    double worst = 0;
    for (std::size_t lane = 0; lane < fine.lanes; ++lane) {
        if (!fine.hasBody(lane))
            continue;
        const auto of = [lane](const Orbits& orbits, Orbits::Column column) {
            return vectorAt(orbits.vectors(column), lane);
        };
        const Vec3 position = of(fine, Orbits::Position), velocity = of(fine, Orbits::Velocity);
        const double mu = fine[Orbits::Mu][lane], distance = length(position);
        const double beta = 2 * mu / distance - squaredLength(velocity);
        const double radians = beta > 0 ? duration * beta * std::sqrt(beta) / mu : 0;
        const double allowed = aim * std::max(radians / 6, 0.1) + rounding * std::sqrt(steps) * (1 + radians);
        const double difference =
            std::max(length(position - of(coarse, Orbits::Position)) / distance,
                     length(velocity - of(coarse, Orbits::Velocity)) /
                         std::sqrt(std::max(mu / distance, squaredLength(velocity))));
        worst = std::isfinite(difference) ? std::max(worst, difference / allowed) : HUGE_VAL;
    }
    return worst;
}

} // namespace

bool PlanetaryStretch::suits(const Dynamics& system, const Dynamics::Character& character, double duration,
                             double gaussStep) const {
    return duration > leastGaussSteps * gaussStep && !character.eventful &&
           system.bodies().time >= failedUntil_ && map_.onlyGravity(system) &&
           Orbits::centralRow(system.bodies()).has_value();
}

bool PlanetaryStretch::cover(Dynamics& system, double duration, double tolerance) {
    const double now = system.bodies().time;
    if (converges(system, duration, tolerance * (given_ ? aimIfGiven : aimByDefault)))
        return true;
    failedUntil_ = now + duration * (1 - 1e-6);
    return false;
}

bool PlanetaryStretch::converges(Dynamics& system, double duration, double aim) {
    if (!map_.arrange(system, duration, aim / 6) || !map_.selfContained())
        return false;
    if (map_.exact()) {
        if (!run(system, duration, 1, aim))
            return false;
        map_.show(system);
        return true;
    }
    const OrbitSurvey survey = map_.survey(duration);
    const double most = std::min(mostSteps, mostStepsPerRadian * duration * survey.quickest);
    double steps = std::ceil(duration / (survey.longestStep * (aim < 1e-8 ? 0.3 : 0.6)));
    if (!(2 * steps <= most) || !run(system, duration, steps, aim))
        return false;
    for (int round = 0; (steps *= 2) <= most; ++round) {
        const Orbits coarse = map_.corrected(system);
        if (!run(system, duration, steps, aim))
            return false;
        // The error falls at least with the square of the step, so a third of the difference is left.
        const double excess = disagreement(map_.corrected(system), coarse, duration, steps, aim) / 3;
        if (getenv("WHD")) fprintf(stderr, "lanes %zu steps %g most %g excess %g\n", coarse.lanes, steps, most, excess);
        if (excess <= 1) {
            map_.show(system);
            return true;
        }
        // At first it may fall much faster.
        if (round > 0 && steps * std::sqrt(excess) > most)
            break;
    }
    return false;
}

/// A map that sums its own kicks leaves the system alone until it is shown.
bool PlanetaryStretch::run(Dynamics& system, double duration, double steps, double aim) {
    const auto count = static_cast<std::int64_t>(steps);
    return map_.arrange(system, duration / steps, aim / 6) && map_.begin(system, duration / steps) &&
           map_.advance(system, count) == count;
}

} // namespace corpuscle
