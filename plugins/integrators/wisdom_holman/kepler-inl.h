// Kepler's motion for a body in each lane. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_KEPLER_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_KEPLER_INL_H
#undef CORPUSCLE_KEPLER_INL_H
#else
#define CORPUSCLE_KEPLER_INL_H
#endif

#include "core/numerics/pair_lanes-inl.h"
#include "plugins/integrators/wisdom_holman/kepler.h"
#include "plugins/solvers/direct/pair_terms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// sum + vector · factor
HWY_INLINE Lanes3 plus(const Lanes3& sum, const Lanes3& vector, Doubles factor) {
    return {MulAdd(vector.x, factor, sum.x), MulAdd(vector.y, factor, sum.y),
            MulAdd(vector.z, factor, sum.z)};
}

constexpr double inverseFactorial(int n) {
    double product = 1;
    for (; n > 1; --n)
        product *= n;
    return 1 / product;
}

template <int N>
HWY_INLINE Doubles twoStumpffTerms(Doubles z) {
    constexpr double first = inverseFactorial(N), second = inverseFactorial(N + 2);
    return NegMulAdd(z, all(second), all(first));
}

/// Ten terms of Stumpff's series are exact to rounding up to this |z|, which is a turn by 100°.
constexpr double mostStumpffArgument = 3;

/// c_N(z) = Σ (−z)ᵏ/(N + 2k)!, by Estrin's scheme, since a step waits for it.
template <int N>
HWY_INLINE Doubles stumpffLanes(Doubles z) {
    const Doubles z2 = z * z, z4 = z2 * z2;
    const Doubles last = MulAdd(z4, twoStumpffTerms<N + 16>(z),
                                MulAdd(z2, twoStumpffTerms<N + 12>(z), twoStumpffTerms<N + 8>(z)));
    return MulAdd(z4, last, MulAdd(z2, twoStumpffTerms<N + 4>(z), twoStumpffTerms<N>(z)));
}

/// For each lane by itself.
HWY_NOINLINE inline void followConics(std::array<std::array<double, simdBlock>, 8>& lanes, double time) {
    for (std::size_t i = 0; i < lanesOf<double>; ++i) {
        if (lanes[7][i] != 0)
            continue;
        Vec3 position{lanes[0][i], lanes[1][i], lanes[2][i]}, velocity{lanes[3][i], lanes[4][i], lanes[5][i]};
        followConic(position, velocity, lanes[6][i], time);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            lanes[axis][i] = position[axis];
            lanes[3 + axis][i] = velocity[axis];
        }
    }
}

/// Kepler's equation in the universal anomaly X (Danby, Fundamentals of Celestial Mechanics, ch. 6). With
/// η = r·v, β = 2μ/r − v², ζ = μ − βr and Gₙ = Xⁿ cₙ(βX²), it is t = rX + ηG₂ + ζG₃ for every conic. It is
/// solved by Halley's method, from the reversion of its series.
HWY_INLINE void driftLanes(Lanes3& position, Lanes3& velocity, Doubles mu, double time) {
    const Tag d;
    const Doubles one = all(1), half = all(0.5), t = all(time), squared = position.dot(position);
    const Doubles inverse = overDistance<double, 1>(one, squared), r0 = squared * inverse;
    const Doubles eta = position.dot(velocity), depth = mu * inverse;
    const Doubles beta = (depth + depth) - velocity.dot(velocity), zeta = NegMulAdd(beta, r0, mu);

    const Doubles s = t * inverse, a = eta * (half * s * inverse),
                  b = zeta * (s * s * inverse * all(1.0 / 6));
    const Doubles third = MulAdd(all(5), NegMulAdd(a, a, b), beta * (s * s * all(1.0 / 12)));
    Doubles x = MulAdd(s * a, third + (a + a - one), NegMulAdd(s, b, s));

    // The last correction is so small that the functions follow it by Taylor's series.
    constexpr double settled = 4e-6;
    constexpr int mostRounds = 5;
    Doubles g0, g1, g2, r, bend, move;
    hn::Mask<Tag> solved;
    for (int round = 1;; ++round) {
        const Doubles x2 = x * x, z = beta * x2, c2 = stumpffLanes<2>(z), c3 = stumpffLanes<3>(z);
        g0 = NegMulAdd(z, c2, one);
        g1 = NegMulAdd(z * x, c3, x);
        g2 = x2 * c2;
        const Doubles lack = NegMulAdd(zeta * x2 * x, c3, NegMulAdd(eta * x2, c2, NegMulAdd(r0, x, t)));
        r = NegMulAdd(eta * z * x, c3, MulAdd(zeta * x2, c2, MulAdd(eta, x, r0)));
        bend = MulAdd(eta, g0, zeta * g1);
        move = lack * r / MulAdd(half * lack, bend, r * r);
        // Halley's step is also small far from the root, where the lack is not.
        solved = And(Abs(lack) <= all(settled) * Abs(r * x), Abs(z) < all(mostStumpffArgument));
        if (AllTrue(d, solved) || round == mostRounds)
            break;
        x += move;
    }
    const Doubles halfMove = half * move;
    r = MulAdd(move, MulAdd(halfMove, NegMulAdd(beta * eta, g1, zeta * g0), bend), r);
    g2 = MulAdd(move, MulAdd(halfMove, g0, g1), g2);
    g1 = MulAdd(move, NegMulAdd(halfMove, beta * g1, g0), g1);

    // Gauss's f and g. The changes are summed first, which keeps their rounding small.
    const Doubles pull = Neg(mu) / r;
    const Lanes3 to = position + plus(position * (Neg(depth) * g2), velocity, MulAdd(r0, g1, eta * g2));
    const Lanes3 speed = plus(velocity, plus(position * (inverse * g1), velocity, g2), pull);
    if (HWY_LIKELY(AllTrue(d, solved))) {
        position = to;
        velocity = speed;
        return;
    }
    alignas(64) std::array<std::array<double, simdBlock>, 8> lanes{};
    const std::array columns{IfThenElse(solved, to.x, position.x),
                             IfThenElse(solved, to.y, position.y),
                             IfThenElse(solved, to.z, position.z),
                             IfThenElse(solved, speed.x, velocity.x),
                             IfThenElse(solved, speed.y, velocity.y),
                             IfThenElse(solved, speed.z, velocity.z),
                             mu,
                             IfThenElseZero(solved, one)};
    for (std::size_t k = 0; k < columns.size(); ++k)
        Store(columns[k], d, lanes[k].data());
    followConics(lanes, time);
    position = Lanes3::at(lanes, 0);
    velocity = Lanes3::at(std::span(lanes).subspan(3), 0);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
