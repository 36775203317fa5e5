// The fields of a loop and a current sheet of radius 1. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_ROUND_FIELDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_ROUND_FIELDS_INL_H
#undef CORPUSCLE_ROUND_FIELDS_INL_H
#else
#define CORPUSCLE_ROUND_FIELDS_INL_H
#endif

#include "core/numerics/simd-inl.h"
#include "plugins/fields/magnets/kernels.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// What vanishes on the axis is divided by ρ, so that nothing need be divided by 0 there.
struct RoundField {
    /// B_z, B_ρ/ρ and A_φ/ρ.
    Doubles axial, radial, potential;
};

/// The arithmetic-geometric mean M of a point's greatest and least distances from a loop, by Gauss's
/// transformation. It gives the complete elliptic integrals as K = π·far/2M and
/// K − E = K·(2ρ + ρ²·sum)/far². The sum has only positive terms, so K − E is never found by subtracting.
struct GaussMean {
    Doubles rho, far, near;
    Doubles arithmetic, geometric;
    /// Half the difference of the last two means, over ρ.
    Doubles gap;
    Doubles sum;
    double weight = 1;

    HWY_INLINE GaussMean(Doubles radius, Doubles zSquared)
        : rho(radius),
          far(Sqrt((all(1) + rho) * (all(1) + rho) + zSquared)),
          near(Sqrt((all(1) - rho) * (all(1) - rho) + zSquared)),
          arithmetic(all(0.5) * (far + near)),
          geometric(Sqrt(far * near)),
          gap(all(1) / arithmetic),
          sum(gap * gap) {}

    /// The next gap is the square of this one, and then below rounding.
    HWY_INLINE hn::Mask<Tag> unsettled() const { return gap * rho > all(1e-8) * arithmetic; }

    HWY_INLINE void step(hn::Mask<Tag> active) {
        const Doubles mean = all(0.5) * (arithmetic + geometric);
        geometric = IfThenElse(active, Sqrt(arithmetic * geometric), geometric);
        arithmetic = IfThenElse(active, mean, arithmetic);
        gap = IfThenElseZero(active, gap * gap * rho / (all(4) * mean));
        weight *= 2;
        sum += all(weight) * gap * gap;
    }
};

/// For μ₀I = 1. These are the textbook's forms in K and E (Jackson, section 5.5), with the terms that cancel
/// near the axis and far away taken out.
HWY_INLINE RoundField loopField(Doubles rho, Doubles z) {
    const Doubles zSquared = z * z + all(magnetics::core * magnetics::core);
    GaussMean mean(rho, zSquared);
    while (!AllFalse(Tag(), mean.unsettled()))
        mean.step(mean.unsettled());
    const Doubles inner = (all(1) - rho) * (all(1) + rho), distances = mean.far * mean.near;
    const Doubles quarter = all(0.25) / mean.arithmetic, factor = quarter / (distances * distances);
    return {factor * (all(2) * (inner + zSquared) - (inner - zSquared) * rho * rho * mean.sum),
            factor * z * (all(4) - (all(1) + rho * rho + zSquared) * mean.sum), quarter * mean.sum};
}

/// The integral of loopField() over z. B_z is Derby and Olbert's (Am. J. Phys. 78, 229), with Bulirsch's
/// cel(k_c, γ², 1, γ). Its integral of the third kind is the series ΣQ of DLMF 19.8.6, of which `rest` sums
/// what it lacks of its limit on the sheet, so that nothing cancels there.
HWY_INLINE RoundField sheetEnd(Doubles rho, Doubles z) {
    const Doubles one = all(1), two = all(2), outer = one + rho;
    GaussMean mean(rho, z * z + all(magnetics::core * magnetics::core));
    // A point on the sheet counts as outside.
    const Doubles gamma = IfThenElse(rho == one, all(-1e-17), (one - rho) / outer);
    const Doubles modulus = mean.near / mean.far, first = gamma * gamma + modulus;
    const Doubles ratioOverRho =
        all(4) * (one / (mean.far * (mean.far + mean.near)) - one / (outer * outer)) / first;

    Doubles p = mean.far * first / (two * Abs(gamma)), rest = all(0), share = one;
    while (!AllFalse(Tag(), mean.unsettled())) {
        const auto active = mean.unsettled();
        const Doubles product = mean.arithmetic * mean.geometric, both = p * p + product;
        rest += IfThenElseZero(active, share * two * product / both);
        share = IfThenElse(active, share * (p * p - product) / (two * both), share);
        p = IfThenElse(active, both / (two * p), p);
        mean.step(active);
    }
    rest += share * two * mean.arithmetic / (p + mean.arithmetic);

    const Doubles series = two * gamma * gamma / first - ratioOverRho * rho * rest / two;
    const Doubles quarter = all(0.25) / mean.arithmetic;
    return {two * quarter * z * (one + rho * series / (gamma * outer)) / outer, Neg(quarter * mean.sum),
            quarter * z * (mean.sum - ratioOverRho * (two - rest)) / two};
}

/// For μ₀I = 1, spread from z = −half to half. From afar the two ends nearly cancel, and Gauss and Legendre's
/// rule over six loops is the more exact.
HWY_INLINE RoundField sheetField(Doubles rho, Doubles z, double half) {
    constexpr std::array<std::array<double, 2>, 3> rule{{{0.2386191860831969, 0.4679139345726910},
                                                         {0.6612093864662645, 0.3607615730481386},
                                                         {0.9324695142031520, 0.1713244923791704}}};
    const Doubles beside = rho - all(1);
    const auto distant = beside * beside + z * z > all(100 * half * half);
    RoundField field{all(0), all(0), all(0)};
    const auto add = [&field](hn::Mask<Tag> where, double weight, const RoundField& part) HWY_ATTR {
        field.axial += IfThenElseZero(where, all(weight) * part.axial);
        field.radial += IfThenElseZero(where, all(weight) * part.radial);
        field.potential += IfThenElseZero(where, all(weight) * part.potential);
    };
    for (const double side : {-1.0, 1.0}) {
        if (!AllTrue(Tag(), distant))
            add(Not(distant), side / (2 * half), sheetEnd(rho, z + all(side * half)));
        if (!AllFalse(Tag(), distant))
            for (const auto& [place, weight] : rule)
                add(distant, weight / 2, loopField(rho, z + all(side * place * half)));
    }
    return field;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
