// The sum of pulls and their derivatives, in lanes. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_PULL_SUM_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_PULL_SUM_INL_H
#undef CORPUSCLE_PULL_SUM_INL_H
#else
#define CORPUSCLE_PULL_SUM_INL_H
#endif

#include "plugins/integrators/hermite/kernels.h"
#include "plugins/solvers/direct/pair_terms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// a·factor + b
template <class Three, class One>
HWY_INLINE Three mulAdd(const Three& a, One factor, const Three& b) {
    return {MulAdd(a.x, factor, b.x), MulAdd(a.y, factor, b.y), MulAdd(a.z, factor, b.z)};
}

template <class Three, class One>
HWY_INLINE One addDot(const Three& a, const Three& b, One sum) {
    return MulAdd(a.x, b.x, MulAdd(a.y, b.y, MulAdd(a.z, b.z, sum)));
}

template <class T = double, class Three>
HWY_INLINE Vec3 totals(const Three& v) {
    return {total<T>(v.x), total<T>(v.y), total<T>(v.z)};
}

template <class T = double>
HWY_INLINE double largest(VectorOf<T> values) {
    return GetLane(MaxOfLanes(TagOf<T>(), values));
}

/// With α = r·v/r² and β = (v² + r·a)/r² + α², the pull A = w·r/r³ has the derivatives
///     J = w·v/r³ − 3αA  and  S = w·a/r³ − 6αJ − 3βA
/// (Nitadori and Makino, New Astronomy 13, 498, 2008).
template <class T, class Three>
struct PullSum {
    using One = VectorOf<T>;

    static HWY_INLINE PullSum empty() {
        const One zero = all<T>(0);
        const Three none{zero, zero, zero};
        return {none, none, none, zero, zero, zero};
    }

    /// `inverse` is 1/r, or 0 for a source that does not act.
    HWY_INLINE void add(const Three& r, const Three& v, const Three& a, One weight, One inverse, One index) {
        const One square = inverse * inverse, cube = weight * inverse * square;
        const One speed = v.dot(v), alpha = r.dot(v) * square, thrice = alpha * all<T>(-3);
        const One beta = MulAdd(addDot(r, a, speed), square, alpha * alpha);
        const Three turned = mulAdd(r, thrice, v);
        pull = mulAdd(r, cube, pull);
        jerk = mulAdd(turned, cube, jerk);
        snap = mulAdd(mulAdd(r, beta * all<T>(-3), mulAdd(turned, thrice + thrice, a)), cube, snap);
        quickest = Max(quickest, speed * square);
        partner = IfThenElse(Abs(cube) > strongest, index, partner);
        strongest = Max(strongest, Abs(cube));
    }

    HWY_INLINE hermite::Pull result() const {
        const double most = largest<T>(strongest);
        return {{totals<T>(pull), totals<T>(jerk), totals<T>(snap)},
                largest<T>(quickest),
                static_cast<std::size_t>(largest<T>(IfThenElseZero(strongest == all<T>(most), partner))),
                most};
    }

    Three pull, jerk, snap;
    One quickest, strongest, partner;
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
