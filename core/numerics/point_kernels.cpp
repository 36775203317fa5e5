#include "core/numerics/point_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/point_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

tree::Extent extentOf(const tree::PointColumns& points, std::size_t begin, std::size_t end) {
    const Tag d;
    tree::Extent extent{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double* column = points[axis];
        Doubles lows = all(column[begin]), highs = lows, sums = all(0);
        std::size_t i = begin;
        for (; i + lanesOf<double> <= end; i += lanesOf<double>) {
            const Doubles x = LoadU(d, column + i);
            lows = Min(lows, x);
            highs = Max(highs, x);
            sums += x;
        }
        double low = GetLane(MinOfLanes(d, lows)), high = GetLane(MaxOfLanes(d, highs)), sum = total(sums);
        for (; i < end; ++i) {
            low = std::min(low, column[i]);
            high = std::max(high, column[i]);
            sum += column[i];
        }
        extent.low[axis] = low;
        extent.high[axis] = high;
        extent.mean[axis] = sum / static_cast<double>(end - begin);
    }
    return extent;
}

/// No store passes the rows that have been read, so other threads may work on the rows beside these.
std::size_t partition(const tree::PointColumns& shared, const tree::PointColumns& sharedScratch,
                      std::size_t begin, std::size_t end, std::size_t axis, double pivot) {
    const Tag d;
    const tree::PointColumns points = shared, scratch = sharedScratch;
    const double* key = shared[axis];
    std::size_t below = begin, above = begin, i = begin;
    for (; i + lanesOf<double> <= end; i += lanesOf<double>) {
        const auto isBelow = LoadU(d, key + i) < all(pivot);
#pragma GCC unroll 4
        for (std::size_t column = 0; column < points.size(); ++column) {
            const Doubles values = LoadU(d, points[column] + i);
            StoreU(packed(values, isBelow), d, points[column] + below);
            StoreU(packed(values, Not(isBelow)), d, scratch[column] + above);
        }
        below += CountTrue(d, isBelow);
        above += lanesOf<double> - CountTrue(d, isBelow);
    }
    for (; i < end; ++i) {
        const auto isBelow = static_cast<std::size_t>(key[i] < pivot);
#pragma GCC unroll 4
        for (std::size_t column = 0; column < points.size(); ++column)
            points[column][below] = scratch[column][above] = points[column][i];
        below += isBelow;
        above += 1 - isBelow;
    }
    for (std::size_t column = 0; column < points.size(); ++column)
        std::copy(scratch[column] + begin, scratch[column] + above, points[column] + below);
    return below;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(extentOf);
HWY_EXPORT(partition);

tree::Extent tree::extentOf(const PointColumns& points, std::size_t begin, std::size_t end) {
    return HWY_DYNAMIC_DISPATCH(extentOf)(points, begin, end);
}

std::size_t tree::partition(const PointColumns& points, const PointColumns& scratch, std::size_t begin,
                            std::size_t end, std::size_t axis, double pivot) {
    return HWY_DYNAMIC_DISPATCH(partition)(points, scratch, begin, end, axis, pivot);
}

} // namespace corpuscle
#endif
