#include "plugins/fields/electrodes/panels/point_sums.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/fields/electrodes/panels/point_sums.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

constexpr std::size_t batch = 16;

HWY_INLINE Lanes3 offsetsOf(const double* point, const double* position) {
    const Tag d;
    return {all(point[0]) - LoadU(d, position), all(point[1]) - LoadU(d, position + batch),
            all(point[2]) - LoadU(d, position + 2 * batch)};
}

void inverseDistances(const double* position, const double* point, double least, double* potential,
                      const double* direction, double* field) {
    for (std::size_t k = 0; k < batch; k += lanesOf<double>) {
        const Lanes3 apart = offsetsOf(point, position + k);
        const Doubles inverse = all(1) / Sqrt(dot(apart, apart) + all(least));
        StoreU(inverse, Tag(), potential + k);
        if (direction != nullptr)
            StoreU(dot(apart, {all(direction[0]), all(direction[1]), all(direction[2])}) * inverse * inverse *
                       inverse,
                   Tag(), field + k);
    }
}

void addPointFields(const double* position, const double* charge, const double* point, double least,
                    double* sums) {
    const Tag d;
    for (std::size_t k = 0; k < batch; k += lanesOf<double>) {
        const Lanes3 apart = offsetsOf(point, position + k);
        const Doubles inverse = all(1) / Sqrt(dot(apart, apart) + all(least));
        const Doubles potential = LoadU(d, charge + k) * inverse, factor = potential * inverse * inverse;
        for (double* sum = sums + k;
             const Doubles term : {apart.x * factor, apart.y * factor, apart.z * factor, potential}) {
            StoreU(LoadU(d, sum) + term, d, sum);
            sum += batch;
        }
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(inverseDistances);
HWY_EXPORT(addPointFields);

void bem::inverseDistances(const double* position, const double* point, double least, double* potential,
                           const double* direction, double* field) {
    HWY_DYNAMIC_DISPATCH(inverseDistances)(position, point, least, potential, direction, field);
}

void bem::addPointFields(const double* position, const double* charge, const double* point, double least,
                         double* sums) {
    HWY_DYNAMIC_DISPATCH(addPointFields)(position, charge, point, least, sums);
}

} // namespace corpuscle
#endif
