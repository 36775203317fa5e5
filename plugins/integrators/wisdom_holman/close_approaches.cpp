#include "plugins/integrators/wisdom_holman/close_approaches.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/integrators/wisdom_holman/close_approaches.cpp"
#include <hwy/foreach_target.h>

#include "plugins/integrators/wisdom_holman/orbit_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using enum Orbits::Column;

constexpr double planetRisk = 1, pericentreRisk = 2;
/// The corrector reaches three steps ahead, and one more step may pass unwatched.
constexpr double stepsAhead = 5;
/// A fall from afar takes only two thirds of the time that its present speed would.
constexpr double stepsAheadOfFall = 1.5 * stepsAhead;
/// Of the angle by which a pair would circle each other in a step.
constexpr double mostTurnSquared = 1e-3;
/// A pericentre is left to the other method where GM/(rc²) is above the first, or where it is so small a
/// share of the present distance that the fall is head-on.
constexpr double mostPotential = 1e-5, headOn = 1e-6;

HWY_INLINE hn::Mask<Tag> sharesRing(const Orbits& orbits, std::size_t i, std::size_t planet) {
    return AndNot(indicesFrom(i) == all(static_cast<double>(planet)),
                  And(Load(Tag(), orbits[Inner] + i) < all(orbits[Outer][planet]),
                      Load(Tag(), orbits[Outer] + i) > all(orbits[Inner][planet])));
}

/// The planets' lanes come first, so their rings are known before those of any tracer.
OrbitSurvey surveyLanes(Orbits& orbits, double step, bool exact) {
    const Tag d;
    const Doubles one = all(1), zero = all(0), endless = all(HUGE_VAL);
    Doubles longest = endless, quickest = zero, anyRisk = zero;
    for (std::size_t i = 0; i < orbits.lanes; i += lanesOf<double>) {
        const auto [x, v, properTime, mu, free] = OrbitLanes::at(orbits, i);
        const Doubles live = free + Load(d, orbits[Held] + i);
        const Lanes3 spin{x.y * v.z - x.z * v.y, x.z * v.x - x.x * v.z, x.x * v.y - x.y * v.x};
        const Doubles r = Sqrt(x.dot(x)), spinSquared = spin.dot(spin), beta = (mu + mu) / r - v.dot(v);
        const Doubles eSquared = Max(zero, one - beta * spinSquared / (mu * mu));
        const Doubles sum = mu * (one + Sqrt(eSquared)), q = spinSquared / sum;
        const Doubles margin = Load(d, orbits[Margin] + i);
        Store(q * (one - margin), d, orbits[Inner] + i);
        Store(IfThenElse(beta > zero, sum / beta * (one + margin), endless), d, orbits[Outer] + i);

        // A step must be shorter than the passage of the pericentre (Wisdom, AJ 150, 127, 2015), and the
        // more so the more of the orbit's change happens there.
        const Doubles passage = q * Sqrt(spinSquared) / (sum * MulAdd(all(3), Min(eSquared, one), all(0.35)));
        const auto resolved = And(passage >= all(exact ? 0 : step),
                                  q > Max(r * all(headOn), mu * all(orbits.perLightSquared / mostPotential)));
        Store(IfThenZeroElse(resolved, all(pericentreRisk) * live), d, orbits[Risk] + i);
        longest = Min(longest, IfThenElse(live > zero, passage, endless));
        quickest =
            Max(quickest, live * IfThenElse(beta > zero, beta * Sqrt(Abs(beta)) / mu, Sqrt(v.dot(v)) / r));
    }
    for (std::size_t i = 0; i < orbits.lanes; i += lanesOf<double>) {
        auto crosses = FirstN(d, 0);
        for (std::size_t j = 0; j < orbits.planets; ++j)
            crosses = Or(crosses, sharesRing(orbits, i, j));
        const Doubles risk =
            Max(Load(d, orbits[Risk] + i),
                IfThenElseZero(And(crosses, Load(d, orbits[Row] + i) >= zero), all(planetRisk)));
        Store(risk, d, orbits[Risk] + i);
        anyRisk += risk + Load(d, orbits[Held] + i);
    }
    return {total(anyRisk) != 0, GetLane(MinOfLanes(d, longest)), GetLane(MaxOfLanes(d, quickest))};
}

