#include "core/numerics/weak_gravity.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/weak_gravity.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/pair_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

HWY_INLINE Doubles depthOf(Doubles potential) {
    return fadeInLanes(potential, gravity::leastPotential, 4 * gravity::leastPotential);
}

HWY_INLINE hn::Mask<Tag> reaches(const gravity::Source& source, const gravity::Targets& targets,
                                 std::size_t i, Doubles squared) {
    return AndNot(Load(Tag(), targets.family + i) == all(source.family),
                  squared * Load(Tag(), targets.member + i) > all(0));
}

gravity::Survey findPotentials(std::span<const gravity::Source> sources, const gravity::Targets& targets,
                               const PairLaw& law, std::size_t begin, std::size_t end) {
    const Tag d;
    gravity::Survey survey;
    Doubles deepest = all(0);
    for (std::size_t i = begin; i < end; i += lanesOf<double>) {
        const Lanes3 position = Lanes3::at(targets.position, i);
        const Doubles mobility = Load(d, targets.mobility + i);
        Doubles potential = all(0);
        Lanes3 acceleration = Lanes3::of({});
        for (std::size_t k = 0; k < sources.size(); ++k) {
            const gravity::Source& source = sources[k];
            const auto [r, squared, nearness] = separationOf(
                position, source.position, Load(d, targets.radius + i) + all(source.radius), law);
            const double reach = source.length * (1 / gravity::leastPotential);
            const auto within = And(reaches(source, targets, i, squared), squared < all(reach * reach));
            if (AllFalse(d, within))
                continue;
            const Doubles inverse = IfThenElseZero(within, all(1) / Sqrt(squared));
            const Doubles whole = all(source.length) * inverse, faded = whole * depthOf(whole) * nearness;
            potential += faded;
            acceleration = acceleration - r * (faded * inverse * inverse * mobility);
            survey.active |= std::uint64_t{1} << k;
            survey.tooStrong |= !AllFalse(d, whole * mobility > all(gravity::mostPotential));
        }
        Store(potential, d, targets.potential + i);
        acceleration.store(targets.acceleration, i);
        deepest = Max(deepest, potential);
    }
    survey.deepest = GetLane(MaxOfLanes(d, deepest));
    return survey;
}

gravity::Work addGravity(std::span<const gravity::Source> sources, const gravity::Targets& targets,
                         const PairLaw& law, double lightSpeed, std::size_t begin, std::size_t end,
                         const Vectors& force, double* clock) {
    const Tag d;
    const Doubles one = all(1), two = all(2);
    const bool delays = !targets.shift[0].empty();
    Doubles power = all(0);
    Lanes3 impulse = Lanes3::of({});
    for (std::size_t i = begin; i < end; i += lanesOf<double>) {
        const Lanes3 position = Lanes3::at(targets.position, i),
                     momentum = Lanes3::at(targets.momentum, i) * all(1 / lightSpeed);
        const Doubles mass = Load(d, targets.mass + i), potential = Load(d, targets.potential + i);
        const Doubles energy = Sqrt(MulAdd(mass, mass, momentum.dot(momentum)));
        const Doubles overEnergy = IfThenElseZero(energy > all(0), one / energy);
        const Lanes3 velocity = momentum * overEnergy;
        const Doubles overGamma = mass * overEnergy, overGammaSquared = overGamma * overGamma;
        const Doubles slowness = one - fadeInLanes(velocity.dot(velocity), gravity::swiftSpeedSquared,
                                                   4 * gravity::swiftSpeedSquared);
        Lanes3 sum = Lanes3::of({}), shift = sum;
        for (const gravity::Source& source : sources) {
            const auto [r, squared, nearness] = separationOf(
                position, source.position, Load(d, targets.radius + i) + all(source.radius), law);
            const auto reached = reaches(source, targets, i, squared);
            const Lanes3 u = Lanes3::of(source.velocity * source.gamma),
                         relative = velocity - Lanes3::of(source.velocity);
            const Doubles along = u.dot(r), length = all(source.length);
            const Doubles overRest = IfThenElseZero(reached, one / Sqrt(squared)),
                          overRho = IfThenElseZero(reached, one / Sqrt(MulAdd(along, along, squared)));
            // 1 − β·β_s is written so that nothing cancels.
            const Doubles w = MulAdd(all(source.gamma / 2), overGammaSquared + relative.dot(relative),
                                     all(0.5 / source.gamma));
            const Doubles q = overGammaSquared / (w * w);
            const Lanes3 stretched = r + u * along;
            const Lanes3 firstOrder = stretched * (w * w * (two - q)) +
                                      (u * (two * w * MulAdd(q, q, one)) - velocity * MulAdd(two, q, one)) *
                                          relative.dot(stretched);

            const Lanes3 acceleration = Lanes3::of(source.acceleration);
            const Doubles weakening =
                all(4) * potential + all(source.potential) + all(0.5) * r.dot(acceleration);
            const Lanes3 terms = (r * (overRest * overRest * (one + weakening)) + acceleration * all(3.5)) *
                                     (mass * overRest) -
                                 firstOrder * (energy * overRho * overRho * overRho);
            const Doubles weight =
                one - (one - depthOf(length * overRest)) * slowness * all(1 - source.swiftness);
            sum = sum + terms * (length * weight * nearness);
            if (delays)
                shift =
                    shift + relative * (length * overRho * nearness * (one - q * q) * w * all(source.gamma));
        }
        if (delays)
            (shift * (all(-2 * lightSpeed) * (one - slowness))).store(targets.shift, i);
        sum = sum * all(lightSpeed * lightSpeed);
        (Lanes3::at(force, i) + sum).store(force, i);
        Store(Neg(potential * overGamma), d, clock + i);
        power += sum.dot(velocity);
        impulse = impulse + sum * Load(d, targets.mobility + i);
    }
    return {total(power) * lightSpeed, {total(impulse.x), total(impulse.y), total(impulse.z)}};
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(findPotentials);
HWY_EXPORT(addGravity);

gravity::Survey gravity::findPotentials(std::span<const Source> sources, const Targets& targets,
                                        const PairLaw& law, std::size_t begin, std::size_t end) {
    return HWY_DYNAMIC_DISPATCH(findPotentials)(sources, targets, law, begin, end);
}

gravity::Work gravity::addForces(std::span<const Source> sources, const Targets& targets, const PairLaw& law,
                                 double lightSpeed, std::size_t begin, std::size_t end, const Vectors& force,
                                 double* clock) {
    return HWY_DYNAMIC_DISPATCH(addGravity)(sources, targets, law, lightSpeed, begin, end, force, clock);
}

} // namespace corpuscle
#endif
