// The fields of a box magnet and a straight wire. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_STRAIGHT_FIELDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_STRAIGHT_FIELDS_INL_H
#undef CORPUSCLE_STRAIGHT_FIELDS_INL_H
#else
#define CORPUSCLE_STRAIGHT_FIELDS_INL_H
#endif

#include "core/numerics/simd-inl.h"
#include "plugins/fields/magnets/kernels.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using Triple = std::array<Doubles, 3>;

HWY_INLINE Triple tripleOf(const Vec3& v) {
    return {all(v[0]), all(v[1]), all(v[2])};
}

HWY_INLINE Doubles dotOf(const Triple& a, const Triple& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/// atan2, which Highway 1.0 lacks.
HWY_INLINE Doubles angleOf(Doubles y, Doubles x) {
    const auto steep = Abs(y) > Abs(x);
    const Doubles small = hn::Atan(Tag(), IfThenElse(steep, x, y) / IfThenElse(steep, y, x));
    const Doubles half = CopySign(all(std::numbers::pi), y);
    return IfThenElse(steep, all(0.5) * half - small, small + IfThenElseZero(x < all(0), half));
}

/// A point as the eight corners of a box see it, once it is mirrored to where no coordinate is negative.
struct Corners {
    /// Along each axis, from the far face and from the near one.
    std::array<std::array<Doubles, 2>, 3> offset;
    /// Each bit of the index picks the near face along one axis.
    std::array<Doubles, 8> distance;

    HWY_INLINE Corners(const Triple& point, const Vec3& half) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Doubles near = Abs(point[axis]) - all(half[axis]);
            // A point on a face counts as inside.
            offset[axis] = {Abs(point[axis]) + all(half[axis]),
                            IfThenElse(near == all(0), all(-1e-17), near)};
        }
        for (std::size_t k = 0; k < 8; ++k) {
            const Triple apart{offset[0][k & 1U], offset[1][k >> 1U & 1U], offset[2][k >> 2U]};
            distance[k] = Sqrt(dotOf(apart, apart));
        }
    }

    /// Σ ± atan(yz/xr), where x is along `axis`. The two corners of an edge share one arctangent.
    HWY_INLINE Doubles angles(std::size_t axis) const {
        const std::size_t second = (axis + 1) % 3, third = (axis + 2) % 3;
        Doubles sum = all(0);
        for (std::size_t edge = 0; edge < 4; ++edge) {
            const std::size_t i = edge & 1U, j = edge >> 1U, corner = i << axis | j << second;
            const Doubles x = offset[axis][i], y = offset[second][j];
            const auto& [z0, z1] = offset[third];
            const Doubles r0 = distance[corner], r1 = distance[corner | 1U << third];
            const Doubles angle = angleOf(x * y * (z0 * r1 - z1 * r0), x * x * r0 * r1 + y * y * z0 * z1);
            sum += i == j ? angle : Neg(angle);
        }
        return sum;
    }

    /// Σ ± ln(z + r), where z is along `axis`, as one logarithm.
    HWY_INLINE Doubles logarithms(std::size_t axis) const {
        const std::size_t first = (axis + 1) % 3, second = (axis + 2) % 3;
        const auto& [z0, z1] = offset[axis];
        const auto beside = z1 < all(0);
        std::array<Doubles, 2> products{all(1), all(1)};
        for (std::size_t edge = 0; edge < 4; ++edge) {
            const std::size_t i = edge & 1U, j = edge >> 1U, corner = i << first | j << second;
            const Doubles x = offset[first][i], y = offset[second][j];
            // For z < 0, z + r is (x² + y²)/(r − z).
            const Doubles near = distance[corner | 1U << axis] + Abs(z1);
            products[i ^ j] *= (z0 + distance[corner]) * IfThenElse(beside, near, all(1));
            products[1 - (i ^ j)] *= IfThenElse(beside, x * x + y * y, near);
        }
        return hn::Log(Tag(), products[0] / products[1]);
    }
};

