#include "plugins/integrators/gauss_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/integrators/gauss_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

void anticipate(AlignedDoubles& values, std::size_t stage, const gauss::Stages& slopes, gauss::Stages& before,
                const double* weights, const double* inverseInertia, std::size_t stride) {
    const Tag d;
    for (std::size_t i = 0; i < stride; i += Lanes(d)) {
        std::array moves{all(0), all(0), all(0)};
        for (std::size_t j = 0; j < stage; ++j) {
            const double *now = &slopes[j][3 * stride + i], *then = &before[j][3 * stride + i];
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis)
                moves[axis] =
                    MulAdd(all(weights[j]), Load(d, now + axis * stride) - Load(d, then + axis * stride),
                           moves[axis]);
        }
        double *position = &values[i], *kept = &before[stage][3 * stride + i];
        const double* force = &slopes[stage][3 * stride + i];
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t at = axis * stride;
            if (stage > 0)
                Store(MulAdd(moves[axis], Load(d, inverseInertia + i), Load(d, position + at)), d,
                      position + at);
            Store(Load(d, force + at), d, kept + at);
        }
    }
}

double carryMomenta(gauss::Stages& slopes, const gauss::Stages& now, const gauss::Stages& before,
                    const double* inverseInertia, std::size_t stride, double overStep) {
    const Tag d;
    Doubles change = all(0), size = all(0);
    for (std::size_t stage = 0; stage < slopes.size(); ++stage) {
        const double *is = now[stage].data(), *was = before[stage].data();
        double* slope = slopes[stage].data();
        for (std::size_t first = 0; first < 3 * stride; first += stride)
            for (std::size_t i = 0, at = first; i < stride; i += Lanes(d), at += Lanes(d)) {
                const Doubles gain = (Load(d, is + 3 * stride + at) - Load(d, was + 3 * stride + at)) *
                                     Load(d, inverseInertia + i);
                const Doubles velocity = Load(d, slope + at) + gain;
                Store(velocity, d, slope + at);
                change = Max(Abs(gain), change);
                size = Max(Abs(velocity), size);
                if (overStep != 0)
                    change = Max(Abs(Load(d, is + at) - Load(d, was + at)) * all(overStep), change);
            }
    }
    const double largest = GetLane(MaxOfLanes(d, size));
    return largest > 0 ? GetLane(MaxOfLanes(d, change)) / largest : 0;
}

/// Knuth's two-sum, which holds whichever is larger. Returns what the addition has rounded away.
HWY_INLINE Doubles addExactly(Doubles& sum, Doubles term) {
    const Doubles before = sum;
    sum += term;
    const Doubles taken = sum - before;
    return (before - (sum - taken)) + (term - taken);
}

void sumStages(AlignedDoubles& end, AlignedDoubles& carry, const AlignedDoubles& start,
               const gauss::Stages& slopes, const double* weights) {
    const Tag d;
    for (std::size_t at = 0; at < start.size(); at += Lanes(d)) {
        Doubles sum = Load(d, &start[at]), lost = Load(d, &carry[at]);
        for (std::size_t stage = 0; stage < slopes.size(); ++stage)
            lost += addExactly(sum, Load(d, &slopes[stage][at]) * all(weights[stage]));
        Store(addExactly(sum, lost), d, &carry[at]);
        Store(sum, d, &end[at]);
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(anticipate);
HWY_EXPORT(carryMomenta);
HWY_EXPORT(sumStages);

void gauss::anticipate(AlignedDoubles& values, std::size_t stage, const Stages& slopes, Stages& before,
                       const double* weights, std::span<const double> inverseInertia, std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(anticipate)(values, stage, slopes, before, weights, inverseInertia.data(), stride);
}

double gauss::carryMomenta(Stages& slopes, const Stages& now, const Stages& before,
                           std::span<const double> inverseInertia, std::size_t stride, double overStep) {
    return HWY_DYNAMIC_DISPATCH(carryMomenta)(slopes, now, before, inverseInertia.data(), stride, overStep);
}

void gauss::sumStages(AlignedDoubles& end, AlignedDoubles& carry, const AlignedDoubles& start,
                      const Stages& slopes, const double* weights) {
    HWY_DYNAMIC_DISPATCH(sumStages)(end, carry, start, slopes, weights);
}

} // namespace corpuscle
#endif
