#include "plugins/integrators/auto/tableau.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/integrators/auto/tableau.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

void extendTableau(std::span<AlignedDoubles> row, std::span<const double> weights, const double* first,
                   const double* start) {
    double* last = row[weights.size()].data();
    for (std::size_t at = 0, count = row[0].size(); at < count; at += lanesOf<double>) {
        Doubles entry = Load(Tag(), first + at) - (start != nullptr ? Load(Tag(), start + at) : all(0));
        for (std::size_t level = 0; level < weights.size(); ++level) {
            double* former = row[level].data() + at;
            const Doubles change = entry - Load(Tag(), former);
            Store(entry, Tag(), former);
            entry = MulAdd(all(weights[level]), change, entry);
        }
        Store(entry, Tag(), last + at);
    }
}

double largestError(const Dynamics::Layout& layout, const AlignedDoubles& start, const AlignedDoubles& best,
                    const AlignedDoubles& worse, const Allowance& allowance) {
    const std::size_t stride = layout.stride, half = 3 * stride, clocks = start.size() - stride;
    const auto size = [stride](const AlignedDoubles& values, std::size_t at)
                          HWY_ATTR { return sizeOf(lanesAt(&values[at], stride)); };
    const auto error = [&](std::size_t at) HWY_ATTR {
        return sizeOf(lanesAt(&best[at], stride) - lanesAt(&worse[at], stride));
    };
    Doubles largestGain = all(0);
    for (std::size_t i = 0; i < stride; i += lanesOf<double>)
        largestGain = Max(largestGain, size(best, half + i) * Load(Tag(), &layout.inverseInertia[i]));
    // A force that moves nothing, or is the rounding left over from larger ones, cannot be made exact.
    const Doubles leastGain = MaxOfLanes(Tag(), largestGain) * all(1e-4);

    const Doubles h = all(allowance.step), tolerance = all(allowance.tolerance), noise = all(allowance.noise);
    const Doubles ofPlace = all(allowance.standstill / allowance.step),
                  ofGain = all(16 * layout.clockRounding / allowance.step);
    Doubles worst = all(0), sum = all(0);
    for (std::size_t i = 0; i < stride; i += lanesOf<double>) {
        const Doubles mobility = Load(Tag(), &layout.inverseInertia[i]), place = size(start, i),
                      speed = size(start, half + i) * mobility, gain = size(best, half + i) * mobility;
        const Doubles renewed =
            allowance.renewed != nullptr ? speed * Load(Tag(), allowance.renewed + i) : all(0);
        const Doubles allowedSpeed =
            tolerance * Max(Max(gain, leastGain), renewed) + noise * speed + ofPlace * place + ofGain * gain;
        const Doubles allowedWay = tolerance * size(best, i) + allowedSpeed * h + noise * place;
        // Near the speed of light, only the particle's own clock still shows the error of its velocity.
        const Doubles aged = Load(Tag(), &best[clocks + i]);
        const Doubles allowedAge = Max(tolerance, noise) * aged + noise * Load(Tag(), &start[clocks + i]);

        const Doubles ofSpeed = error(half + i) * mobility, ofWay = error(i),
                      ofAge = Abs(aged - Load(Tag(), &worse[clocks + i]));
        worst = Max(worst,
                    IfThenElseZero(allowedSpeed > all(0), Max(ofSpeed / allowedSpeed, ofWay / allowedWay)));
        worst = Max(worst, IfThenElseZero(ofAge > all(0), ofAge / allowedAge));
        sum += ofSpeed + ofWay + ofAge;
    }
    for (std::size_t at = 2 * half; at < clocks; at += lanesOf<double>)
        sum += Abs(Load(Tag(), &best[at]));
    return std::isfinite(total(sum)) ? GetLane(MaxOfLanes(Tag(), worst)) : HUGE_VAL;
}

void setToSum(AlignedDoubles& target, const AlignedDoubles& a, double factor, const AlignedDoubles& b) {
    double* sum = target.data();
    const double *first = a.data(), *second = b.data();
    for (std::size_t at = 0, count = target.size(); at < count; at += lanesOf<double>)
        Store(MulAdd(all(factor), Load(Tag(), second + at), Load(Tag(), first + at)), Tag(), sum + at);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(extendTableau);
HWY_EXPORT(largestError);
HWY_EXPORT(setToSum);

void extendTableau(std::span<AlignedDoubles> row, std::span<const double> weights, const double* first,
                   const double* start) {
    HWY_DYNAMIC_DISPATCH(extendTableau)(row, weights, first, start);
}

double largestError(const Dynamics::Layout& layout, const AlignedDoubles& start, const AlignedDoubles& best,
                    const AlignedDoubles& worse, const Allowance& allowance) {
    return HWY_DYNAMIC_DISPATCH(largestError)(layout, start, best, worse, allowance);
}

void setToSum(AlignedDoubles& target, const AlignedDoubles& a, double factor, const AlignedDoubles& b) {
    HWY_DYNAMIC_DISPATCH(setToSum)(target, a, factor, b);
}

} // namespace corpuscle
#endif
