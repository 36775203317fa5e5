// For kernels that take a target in each lane. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_PAIR_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_PAIR_LANES_INL_H
#undef CORPUSCLE_PAIR_LANES_INL_H
#else
#define CORPUSCLE_PAIR_LANES_INL_H
#endif

#include "core/numerics/fade.h"
#include "core/numerics/pair_law.h"
#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// A vector in space for each lane.
struct Lanes3 {
    Doubles x, y, z;

    static HWY_INLINE Lanes3 of(const Vec3& v) { return {all(v[0]), all(v[1]), all(v[2])}; }
    template <class Columns>
    static HWY_INLINE Lanes3 at(const Columns& columns, std::size_t i) {
        return {LoadU(Tag(), columns[0].data() + i), LoadU(Tag(), columns[1].data() + i),
                LoadU(Tag(), columns[2].data() + i)};
    }
    HWY_INLINE void store(const Vectors& columns, std::size_t i) const {
        StoreU(x, Tag(), columns[0].data() + i);
        StoreU(y, Tag(), columns[1].data() + i);
        StoreU(z, Tag(), columns[2].data() + i);
    }

    HWY_INLINE Lanes3 operator+(const Lanes3& v) const { return {x + v.x, y + v.y, z + v.z}; }
    HWY_INLINE Lanes3 operator-(const Lanes3& v) const { return {x - v.x, y - v.y, z - v.z}; }
    HWY_INLINE Lanes3 operator*(Doubles factor) const { return {x * factor, y * factor, z * factor}; }
    HWY_INLINE Doubles dot(const Lanes3& v) const { return MulAdd(x, v.x, MulAdd(y, v.y, z * v.z)); }
};

HWY_INLINE Doubles fadeInLanes(Doubles x, double from, double to) {
    const Doubles t = Min(Max((x - all(from)) * all(1 / (to - from)), all(0)), all(1));
    return t * t * t * t * (all(35) - t * (all(84) - t * (all(70) - all(20) * t)));
}

/// Where targets are, seen from the nearest image of a source.
struct Separation {
    Lanes3 apart;
    /// r² + ε².
    Doubles squared;
    /// It falls from 1 to 0 where that image is about to change.
    Doubles nearness;
};

/// `radii` is the sum of both.
HWY_INLINE Separation separationOf(const Lanes3& targets, const Vec3& source, Doubles radii,
                                   const PairLaw& law) {
    Lanes3 apart = targets - Lanes3::of(source);
    Doubles nearness = all(1);
    const auto wrap = [&](Doubles& x, double period) HWY_ATTR {
        if (period == 0)
            return;
        x = wrappedLanes(x, period);
        nearness *= all(1) - fadeInLanes(Abs(x), imageFadeBegin * period, imageFadeEnd * period);
    };
    if (law.period[0] != 0) {
        wrap(apart.x, law.period[0]);
        wrap(apart.y, law.period[1]);
        wrap(apart.z, law.period[2]);
    }
    const Doubles contact = all(law.contactFraction) * radii;
    return {apart,
            apart.dot(apart) + MulAdd(contact, contact, all(law.softeningLength * law.softeningLength)),
            nearness};
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
