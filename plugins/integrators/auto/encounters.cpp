#include "plugins/integrators/auto/encounters.h"

#include "core/base/parallel.h"
#include "core/base/periodic.h"

namespace corpuscle {

namespace {

/// In radians. A fly-by that would deflect by less is not worth a step.
constexpr double leastDeflection = 1e-10;
/// Squared, in softening lengths.
constexpr double outsideSoftening = 10;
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
    Encounters met;
    double forces = 0;
    for (const Dynamics::Term& term : step.terms) {
        const auto actsOn = [&](std::size_t i) {
            return term.group.isEmpty() || bodies.group(i) == term.group;
        };
        if (!term.inverseSquare || !actsOn(row))
            continue;
        const auto source =
            term.inverseSquare->source == InverseSquare::Source::Charge ? bodies.charge : bodies.mass;
        const double own = term.inverseSquare->coupling * source[row] * step.h * step.h;
        for (std::size_t k = 0; k < (among.empty() ? bodies.size() : among.size()) && own != 0; ++k) {
            const std::size_t j = among.empty() ? k : among[k];
            // The pair's acceleration at unit distance, times h².
            const double strength = own * source[j] *
                                    ((bodies.tracer[j] == 0 ? mobility[row] : 0) +
                                     (bodies.tracer[row] == 0 && bodies.fixed[j] == 0 ? mobility[j] : 0));
            const double size = std::abs(strength);
            if (!(size > 0) || !bodies.interact(row, j) || !actsOn(j))
                continue;
            const Vec3 apart = separation(start, vectorAt(from, j), period_),
                       way = ownWay - (vectorAt(bodies.position, j) - vectorAt(from, j));
            const double contact = contactFraction_ * (bodies.radius[row] + bodies.radius[j]),
                         soft = softening_ * softening_ + contact * contact;
            const double squaredWay = squaredLength(way), along = dot(apart, way);
            const double share = along >= 0 ? 0 : -along >= squaredWay ? 1 : -along / squaredWay;
            const double squared = squaredLength(apart + way * share) + soft, inverse = 1 / squared;
            const double turn = size * inverse * std::sqrt(inverse);
            met.strongest = std::max(met.strongest, turn);
            met.tide += turn;
            if (strength < 0 && turn > met.bound && squaredWay < 2 * turn * squared &&
                squared > outsideSoftening * soft) {
                met.bound = turn;
                // d ÷ a, by the vis-viva equation.
                const double ratio = 2 - squaredWay / (turn * squared);
                met.meanMotion = turn * ratio * ratio * ratio;
                met.meanWay = turn * squared * ratio;
            }

            forces += size * inverse;
            // The deflection is 2·size ÷ (b·way²), for the impact parameter b.
            if (4 * size * size > leastDeflection * leastDeflection * squaredWay *
                                      (squaredLength(cross(apart, way)) + soft * squaredWay)) {
                met.quickest = std::max(met.quickest, squaredWay * inverse);
                met.usual += size * inverse * squaredWay * inverse;
            }
        }
    }
    met.usual = forces > 0 ? met.usual / forces : 0;
    met.tide -= met.bound;
    return met;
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
