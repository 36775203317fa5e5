#include "plugins/fields/magnets/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/fields/magnets/kernels.cpp"
#include <hwy/foreach_target.h>

#include "plugins/fields/magnets/round_fields-inl.h"
#include "plugins/fields/magnets/straight_fields-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// As many points as a vector holds. At the end of a column, the last point fills the lanes that are left.
struct Block {
    std::size_t first, count;

    HWY_INLINE Triple load(const ConstVectors& points) const {
        Triple loaded;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            std::array<double, lanesOf<double>> few{};
            const bool whole = count == few.size();
            for (std::size_t i = 0; !whole && i < few.size(); ++i)
                few[i] = points[axis][first + std::min(i, count - 1)];
            loaded[axis] = LoadU(Tag(), whole ? &points[axis][first] : few.data());
        }
        return loaded;
    }

    /// In a frame, and in units of `size`.
    HWY_INLINE Triple load(const ConstVectors& points, const Frame& frame, double size) const {
        Triple point = load(points);
        for (std::size_t axis = 0; axis < 3; ++axis)
            point[axis] = (point[axis] - all(frame.origin[axis])) / all(size);
        return {dotOf(point, tripleOf(frame.axes[0])), dotOf(point, tripleOf(frame.axes[1])),
                dotOf(point, tripleOf(frame.axes[2]))};
    }

    /// Adds a vector that is given in a frame, if these `sums` are wanted.
    HWY_INLINE void add(const Triple& vector, const Frame& frame, double factor, const Vectors& sums) const {
        for (std::size_t axis = 0; axis < 3 && !sums[0].empty(); ++axis) {
            const Vec3 row{frame.axes[0][axis], frame.axes[1][axis], frame.axes[2][axis]};
            const Doubles value = dotOf(vector, tripleOf(row * factor));
            double* sum = &sums[axis][first];
            if (count == lanesOf<double>) {
                StoreU(LoadU(Tag(), sum) + value, Tag(), sum);
                continue;
            }
            std::array<double, lanesOf<double>> few{};
            StoreU(value, Tag(), few.data());
            for (std::size_t i = 0; i < count; ++i)
                sum[i] += few[i];
        }
    }
};

template <class Work>
void forEachBlock(const ConstVectors& points, const Work& work) {
    parallelRanges(points[0].size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t first = begin; first < end; first += lanesOf<double>)
            work(Block{first, std::min(lanesOf<double>, end - first)});
    });
}

void addWinding(const magnetics::Winding& winding, double current, double rate, const ConstVectors& points,
                const Fields& fields) {
    const double half = winding.length / (2 * winding.radius);
    forEachBlock(points, [&](const Block& block) HWY_ATTR {
        const auto [x, y, z] = block.load(points, winding.frame, winding.radius);
        const Doubles rho = Sqrt(x * x + y * y);
        const RoundField field = half > 0 ? sheetField(rho, z, half) : loopField(rho, z);
        const Triple potential{Neg(y * field.potential), x * field.potential, all(0)};
        block.add({x * field.radial, y * field.radial, field.axial}, winding.frame, current / winding.radius,
                  fields.magnetic);
        block.add(potential, winding.frame, current, fields.vectorPotential);
        block.add(potential, winding.frame, -rate, fields.electric);
    });
}

/// Magnetised along its axis, a cylinder is a current sheet. That sheet's field also gives the whole
/// demagnetising tensor N, since N_φφ = A_φ/ρ, and the trace is 1 inside and 0 outside.
void addCylinder(const magnetics::Winding& mantle, const Vec3& remanence, const ConstVectors& points,
                 const Fields& fields) {
    const double half = mantle.length / (2 * mantle.radius);
    forEachBlock(points, [&](const Block& block) HWY_ATTR {
        const auto [x, y, z] = block.load(points, mantle.frame, mantle.radius);
        const auto [mx, my, mz] = tripleOf(remanence);
        const Doubles squared = x * x + y * y, rho = Sqrt(squared), outward = x * mx + y * my;
        const RoundField sheet = sheetField(rho, z, half);
        const Doubles across =
            IfThenElseZero(And(rho < all(1), Abs(z) < all(half)), all(0.5 / half)) - sheet.potential;
        const Doubles radial =
            sheet.radial * mz +
            IfThenElseZero(squared > all(0), (all(2) * sheet.potential - sheet.axial) * outward / squared);
        block.add(
            {across * mx + radial * x, across * my + radial * y, sheet.axial * mz + sheet.radial * outward},
            mantle.frame, 2 * half, fields.magnetic);
    });
}

void addBox(const Frame& frame, const Vec3& size, const Vec3& remanence, const ConstVectors& points,
            const Fields& fields) {
    const double unit = length(size) / 2;
    const Vec3 half = size / 2 / unit;
    forEachBlock(points, [&](const Block& block) HWY_ATTR {
        block.add(boxField(block.load(points, frame, unit), half, remanence), frame, 1, fields.magnetic);
    });
}

void addPolyline(std::span<const Vec3> corners, double size, double current, const ConstVectors& points,
                 const Fields& fields) {
    const double perSize = 1 / size;
    forEachBlock(points, [&](const Block& block) HWY_ATTR {
        const Triple point = block.load(points);
        Triple sum = tripleOf({}), fromStart = sum, fromEnd = sum;
        for (std::size_t k = 0; k + 1 < corners.size(); ++k) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                fromStart[axis] = (point[axis] - all(corners[k][axis])) * all(perSize);
                fromEnd[axis] = (point[axis] - all(corners[k + 1][axis])) * all(perSize);
            }
            const Triple field = segmentField((corners[k + 1] - corners[k]) * perSize, fromStart, fromEnd);
            sum = {sum[0] + field[0], sum[1] + field[1], sum[2] + field[2]};
        }
        block.add(sum, {}, current * perSize / (4 * std::numbers::pi), fields.magnetic);
    });
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addWinding);
HWY_EXPORT(addCylinder);
HWY_EXPORT(addBox);
HWY_EXPORT(addPolyline);

void magnetics::addWinding(const Winding& winding, double current, double rate, const ConstVectors& points,
                           const Fields& fields) {
    if (rate != 0 || !fields.magnetic[0].empty() || !fields.vectorPotential[0].empty())
        HWY_DYNAMIC_DISPATCH(addWinding)(winding, current, rate, points, fields);
}

void magnetics::addCylinder(const Winding& mantle, const Vec3& remanence, const ConstVectors& points,
                            const Fields& fields) {
    if (!fields.magnetic[0].empty())
        HWY_DYNAMIC_DISPATCH(addCylinder)(mantle, remanence, points, fields);
}

void magnetics::addBox(const Frame& frame, const Vec3& size, const Vec3& remanence,
                       const ConstVectors& points, const Fields& fields) {
    if (!fields.magnetic[0].empty())
        HWY_DYNAMIC_DISPATCH(addBox)(frame, size, remanence, points, fields);
}

void magnetics::addPolyline(std::span<const Vec3> corners, double size, double current,
                            const ConstVectors& points, const Fields& fields) {
    if (!fields.magnetic[0].empty())
        HWY_DYNAMIC_DISPATCH(addPolyline)(corners, size, current, points, fields);
}

} // namespace corpuscle
#endif
