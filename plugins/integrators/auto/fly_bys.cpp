#include "plugins/integrators/auto/fly_bys.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/integrators/auto/fly_bys.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

void addFlyBys(const FlyBys& pairs, FlyBySums& sums) {
    // In radians. A fly-by that would deflect by less is not worth a step.
    constexpr double leastDeflection = 1e-10;
    // Squared, in softening lengths.
    constexpr double outsideSoftening = 10;

    const Tag d;
    Doubles quickest = all(sums.quickest), strongest = all(sums.strongest);
    Doubles tide = all(0), forces = all(0), usual = all(0);
    for (std::size_t k = 0; k < pairs.count; k += lanesOf<double>) {
        const auto used = FirstN(d, std::min(pairs.count - k, lanesOf<double>));
        const Lanes3 apart = lanesAt(&pairs.apart[0][k], FlyBys::capacity),
                     way = lanesAt(&pairs.way[0][k], FlyBys::capacity);
        const Doubles soft = Load(d, &pairs.soft[k]);
        const Doubles strength = IfThenElseZero(used, Load(d, &pairs.strength[k])), size = Abs(strength);

        const Doubles squaredWay = dot(way, way), closing = Neg(dot(apart, way));
        const Doubles share =
            IfThenElseZero(closing > all(0), IfThenElse(closing < squaredWay, closing / squaredWay, all(1)));
        const Lanes3 nearest = plusTimes(apart, way, share);
        const Doubles squared = dot(nearest, nearest) + soft,
                      inverse = IfThenElseZero(used, all(1) / squared);
        const Doubles force = size * inverse, turn = force * Sqrt(inverse);
        strongest = Max(strongest, turn);
        tide += turn;
        forces += force;

        // The deflection is 2·size ÷ (b·way²), for the impact parameter b.
        const Lanes3 moment = cross(apart, way);
        const auto deflects = all(4) * size * size > all(leastDeflection * leastDeflection) * squaredWay *
                                                         MulAdd(soft, squaredWay, dot(moment, moment));
        const Doubles quickness = IfThenElseZero(deflects, squaredWay * inverse);
        quickest = Max(quickest, quickness);
        usual = MulAdd(force, quickness, usual);

        const auto bound = And(And(strength < all(0), squaredWay < all(2) * turn * squared),
                               And(turn > all(sums.bound), squared > all(outsideSoftening) * soft));
        if (!AllFalse(d, bound)) {
            sums.bound = GetLane(MaxOfLanes(d, IfThenElseZero(bound, turn)));
            const auto tightest = And(bound, turn == all(sums.bound));
            sums.boundDistance = GetLane(packed(squared, tightest));
            sums.boundWay = GetLane(packed(squaredWay, tightest));
        }
    }
    sums.quickest = GetLane(MaxOfLanes(d, quickest));
    sums.strongest = GetLane(MaxOfLanes(d, strongest));
    sums.tide += total(tide);
    sums.forces += total(forces);
    sums.usual += total(usual);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addFlyBys);

void addFlyBys(const FlyBys& pairs, FlyBySums& sums) {
    HWY_DYNAMIC_DISPATCH(addFlyBys)(pairs, sums);
}

} // namespace corpuscle
#endif
