#include "core/engine/stepping/rounding_guard.h"

#include "core/api/guard.h"
#include "core/base/display_units.h"

#include <numeric>

namespace corpuscle {

namespace {

constexpr double rounding = std::numeric_limits<double>::epsilon();
constexpr double mostLost = 0.01;
/// Finer rounding than this is not held against a run, however long it is and whatever it asks for.
constexpr double harmless = 1e-9;
/// An orbit of a few bodies is followed for so many laps that finer rounding adds up too.
constexpr double harmlessInOrbit = 1e-11;
/// What a radian changes the period by, in units of δ/r. It was measured with Gauss's method.
constexpr double detuningOfRadian = 0.3;
/// The same for the phase of a drive, which a run from a time of 0 does not reach.
constexpr double harmlessPhase = 1e-7;
/// Formulas are surveyed over so many roundings.
constexpr double window = 64;
constexpr std::int64_t segmentsBetweenLooks = 32;
/// With more pairs than this, only the likeliest particle is looked at.
constexpr std::size_t mostPairs = 1024;

/// About how many radians, or factors of e, a formula goes through in one rounding.
double phaseOfRounding(const EdgeFinder::Term& term, const Piecewise::Point& low,
                       const Piecewise::Point& high) {
    constexpr double radiansOfSteepness = 3;
    const double steepness = guarded(term.name, [&] { return term.law->survey(low, high).steepness; });
    return std::min(1.0, radiansOfSteepness * steepness / window);
}

} // namespace

void RoundingGuard::noteSegment(const Phase& from, double duration, const Integrator::Plan& plan) {
    account_.unwatched += duration;
    account_.longestStep = std::max(account_.longestStep, plan.step);
    // An encounter may be over in a few steps, but it announces itself by making them shorter.
    if (account_.segments++ % segmentsBetweenLooks != 0 && plan.step > account_.longestStep / 4)
        return;
    account_.longestStep = plan.step;
    const double floor = std::max(plan.tolerance, harmless);
    const Particles& particles = forces_.properties();
    Loss worst;
    for (const std::size_t row : rowsToWatch(from)) {
        worst = std::ranges::max(worst,
                                 lossOfPairs(row, from, duration, floor > harmless ? floor : harmlessInOrbit),
                                 {}, &Loss::rate);
        for (const EdgeFinder::Term& term : edges_.terms())
            if (term.features.steep && !term.features.pairs && term.actsOn(particles, row) &&
                particles.fixed[row] == 0)
                worst = std::ranges::max({worst,
                                          lossInSpace(row, term, length(gainOf(row, from)) / duration, floor),
                                          lossInTime(row, term, floor)},
                                         {}, &Loss::rate);
    }
    double lost =
        worst.rate * std::min(std::exchange(account_.unwatched, 0), segmentsBetweenLooks * plan.step);
    if (worst.distance > 0) {
        const double coarseness =
            rounding * length(vectorAt(motion_.phase().position, worst.row)) / worst.distance;
        // A step of many radians has solved the orbit by itself, and is rounded once.
        if (const double radians = worst.rate * duration / coarseness; radians > 2) {
            lost /= radians;
        } else {
            account_.detuning += detuningOfRadian * detuningOfRadian * coarseness * lost;
            lost *= 1 + std::sqrt(account_.detuning) / coarseness;
        }
    }
    account_.lost += lost;
    if (account_.lost > mostLost && worst.rate > 0)
        throw RunError(messageFor(worst));
}

bool RoundingGuard::damped() const {
    return motion_.damped() || std::ranges::any_of(forces_.forces(), [](const AppliedForce& force) {
               return !force.traits().inverseSquare && force.traits().dependsOn.velocity;
           });
}

Vec3 RoundingGuard::gainOf(std::size_t row, const Phase& from) const {
    const Vec3 momentum = vectorAt(motion_.phase().momentum, row);
    return (momentum - vectorAt(from.momentum, row)) /
           world_.kinematics.inertia(forces_.properties().mass[row], momentum);
}

std::vector<std::size_t> RoundingGuard::rowsToWatch(const Phase& from) const {
    const std::size_t count = forces_.properties().size(), sources = motion_.sources().size();
    if (count == 0 || (sources == 0 && !edges_.anySteep()))
        return {};
    std::vector<std::size_t> rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    // Bounds on a formula cost as much as some tens of pairs.
    if (count * (sources + (edges_.anySteep() ? 64 : 0)) <= mostPairs)
        return rows;
    return {std::ranges::max(rows, {}, [&](std::size_t row) {
        return squaredLength(gainOf(row, from)) * squaredLength(vectorAt(from.position, row));
    })};
}

/// A distance r that is off by δ makes a pair turn faster or slower by about δ/r of its rate, which is √(a/r)
/// for a relative acceleration a.
RoundingGuard::Loss RoundingGuard::lossOfPairs(std::size_t row, const Phase& from, double duration,
                                               double floor) const {
    // Damping may bring a pair to one point, which is harmless unless their force has a pole there.
    const auto hasPole = [](const AppliedForce& force) { return force.traits().inverseSquare.has_value(); };
    if (std::ranges::none_of(forces_.forces(), hasPole) && damped())
        return {};

    const Bodies bodies = motion_.bodies();
    const Vec3 position = vectorAt(bodies.position, row), period = world_.period();
    const double error = rounding * length(position), farthest = error / floor;
    Loss loss{.row = row};
    for (const std::uint32_t other : motion_.sources()) {
        const double squared = squaredLength(separation(position, vectorAt(bodies.position, other), period));
        if (squared > farthest * farthest || !bodies.interact(row, other))
            continue;
        const double distance =
            std::hypot(std::sqrt(squared), world_.softeningLength,
                       world_.contactFraction * (bodies.radius[row] + bodies.radius[other]));
        if (distance == 0 || distance > farthest)
            continue;
        const double acceleration = length(gainOf(row, from) - gainOf(other, from)) / duration;
        if (const double rate = error / distance * std::sqrt(acceleration / distance); rate > loss.rate)
            loss = {rate, row, distance};
    }
    return loss;
}

/// The same, where r is the distance over which a formula changes. Damping may bring a particle to rest on a
/// pole that cancels, as that of x/r does.
RoundingGuard::Loss RoundingGuard::lossInSpace(std::size_t row, const EdgeFinder::Term& term,
                                               double acceleration, double floor) const {
    const Piecewise::Point here = pointOf(motion_.phase(), forces_.properties(), row, world_.kinematics);
    Piecewise::Point high = here;
    for (double& x : high.position)
        x += window * rounding * std::abs(x);
    const double phase = phaseOfRounding(term, here, high);
    if (phase < floor || damped())
        return {};
    return {phase * std::sqrt(acceleration * phase / (rounding * length(here.position))), row, 0, &term};
}

/// Each radian of a drive is off by its phase of one rounding. A single switch, however sharp, is as good as
/// an edge, so it counts only if the formula is as quick a little later.
RoundingGuard::Loss RoundingGuard::lossInTime(std::size_t row, const EdgeFinder::Term& term,
                                              double floor) const {
    Piecewise::Point low = pointOf(motion_.phase(), forces_.properties(), row, world_.kinematics), high = low;
    const double tick = motion_.layout().clockRounding;
    double phase = 1;
    for (int look = 0; look < 2; ++look, low.time += 1e4 * window * tick) {
        high.time = low.time + window * tick;
        phase = std::min(phase, tick > 0 ? phaseOfRounding(term, low, high) : 0);
        if (phase < std::max(floor, harmlessPhase))
            return {};
    }
    return {phase * phase / tick, row, 0, &term, true};
}

QString RoundingGuard::messageFor(const Loss& loss) const {
    if (loss.ofClock)
        return Text::tr("the clock is rounded to about %1 by now, which is too coarse to follow “%2” to a "
                        "hundredth; start "
                        "the scene at a time nearer 0")
            .arg(formatQuantity(motion_.layout().clockRounding, dimension::time), loss.formula->name);
    const double place = length(vectorAt(motion_.phase().position, loss.row));
    const QString detail =
        loss.formula != nullptr
            ? Text::tr("the detail of “%1”").arg(loss.formula->name)
            : Text::tr("a neighbour at %1").arg(formatQuantity(loss.distance, dimension::length));
    return Text::
        tr("%1 is %2 from the origin, where positions are rounded to about %3, which is too coarse to "
           "follow %4 to a hundredth; move them nearer the origin, and take off any speed that they share")
            .arg(describeParticle(forces_.properties(), loss.row), formatQuantity(place, dimension::length),
                 formatQuantity(rounding * place, dimension::length), detail);
}

} // namespace corpuscle
