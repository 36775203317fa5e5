#include "core/numerics/column_kernels.h"

#include "core/numerics/vectors.h"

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
                     std::size_t stride) {
    const Tag d;
    for (std::size_t i = 0; i < stride; i += Lanes(d)) {
        auto sum = Load(d, mass + i) * Load(d, mass + i);
        for (std::size_t at = i; at < 3 * stride; at += stride) {
            const auto reduced = Load(d, momentum + at) * Set(d, inverseLightSpeed);
            sum = MulAdd(reduced, reduced, sum);
        }
        Store(Set(d, 1.0) / Sqrt(sum), d, result + i);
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
HWY_EXPORT(allFinite);

void addWeighted(double* target, const double* source, const double* weight, double scale, std::size_t stride,
                 std::size_t axes) {
    HWY_DYNAMIC_DISPATCH(addWeighted)(target, source, weight, scale, stride, axes);
}

void inverseInertias(double* result, const double* mass, const double* momentum, double inverseLightSpeed,
                     std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(inverseInertias)(result, mass, momentum, inverseLightSpeed, stride);
}

bool allFinite(const double* values, std::size_t count) {
    return HWY_DYNAMIC_DISPATCH(allFinite)(values, count);
}

} // namespace corpuscle
#endif
