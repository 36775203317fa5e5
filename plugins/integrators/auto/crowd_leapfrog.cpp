#include "plugins/integrators/auto/crowd_leapfrog.h"

#include "core/api/turning_rates.h"
#include "core/base/error.h"
#include "core/numerics/spacing.h"

#include <numeric>

namespace corpuscle {

namespace {

/// As factors of the (ω·h)² that the tolerance allows: a step is taken again above the first, the next is
/// shorter above the second, and longer below the third.
constexpr double refused = 5, high = 1.5, low = 0.5;
/// Where no collision sets a peak to remember, only a wider band keeps the step steady.
constexpr double lowIfSmooth = 0.25;
/// Taking a step again would pick among a bath's random numbers, so it is done only to avert a disaster.
constexpr double refusedInBath = 100;
constexpr double growth = 1.2;
constexpr double stepsRemembered = 2000;
/// A step that is far shorter than it need be is measured only once in so many.
constexpr double mostOnTrust = 32;
/// Up to so many particles, measuring costs about as much as a sum of forces. Where the means are all that
/// matters, it then skips so many steps in any case.
constexpr std::size_t dearToMeasure = 2000;
constexpr double plainOnTrust = 7.5;

/// The share of a pair's distance that a step may cover in a fly-by, and of the crowd's size.
constexpr double ofDistance = 0.25, ofSize = 0.05;
/// The phase of a loner's orbit errs by 2·(ω·h)² in a turn, so that is held so many times tighter.
constexpr double inOrbit = 10;
/// A bound pair is followed if the square of its mean motion is so many times the tide on it. So it is if
/// that is so many times the crowd's ω², and its mean squared speed is this share of the crowd's, since such
/// a hard pair outlasts the visitors that disturb it (Heggie, MNRAS 173, 729, 1975).
constexpr double tightBinary = 100, hardBinary = 0.7;
/// In a calm crowd, one member in mid-encounter may have so many times the (ω·h)² that is allowed on average.
/// Under a steady step that error cancels as the pair parts.
constexpr double inEncounter = 100;
/// The grain that is allowed. It is no reason for a step below this share of the spacing, where it is noise,
/// nor where a step deflects by less than this share of the tolerance.
constexpr double mostGrain = 0.1, ofSpacing = 0.03, leastDeflection = 1e-3;
/// In a grainy crowd of up to so many, each fly-by is followed.
constexpr std::size_t mostWithFlyBys = 3000;

double squared(double x) {
    return x * x;
}

} // namespace

double CrowdLeapfrog::plan(Dynamics& system, double dt, double tolerance) {
    if (longest == 0) {
        // Drag is no reason for a short step, and a large crowd has no memory to spare. There the first steps
        // find out.
        const std::vector<double> rates = system.damped() || system.layout().particles > 10'000
                                              ? std::vector<double>()
                                              : turningRates(system, dt);
        const double squares = std::inner_product(rates.begin(), rates.end(), rates.begin(), 0.0);
        longest = squares > 0
                      ? std::min(dt, std::sqrt(12 * tolerance * static_cast<double>(rates.size()) / squares))
                      : dt;
    }
    return dt / std::ceil(dt / longest * (1 - 1e-9));
}

double CrowdLeapfrog::step(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene) {
    leap_.begin(system);
    if (const double h = plan(system, dt, tolerance); leap_.takeOnTrust(system, h))
        return h;

    for (int attempt = 0;; ++attempt) {
        const double h = plan(system, dt, tolerance);
        Excess found{HUGE_VAL};
        try {
            found = leapAndJudge(system, h, tolerance, scene, false);
        } catch (const RunError&) {
            // A step that is too long may reach where a force has no value.
            if (attempt >= 12)
                throw;
        }
        const double excess = found.now, former = longest;
        if (!(excess <= high))
            longest = h * (std::isfinite(excess) ? std::clamp(1 / std::sqrt(excess), 0.1, 1 / growth) : 0.1);
        else if (std::max(excess / (h * h), peak) * longest * longest <
                 (scene.collisional || scene.bath ? low : lowIfSmooth))
            longest = std::min(longest * growth, std::max(2 * dt, longest));
        // Between collisions, or far out on an orbit, nothing shows how short the step must be.
        if (excess <= refused)
            peak = std::max(found.recurring / (h * h), peak * (1 - 1 / stepsRemembered));
        if (excess <= (scene.bath ? refusedInBath : refused)) {
            // It is measured about as often as the longest step that would do.
            const double spare = std::min(1 / std::sqrt(std::max(excess, peak * h * h)), mostOnTrust) - 1;
            const bool plain = found.plain && longest == former && system.layout().particles <= dearToMeasure;
            leap_.trustFor(system, h * std::max(spare >= 1 ? spare : 0, plain ? plainOnTrust : 0), scene);
            return h;
        }
        if (attempt > 60)
            throw RunError(Text::tr("the adaptive step has shrunk to nothing, as when two particles meet "
                                    "head-on; set a softening length"));
        leap_.takeBack(system);
    }
}

bool CrowdLeapfrog::leapIfCalm(Dynamics& system, double h, double tolerance,
                               const Dynamics::Character& scene) {
    if (restless_ > 0) {
        --restless_;
        return false;
    }
    leap_.begin(system);
    if (leap_.takeOnTrust(system, h))
        return true;
    double excess = HUGE_VAL;
    try {
        excess = leapAndJudge(system, h, tolerance, scene, true).now;
    } catch (const RunError&) {
        // A method of higher order will find out why.
    }
    if (excess <= 1) {
        leap_.trustFor(system, mostOnTrust * h, scene);
        return true;
    }
    leap_.takeBack(system);
    restless_ = mostOnTrust;
    return false;
}

std::vector<double> CrowdLeapfrog::passingState() const {
    const MeasuredLeap::Trust& trust = leap_.trust;
    if (trust.time == 0 && restless_ == 0)
        return {};
    return {restless_, trust.time, trust.accelerations, trust.youngest};
}

void CrowdLeapfrog::restorePassingState(std::span<const double> numbers) {
    restless_ = numbers.empty() ? 0 : numbers[0];
    leap_.trust =
        numbers.empty() ? MeasuredLeap::Trust() : MeasuredLeap::Trust{numbers[1], numbers[2], numbers[3]};
}

CrowdLeapfrog::Excess CrowdLeapfrog::leapAndJudge(Dynamics& system, double h, double tolerance,
                                                  const Dynamics::Character& scene, bool followsAll) {
    const MeasuredLeap::Means means = leap_.take(system, h);
    const double allowed = 12 * tolerance, ofCrowd = means.squaredAngle / allowed;
    if (scene.bath || !(means.distance > 0) || !std::isfinite(ofCrowd))
        return {ofCrowd, scene.collisional ? ofCrowd : 0};

    const Bodies bodies = system.bodies();
    const Minorities minorities = findMinorities(bodies, leap_.members());
    double ofKinds = std::max(ofCrowd, minorities.squaredAngle / allowed);
    for (std::size_t i = 0; i < bodies.size() && followsAll; ++i)
        ofKinds = std::max(ofKinds, leap_.members().answer[i] /
                                        (leap_.members().distance[i] + means.distance / 10) /
                                        (inEncounter * allowed));
    Excess excess{ofKinds, scene.collisional ? ofKinds : 0};
    if (std::ranges::none_of(system.terms(), [](const auto& term) { return term.inverseSquare.has_value(); }))
        return excess;

    const std::size_t dimensions = system.layout().dimensions;
    const double spacing = meanSpacing(bodies.position, dimensions),
                 size = spacing *
                        std::pow(static_cast<double>(bodies.size()), 1 / static_cast<double>(dimensions));
    const double ofGrain =
        std::min({squared(means.grain / mostGrain), squared(means.distance / (ofSpacing * spacing)),
                  means.byNumber / (leastDeflection * tolerance)});
    excess.now = std::max({excess.now, ofGrain, squared(means.distance / (ofSize * size))});

    const ConstVectors from = leap_.from(system);
    for (const Encounters& met : survey_.ofEach(minorities.loners, system, from, h)) {
        excess.recurring = std::max(excess.recurring, inOrbit * met.bound / allowed);
        excess.now = std::max(
            {excess.now, met.quickest / squared(ofDistance), met.usual / allowed, met.strongest / allowed});
    }
    const bool followsFlyBys = ofGrain > ofCrowd && bodies.size() <= mostWithFlyBys;
    std::vector<std::uint32_t> watched = survey_.tightestAmong(minorities.suspects, system, from, h);
    watched.insert(watched.end(), minorities.outliers.begin(), minorities.outliers.end());
    for (const Encounters& met : survey_.ofEach(watched, system, from, h)) {
        if (met.meanMotion > tightBinary * met.tide || (met.meanMotion > tightBinary * means.byNumber &&
                                                        met.meanWay > hardBinary * squared(means.distance)))
            excess.recurring = std::max(excess.recurring, met.bound / allowed);
        if (followsAll)
            excess.now = std::max(excess.now, std::max(met.usual, met.strongest) / (inEncounter * allowed));
        if (followsFlyBys || followsAll)
            excess.now = std::max(excess.now, met.quickest / squared(ofDistance));
    }
    excess.now = std::max(excess.now, excess.recurring);
    excess.plain = minorities.loners.empty() && !followsFlyBys && !scene.collisional;
    return excess;
}

} // namespace corpuscle