std::vector<std::size_t> approachingLanes(const Orbits& orbits, double step, double negligible) {
    const Tag d;
    // Both as seen from the central body.
    std::vector<Vec3> origins, originSpeeds;
    orbits.findOrigins(orbits.vectors(Position), origins);
    orbits.findOrigins(orbits.vectors(Velocity), originSpeeds);
    VectorBuffer placeBuffer(orbits.planets), speedBuffer(orbits.planets);
    const Vectors place = placeBuffer.columns(), speed = speedBuffer.columns();
    for (std::size_t j = 0; j < orbits.planets; ++j) {
        setVectorAt(place, j, vectorAt(orbits.vectors(Position), j) + origins[j]);
        setVectorAt(speed, j, vectorAt(orbits.vectors(Velocity), j) + originSpeeds[j]);
    }

    std::vector<std::size_t> found;
    const auto isNear = [step](Doubles squared, Doubles speedSquared, Doubles gm, double steps,
                               double turnSquared) HWY_ATTR {
        const Doubles cubed = gm * all(step * step / turnSquared);
        return Or(squared <= all(steps * step * steps * step) * speedSquared,
                  squared * squared * squared < cubed * cubed);
    };
    for (std::size_t i = 0; i < orbits.lanes; i += lanesOf<double>) {
        const Doubles risk = Load(d, orbits[Risk] + i);
        if (AllTrue(d, risk == all(0)))
            continue;
        const OrbitLanes body = OrbitLanes::at(orbits, i);
        const bool ofPlanets = i < padded(orbits.planets);
        const Lanes3 x =
            ofPlanets ? Lanes3::at(place, i) : body.position + Lanes3::of(origins[orbits.levelOf(i)]);
        const Lanes3 v =
            ofPlanets ? Lanes3::at(speed, i) : body.velocity + Lanes3::of(originSpeeds[orbits.levelOf(i)]);
        const Doubles least = v.dot(v) * all(negligible * negligible / 4);
        auto near = And(risk == all(pericentreRisk),
                        isNear(x.dot(x), v.dot(v), body.mu, stepsAheadOfFall, 1 / (stepsAhead * stepsAhead)));
        for (std::size_t j = 0; j < orbits.planets; ++j) {
            const auto crosses = sharesRing(orbits, i, j);
            if (AllFalse(d, crosses))
                continue;
            const Lanes3 apart = Lanes3::of(vectorAt(place, j)) - x,
                         closing = Lanes3::of(vectorAt(speed, j)) - v;
            const Doubles squared = apart.dot(apart), speedSquared = closing.dot(closing),
                          along = apart.dot(closing), gm = Load(d, orbits[Gm] + i) + all(orbits[Gm][j]);
            // A straight pass at a distance b gives the impulse 2Gm/(bv).
            const auto matters = gm * gm > least * NegMulAdd(along, along, squared * speedSquared);
            near = Or(near, And(And(crosses, matters),
                                isNear(squared, speedSquared, gm, stepsAhead, mostTurnSquared)));
        }
        alignas(64) std::array<double, simdBlock> marks{};
        Store(IfThenElseZero(near, risk), d, marks.data());
        for (std::size_t k = 0; k < lanesOf<double> && !AllFalse(d, near); ++k)
            if (marks[k] != 0)
                found.push_back(i + k);
    }
    return found;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(surveyLanes);
HWY_EXPORT(approachingLanes);

OrbitSurvey surveyOrbits(Orbits& orbits, double step, bool exact) {
    return HWY_DYNAMIC_DISPATCH(surveyLanes)(orbits, step, exact);
}

std::vector<std::size_t> closeApproaches(const Orbits& orbits, double step, double negligible) {
    return HWY_DYNAMIC_DISPATCH(approachingLanes)(orbits, step, negligible);
}

} // namespace corpuscle
#endif
