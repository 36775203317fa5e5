#include "core/numerics/column_kernels.h"

#include "core/base/vectors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/column_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, simdBlock>;

void addWeighted(double* target, const double* source, const double* weight, double scale, std::size_t stride,
                 std::size_t axes) {
    const Tag d;
    for (std::size_t i = 0; i < stride; i += Lanes(d)) {
        const auto factor = Set(d, scale) * Load(d, weight + i);
        for (std::size_t at = i; at < axes * stride; at += stride)
            Store(MulAdd(factor, Load(d, source + at), Load(d, target + at)), d, target + at);
    }
}

void inverseInertias(double* result, const double* mass, const double* momentum, double inverseLightSpeed,
                     std::size_t count) {
    const Tag d;
    for (std::size_t i = 0, stride = padded(count); i < count; i += Lanes(d)) {
        auto sum = Load(d, mass + i) * Load(d, mass + i);
        for (std::size_t at = i; at < 3 * stride; at += stride) {
            const auto reduced = Load(d, momentum + at) * Set(d, inverseLightSpeed);
            sum = MulAdd(reduced, reduced, sum);
        }
        Store(IfThenElseZero(FirstN(d, std::min(count - i, Lanes(d))), Set(d, 1.0) / Sqrt(sum)), d,
              result + i);
    }
}

void mix(const std::array<double*, mixWidth>& outputs, const Mixture& mixture, std::size_t begin,
         std::size_t end) {
    const Tag d;
    for (std::size_t at = begin; at < end; at += Lanes(d)) {
        const auto small = mixture.small != nullptr ? Load(d, mixture.small + at) : Zero(d);
        std::array sums{small, small, small, small, small, small, small, small};
        const auto large = mixture.large != nullptr ? Load(d, mixture.large + at) : Zero(d);
        for (std::size_t j = 0; j < mixWidth; ++j) {
            const auto term = Load(d, mixture.inputs[j] + at) * Set(d, mixture.weights[j]);
#pragma GCC unroll 8
            for (std::size_t i = 0; i < mixWidth; ++i)
                sums[i] = MulAdd(Set(d, mixture.matrix[j * mixWidth + i]), term, sums[i]);
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < mixWidth; ++i)
            Store(large + sums[i], d, outputs[i] + at);
    }
}

bool allFinite(const double* values, std::size_t count) {
    const Tag d;
    auto finite = FirstN(d, Lanes(d));
    for (std::size_t i = 0; i < count; i += Lanes(d))
        finite = And(finite, IsFinite(Load(d, values + i)));
    return AllTrue(d, finite);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addWeighted);
HWY_EXPORT(inverseInertias);
HWY_EXPORT(mix);
HWY_EXPORT(allFinite);

void addWeighted(double* target, const double* source, const double* weight, double scale, std::size_t stride,
                 std::size_t axes) {
    HWY_DYNAMIC_DISPATCH(addWeighted)(target, source, weight, scale, stride, axes);
}

void inverseInertias(double* result, const double* mass, const double* momentum, double inverseLightSpeed,
                     std::size_t count) {
    HWY_DYNAMIC_DISPATCH(inverseInertias)(result, mass, momentum, inverseLightSpeed, count);
}

void mix(const std::array<double*, mixWidth>& outputs, const Mixture& mixture, std::size_t begin,
         std::size_t end) {
    HWY_DYNAMIC_DISPATCH(mix)(outputs, mixture, begin, end);
}

bool allFinite(const double* values, std::size_t count) {
    return HWY_DYNAMIC_DISPATCH(allFinite)(values, count);
}

} // namespace corpuscle
#endif
