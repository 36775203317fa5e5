#include "plugins/integrators/auto/encounters.h"

#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "plugins/integrators/auto/fly_bys.h"

namespace corpuscle {

namespace {

/// Fewer particles are not worth a second thread.
constexpr std::size_t leastForThreads = 4000;

} // namespace

struct EncounterSurvey::Step {
    Bodies bodies;
    std::span<const double> mobility;
    std::span<const Dynamics::Term> terms;
    ConstVectors from;
    double h;
};

std::vector<Encounters> EncounterSurvey::ofEach(std::span<const std::uint32_t> rows, const Dynamics& system,
                                                const ConstVectors& from, double h) const {
    const Step step{system.bodies(), system.layout().inverseInertia, system.terms(), from, h};
    std::vector<Encounters> met(rows.size());
    const std::size_t shares = step.bodies.size() < leastForThreads ? 1 : rows.size();
    parallelFor(shares, [&](std::size_t share) {
        for (std::size_t k = share; k < rows.size(); k += shares)
            met[k] = of(rows[k], step);
    });
    return met;
}

Encounters EncounterSurvey::of(std::size_t row, const Step& step,
                               std::span<const std::uint32_t> among) const {
    const Bodies& bodies = step.bodies;
    const std::span<const double> mobility = step.mobility;
    const ConstVectors& from = step.from;
    const Vec3 start = vectorAt(from, row), ownWay = vectorAt(bodies.position, row) - start;
    FlyBys pairs;
    FlyBySums sums;
    for (const Dynamics::Term& term : step.terms) {
        const auto actsOn = [&, all = term.group.isEmpty()](std::size_t i) {
            return all || bodies.group(i) == term.group;
        };
        if (!term.inverseSquare || !actsOn(row))
            continue;
        const auto source =
            term.inverseSquare->source == InverseSquare::Source::Charge ? bodies.charge : bodies.mass;
        const double own = term.inverseSquare->coupling * source[row] * step.h * step.h;
        for (std::size_t k = 0; k < (among.empty() ? bodies.size() : among.size()) && own != 0; ++k) {
            const std::size_t j = among.empty() ? k : among[k];
            const double strength = own * source[j] *
                                    ((bodies.tracer[j] == 0 ? mobility[row] : 0) +
                                     (bodies.tracer[row] == 0 && bodies.fixed[j] == 0 ? mobility[j] : 0));
            if (!(std::abs(strength) > 0) || !bodies.interact(row, j) || !actsOn(j))
                continue;
            const std::size_t pair = pairs.count++;
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                pairs.apart[axis][pair] = wrapped(start[axis] - from[axis][j], period_[axis]);
                pairs.way[axis][pair] = ownWay[axis] - (bodies.position[axis][j] - from[axis][j]);
            }
            const double contact = contactFraction_ * (bodies.radius[row] + bodies.radius[j]);
            pairs.soft[pair] = softening_ * softening_ + contact * contact;
            pairs.strength[pair] = strength;
            if (pairs.count == FlyBys::capacity) {
                addFlyBys(pairs, sums);
                pairs.count = 0;
            }
        }
    }
    addFlyBys(pairs, sums);

    // d ÷ a, by the vis-viva equation.
    const double ratio = sums.bound > 0 ? 2 - sums.boundWay / (sums.bound * sums.boundDistance) : 0;
    return {.quickest = sums.quickest,
            .usual = sums.forces > 0 ? sums.usual / sums.forces : 0,
            .strongest = sums.strongest,
            .bound = sums.bound,
            .meanMotion = sums.bound * ratio * ratio * ratio,
            .meanWay = sums.bound * sums.boundDistance * ratio,
            .tide = sums.tide - sums.bound};
}

std::vector<std::uint32_t> EncounterSurvey::tightestAmong(std::span<const std::uint32_t> rows,
                                                          const Dynamics& system, const ConstVectors& from,
                                                          double h) const {
    constexpr std::size_t most = 2;
    const Step step{system.bodies(), system.layout().inverseInertia, system.terms(), from, h};
    std::vector<std::pair<double, std::uint32_t>> bound;
    for (std::size_t k = 0; k + 1 < rows.size(); ++k)
        if (const double rate = of(rows[k], step, rows.subspan(k + 1)).meanMotion; rate > 0)
            bound.emplace_back(-rate, rows[k]);
    std::ranges::sort(bound);
    std::vector<std::uint32_t> tightest;
    for (std::size_t k = 0; k < std::min(bound.size(), most); ++k)
        tightest.push_back(bound[k].second);
    return tightest;
}

} // namespace corpuscle