/// B = B_r − N·B_r inside and −N·B_r outside, where the demagnetising tensor N follows from the magnetic
/// charge on the faces. Its trace is 1 inside and 0 outside.
HWY_INLINE Triple nearBoxField(const Triple& point, const Vec3& half, const Vec3& remanence) {
    const Corners corners(point, half);
    const Doubles perSphere = all(0.25 / std::numbers::pi);
    const Doubles inside = IfThenElseZero(
        Max(corners.offset[0][1], Max(corners.offset[1][1], corners.offset[2][1])) < all(0), all(1));
    const Doubles xx = corners.angles(0) * perSphere, yy = corners.angles(1) * perSphere;
    Triple field{(inside - xx) * all(remanence[0]), (inside - yy) * all(remanence[1]),
                 (xx + yy) * all(remanence[2])};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::size_t first = (axis + 1) % 3, second = (axis + 2) % 3;
        if (remanence[first] == 0 && remanence[second] == 0)
            continue;
        const Doubles coupling = corners.logarithms(axis) * CopySign(perSphere, point[first] * point[second]);
        field[first] += coupling * all(remanence[second]);
        field[second] += coupling * all(remanence[first]);
    }
    return field;
}

/// 27 dipoles, by Gauss and Legendre's rule.
HWY_INLINE Triple farBoxField(const Triple& point, const Vec3& half, const Vec3& remanence) {
    constexpr std::array<double, 3> places{-0.7745966692414834, 0, 0.7745966692414834};
    constexpr std::array<double, 3> weights{5.0 / 9, 8.0 / 9, 5.0 / 9};
    const Triple moment = tripleOf(remanence * (half[0] * half[1] * half[2] / (4 * std::numbers::pi)));
    Triple field = tripleOf({});
    for (std::size_t k = 0; k < 27; ++k) {
        const Triple r{point[0] - all(half[0] * places[k % 3]), point[1] - all(half[1] * places[k / 3 % 3]),
                       point[2] - all(half[2] * places[k / 9])};
        const Doubles inverse = all(1) / dotOf(r, r), along = all(3) * dotOf(moment, r) * inverse;
        const Doubles weight =
            all(weights[k % 3] * weights[k / 3 % 3] * weights[k / 9]) * inverse * Sqrt(inverse);
        for (std::size_t axis = 0; axis < 3; ++axis)
            field[axis] += weight * (along * r[axis] - moment[axis]);
    }
    return field;
}

/// For a box whose half diagonal is 1. At 40, the corners' sums lose as many digits as the dipoles lack.
HWY_INLINE Triple boxField(const Triple& point, const Vec3& half, const Vec3& remanence) {
    const auto distant = dotOf(point, point) > all(40 * 40);
    const Triple near = AllTrue(Tag(), distant) ? point : nearBoxField(point, half, remanence);
    const Triple far = AllFalse(Tag(), distant) ? point : farBoxField(point, half, remanence);
    return {IfThenElse(distant, far[0], near[0]), IfThenElse(distant, far[1], near[1]),
            IfThenElse(distant, far[2], near[2])};
}

/// For μ₀I = 4π along `way`, at a point that lies at a from its start and b from its end:
/// B = way × a · (|a| + |b|) / (|a||b|·(|a||b| + a·b)).
HWY_INLINE Triple segmentField(const Vec3& way, const Triple& a, const Triple& b) {
    constexpr double soft = magnetics::core * magnetics::core;
    const Doubles fromStart = Sqrt(dotOf(a, a) + all(soft)), fromEnd = Sqrt(dotOf(b, b) + all(soft));
    const Triple around{all(way[1]) * a[2] - all(way[2]) * a[1], all(way[2]) * a[0] - all(way[0]) * a[2],
                        all(way[0]) * a[1] - all(way[1]) * a[0]};
    const Doubles product = fromStart * fromEnd, inner = dotOf(a, b) + all(soft), sum = product + Abs(inner);
    // Beside the wire, |a||b| + a·b is |way × a|²/(|a||b| − a·b), in which nothing cancels.
    const auto beside = inner < all(0);
    const Doubles factor =
        (fromStart + fromEnd) * IfThenElse(beside, sum, all(1)) /
        (product * IfThenElse(beside, dotOf(around, around) + all(soft * squaredLength(way)), sum));
    return {around[0] * factor, around[1] * factor, around[2] * factor};
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
