#include "core/numerics/uniform_motion.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/uniform_motion.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/pair_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// Each lane is a target, and takes the sources in their order.
void addFieldsOfMotion(std::span<const MovingCharge> sources, const ChargeTargets& targets,
                       const PairLaw& law, double tolerance, std::size_t begin, std::size_t end,
                       const Vectors& field, double* coupling) {
    const Tag d;
    const double skipped = tolerance * tolerance, whole = motionFadeRange * skipped;
    for (std::size_t i = begin; i < end; i += lanesOf<double>) {
        const auto load = [&](const double* column) HWY_ATTR { return Load(d, column + i); };
        const Lanes3 position = Lanes3::at(targets.position, i), velocity = Lanes3::at(targets.velocity, i);
        Lanes3 sum = Lanes3::at(field, i);
        Doubles largest = all(0);
        for (const MovingCharge& source : sources) {
            const auto [r, restSquared, nearness] =
                separationOf(position, source.position, load(targets.radius) + all(source.radius), law);
            Doubles weight = nearness * all(source.strength);
            if (const double own = squaredLength(source.velocity); squaredEffectOfMotion(own, 0) < whole)
                weight *= fadeInLanes(all(own / 2) * (all(own) + velocity.dot(velocity)), skipped, whole);

            const Lanes3 sourceVelocity = Lanes3::of(source.velocity), relative = velocity - sourceVelocity;
            const Doubles gamma = all(source.gamma), along = gamma * sourceVelocity.dot(r);
            const Doubles rest = Sqrt(restSquared), rho = Sqrt(MulAdd(along, along, restSquared));
            // One division serves both distances.
            const Doubles inverse = IfThenZeroElse(
                Or(load(targets.family) == all(source.family), rest == all(0)), all(1) / (rest * rho));
            const Doubles overRest = inverse * rho, overRho = inverse * rest;
            const Doubles electric = weight * gamma * overRho * overRho * overRho;

            // E + β×(β_s×E) = (1 − β·β_s)E + (β·E)β_s, with 1 − β·β_s written so that nothing cancels.
            const Doubles spared = all(0.5) * (load(targets.inverseGammaSquared) + relative.dot(relative) +
                                               all(source.inverseGammaSquared));
            sum = sum + r * (electric * spared - weight * overRest * overRest * overRest) +
                  sourceVelocity * (electric * velocity.dot(r));
            largest = Max(largest, Abs(weight) * overRho *
                                       Min(load(targets.inverseEnergy), all(source.inverseEnergy)));
        }
        sum.store(field, i);
        Store(largest, d, coupling + i);
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addFieldsOfMotion);

void addFieldsOfMotion(std::span<const MovingCharge> sources, const ChargeTargets& targets,
                       const PairLaw& law, double tolerance, std::size_t begin, std::size_t end,
                       const Vectors& field, double* coupling) {
    HWY_DYNAMIC_DISPATCH(addFieldsOfMotion)(sources, targets, law, tolerance, begin, end, field, coupling);
}

} // namespace corpuscle
#endif
