#include "plugins/forces/yukawa/screened_law.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/forces/yukawa/screened_law.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

void evaluateScreened(const ScreenedLaw law, const double* squared, std::size_t count, double* energy,
                      double* push) {
    const Tag d;
    const Doubles inverseRange = all(1 / law.range);
    for (std::size_t k = 0; k < count; k += lanesOf<double>) {
        const Doubles s = Sqrt(LoadU(d, squared + k)), inverse = all(1) / s;
        const Doubles each = all(law.strength) * hn::Exp(d, Neg(s * inverseRange)) * inverse;
        StoreU(each, d, energy + k);
        StoreU(each * (inverse + inverseRange) * inverse, d, push + k);
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(evaluateScreened);

void ScreenedLaw::evaluate(const double* squared, std::size_t count, double* energy, double* push) const {
    HWY_DYNAMIC_DISPATCH(evaluateScreened)(*this, squared, count, energy, push);
}

} // namespace corpuscle
#endif
