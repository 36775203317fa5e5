#include "plugins/integrators/wisdom_holman/planetary_stretch.h"

#include "plugins/integrators/saved_numbers.h"

namespace corpuscle {
namespace {

/// The length of a stretch, in Gauss's steps. The correctors cost about as much as the first, and the second
/// keeps the cost of a segment, and of a failure, within bounds.
constexpr double leastGaussSteps = 4, mostGaussSteps = 64;
/// With more steps than this for each radian of the quickest orbit, Gauss's method is as fast.
constexpr double mostStepsPerRadian = 24;
/// Of the aim. An error of an orbit's energy changes its period, and so adds to that of every later lap.
constexpr double energyShare = 0.01;
/// Of the tolerance, for what a precessing orbit leaves out.
constexpr double closedFormShare = 0.1;
/// Of a position or a velocity, after one step.
constexpr double rounding = 1e-15;

/// The largest difference of a body's position or velocity, as a share of what is allowed: `aim` for each
/// lap, and the rounding, which grows along the orbit with the power 3/2 of time.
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
        const double difference = std::max(length(position - of(coarse, Orbits::Position)) / distance,
                                           length(velocity - of(coarse, Orbits::Velocity)) /
                                               std::sqrt(std::max(mu / distance, squaredLength(velocity))));
        const double otherBeta =
            2 * mu / length(of(coarse, Orbits::Position)) - squaredLength(of(coarse, Orbits::Velocity));
        const double inEnergy = std::abs(beta - otherBeta) / (2 * mu / distance + std::abs(beta));
        if (!std::isfinite(difference))
            return HUGE_VAL;
        worst = std::max(
            {worst, difference / allowed, inEnergy / (aim * energyShare + rounding * std::sqrt(steps))});
    }
    return worst;
}

/// What the corrector leaves goes with the square of the step, so Richardson's extrapolation removes it.
Orbits extrapolated(Orbits fine, const Orbits& coarse) {
    for (std::size_t at = 0; at < Orbits::ProperTime * fine.lanes; ++at)
        fine.values[at] += (fine.values[at] - coarse.values[at]) / 3;
    return fine;
}

} // namespace

/// Gauss's method stays far below the tolerance, and a default result must be as good as it gives. For a few
/// bodies that is rounding.
double PlanetaryStretch::aimFor(double tolerance) const {
    return given_ ? tolerance / 10 : tolerance >= 1e-6 ? tolerance / 100 : 0;
}

double PlanetaryStretch::reach(const Dynamics& system, const Dynamics::Character& character, double duration,
                               double gaussStep, double tolerance) const {
    const bool conics = character.interacting == 0 || character.population == 2;
    const bool suits = duration > leastGaussSteps * gaussStep && !character.eventful &&
                       (aimFor(tolerance) > 0 || conics) && system.bodies().time >= failedUntil_ &&
                       map_.onlyGravity(system) && Orbits::centralRow(system.bodies()).has_value();
    if (!suits)
        return 0;
    // An exact conic costs the same over any time.
    const double exact = !conics ? 0
                         : relativistic_
                             ? pairs_.reach(system.bodies(), duration, tolerance * closedFormShare)
                             : duration;
    return std::max(exact, std::min(duration, mostGaussSteps * gaussStep));
}

bool PlanetaryStretch::cover(Dynamics& system, double duration, double tolerance) {
    const double now = system.bodies().time;
    // The engine may even out the steps.
    const bool pairs = pairs_.reach(system.bodies(), duration, tolerance * closedFormShare) > duration / 2;
    const bool covered = converges(system, duration, pairs ? 0 : aimFor(tolerance));
    if (!covered && pairs) {
        map_.end();
        pairs_.advance(system, PlanetaryMap::gravityAmong(system.terms()).value_or(0), duration);
        return true;
    }
    if (!covered)
        failedUntil_ = now + duration * (1 - 1e-6);
    if (!covered || !map_.exact() || system.layout().particles > 2)
        map_.end();
    return covered;
}

std::vector<double> PlanetaryStretch::save() const {
    QByteArray saved;
    const std::vector<double> ofPairs = pairs_.save();
    if (map_.step() > 0 || !ofPairs.empty())
        map_.save(saved);
    appendNumbers(saved, ofPairs);
    return numbersIn(saved);
}

void PlanetaryStretch::restore(std::span<const double> numbers) {
    pairs_.restore(map_.restore(numbers));
    failedUntil_ = -HUGE_VAL;
}

bool PlanetaryStretch::converges(Dynamics& system, double duration, double aim) {
    const double negligible = std::max(aim / 6, rounding);
    const bool goesOn = map_.goOnExactly(system, duration, negligible);
    if (!goesOn && (!map_.arrange(system, duration, negligible) || !map_.selfContained()))
        return false;
    if (map_.exact()) {
        if ((!goesOn && !map_.begin(system, duration)) || map_.advance(system, 1) < 1)
            return false;
        map_.show(system);
        return true;
    }
    const OrbitSurvey survey = map_.survey(duration);
    const double most = mostStepsPerRadian * duration * survey.quickest;
    double steps = std::ceil(duration / (survey.longestStep * (aim < 1e-8 ? 0.3 : 0.5)));
    // What is an encounter for one step may be none for a shorter one.
    while (aim > 0 && 2 * steps <= most && !run(system, duration, steps, negligible))
        steps *= 2;
    if (aim == 0 || !(2 * steps <= most))
        return false;
    Orbits coarse = map_.correct(system), lastBest;
    while ((steps *= 2) <= most && run(system, duration, steps, negligible)) {
        Orbits& fine = map_.correct(system);
        // Halving the step leaves a quarter of the error at most, and a sixteenth of the extrapolated one.
        Orbits best = extrapolated(fine, coarse);
        const double plain = disagreement(fine, coarse, duration, steps, aim) / 3;
        const double refined =
            lastBest.lanes > 0 ? disagreement(best, lastBest, duration, steps, aim) / 15 : HUGE_VAL;
        if (std::min(plain, refined) <= 1) {
            if (refined < plain)
                fine = std::move(best);
            map_.showCorrected(system);
            return true;
        }
        coarse = fine;
        lastBest = std::move(best);
    }
    return false;
}

/// A map that sums its own kicks leaves the system alone until it is shown.
bool PlanetaryStretch::run(Dynamics& system, double duration, double steps, double negligible) {
    const auto count = static_cast<std::int64_t>(steps);
    return map_.arrange(system, duration / steps, negligible) && map_.begin(system, duration / steps) &&
           map_.advance(system, count) == count;
}

} // namespace corpuscle
