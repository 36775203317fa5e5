// A vector in space for each lane. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_LANES_INL_H
#undef CORPUSCLE_LANES_INL_H
#else
#define CORPUSCLE_LANES_INL_H
#endif

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

struct Lanes3 {
    Doubles x, y, z;
};

/// From three padded columns that lie end to end.
HWY_INLINE Lanes3 lanesAt(const double* first, std::size_t stride) {
    return {Load(Tag(), first), Load(Tag(), first + stride), Load(Tag(), first + 2 * stride)};
}

HWY_INLINE Lanes3 operator+(const Lanes3& a, const Lanes3& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

HWY_INLINE Lanes3 operator-(const Lanes3& a, const Lanes3& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

HWY_INLINE Lanes3 operator*(const Lanes3& a, Doubles factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}

/// a + b·factor.
HWY_INLINE Lanes3 plusTimes(const Lanes3& a, const Lanes3& b, Doubles factor) {
    return {MulAdd(b.x, factor, a.x), MulAdd(b.y, factor, a.y), MulAdd(b.z, factor, a.z)};
}

HWY_INLINE Doubles dot(const Lanes3& a, const Lanes3& b) {
    return MulAdd(a.x, b.x, MulAdd(a.y, b.y, a.z * b.z));
}

HWY_INLINE Lanes3 cross(const Lanes3& a, const Lanes3& b) {
    return {MulSub(a.y, b.z, a.z * b.y), MulSub(a.z, b.x, a.x * b.z), MulSub(a.x, b.y, a.y * b.x)};
}

/// c + a×b.
HWY_INLINE Lanes3 plusCross(const Lanes3& c, const Lanes3& a, const Lanes3& b) {
    return {MulAdd(a.y, b.z, NegMulAdd(a.z, b.y, c.x)), MulAdd(a.z, b.x, NegMulAdd(a.x, b.z, c.y)),
            MulAdd(a.x, b.y, NegMulAdd(a.y, b.x, c.z))};
}

/// |x| + |y| + |z|.
HWY_INLINE Doubles sizeOf(const Lanes3& a) {
    return Abs(a.x) + Abs(a.y) + Abs(a.z);
}

HWY_INLINE Lanes3 zeroWhere(hn::Mask<Tag> chosen, const Lanes3& a) {
    return {IfThenZeroElse(chosen, a.x), IfThenZeroElse(chosen, a.y), IfThenZeroElse(chosen, a.z)};
}

HWY_INLINE Vec3 total(const Lanes3& a) {
    return {total(a.x), total(a.y), total(a.z)};
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
