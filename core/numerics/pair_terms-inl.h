// One vector of pairs. Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CORPUSCLE_PAIR_TERMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_PAIR_TERMS_INL_H
#undef CORPUSCLE_PAIR_TERMS_INL_H
#else
#define CORPUSCLE_PAIR_TERMS_INL_H
#endif

#include "core/numerics/pair_law.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, simdBlock>;
using Doubles = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

HWY_INLINE Doubles all(double value) {
    return Set(Tag(), value);
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
/// With h = 1 − x·y² below 2⁻¹³, the series' fourth power is lost in rounding.
constexpr int seriesOrder = 3;

HWY_INLINE Doubles estimateInverseRoot(Doubles x) {
    return Doubles{_mm512_rsqrt14_pd(x.raw)};
}
#elif HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
/// AVX2's estimate is six times coarser.
constexpr int seriesOrder = 4;

/// Only floats have an estimate here. Handing it the mantissa alone keeps the whole range of doubles.
HWY_INLINE Doubles estimateInverseRoot(Doubles x) {
    const hn::RebindToUnsigned<Tag> bits;
    const hn::Repartition<float, Tag> floats;
    const auto raw = BitCast(bits, x);
    // x = m · 4ᵏ with m in [½, 2): the mantissa and the lowest bit of the exponent.
    const auto m = Or(And(hn::ShiftRight<29>(raw), Set(bits, 0x00ffffff)), Set(bits, 0x3f8000003f000000));
    const auto root =
        And(BitCast(bits, ApproximateReciprocalSqrt(BitCast(floats, m))), Set(bits, 0x7fffffff));
    const auto halfExponent = hn::ShiftLeft<52>(hn::ShiftRight<53>(raw));
    constexpr std::uint64_t bias = std::uint64_t{1023 - 127 + 511} << 52;
    return BitCast(Tag(), hn::ShiftLeft<29>(root) + (Set(bits, bias) - halfExponent));
}
#else
constexpr int seriesOrder = 0;

HWY_INLINE Doubles estimateInverseRoot(Doubles x) {
    return all(1) / Sqrt(x);
}
#endif

/// The coefficient of hⁿ in (1 − h)^(−power/2).
constexpr double seriesCoefficient(int power, int n) {
    double coefficient = 1;
    for (int k = 0; k < n; ++k)
        coefficient *= (power / 2.0 + k) / (k + 1);
    return coefficient;
}

template <int Power, int N = 0>
HWY_INLINE Doubles series([[maybe_unused]] Doubles h) {
    constexpr double coefficient = seriesCoefficient(Power, N);
    if constexpr (N == seriesOrder)
        return all(coefficient);
    else
        return MulAdd(series<Power, N + 1>(h), h, all(coefficient));
}

/// What a kernel is compiled for, so that it pays only for what the scene uses.
template <bool TwoChannels, bool Contact, bool Periodic>
struct Features {
    static constexpr std::size_t channels = TwoChannels ? 2 : 1;
    static constexpr bool contact = Contact;
    static constexpr bool periodic = Periodic;
};

struct Triple {
    Doubles x, y, z;
};

/// A particle in each lane, or the same one in all.
struct Pack {
    Triple position;
    Doubles radius, first, second;
};

/// The law, spread over the lanes.
template <class F>
class PairTerms {
public:
    HWY_INLINE explicit PairTerms(const PairLaw& law)
        : coupling_(law.coupling),
          softening_(all(law.softeningLength * law.softeningLength)),
          fraction_(all(law.contactFraction * law.contactFraction)) {
        if constexpr (F::periodic) {
            const Vec3& box = law.period;
            period_ = {all(box[0]), all(box[1]), all(box[2])};
            frequency_ = {all(inverse(box[0])), all(inverse(box[1])), all(inverse(box[2]))};
        }
    }

    static HWY_INLINE Pack load(const Sources& from, std::size_t i) {
        const Tag d;
        Pack pack{{Load(d, from.position[0].data() + i), Load(d, from.position[1].data() + i),
                   Load(d, from.position[2].data() + i)}};
        pack.first = Load(d, from.strength[0] + i);
        if constexpr (F::channels == 2)
            pack.second = Load(d, from.strength[1] + i);
        if constexpr (F::contact)
            pack.radius = Load(d, from.radius + i);
        return pack;
    }

    static HWY_INLINE Pack broadcast(const Sources& from, std::size_t i) {
        Pack pack{{all(*(from.position[0].data() + i)), all(*(from.position[1].data() + i)),
                   all(*(from.position[2].data() + i))}};
        pack.first = all(from.strength[0][i]);
        if constexpr (F::channels == 2)
            pack.second = all(from.strength[1][i]);
        if constexpr (F::contact)
            pack.radius = all(from.radius[i]);
        return pack;
    }

    /// Folds the law's constants into the side of the pair that the outer loop holds.
    HWY_INLINE Pack coupled(Pack pack) const {
        pack.first = pack.first * all(coupling_[0]);
        pack.second = pack.second * all(coupling_[1]);
        return pack;
    }

    HWY_INLINE Triple separation(const Pack& a, const Pack& b) const {
        const Triple r{a.position.x - b.position.x, a.position.y - b.position.y, a.position.z - b.position.z};
        if constexpr (F::periodic)
            return {NegMulAdd(Round(r.x * frequency_.x), period_.x, r.x),
                    NegMulAdd(Round(r.y * frequency_.y), period_.y, r.y),
                    NegMulAdd(Round(r.z * frequency_.z), period_.z, r.z)};
        return r;
    }

    static HWY_INLINE Doubles strength(const Pack& a, const Pack& b) {
        if constexpr (F::channels == 2)
            return MulAdd(a.second, b.second, a.first * b.first);
        return a.first * b.first;
    }

    /// strength / (r² + ε²)^(Power/2). A pair without strength gives 0 even where it coincides.
    template <int Power>
    HWY_INLINE Doubles weight(const Pack& a, const Pack& b, const Triple& r, Doubles strength) const {
        Doubles squared = softening_;
        if constexpr (F::contact) {
            const Doubles reach = a.radius + b.radius;
            squared = MulAdd(reach * fraction_, reach, squared);
        }
        squared = MulAdd(r.z, r.z, MulAdd(r.y, r.y, MulAdd(r.x, r.x, squared)));
        const Doubles y = estimateInverseRoot(squared);
        const Doubles y2 = y * y;
        const Doubles correction = series<Power>(NegMulAdd(squared, y2, all(1)));
        const Doubles estimate = Power == 3 ? strength * y * y2 : strength * y;
        Doubles result = estimate * correction;
        // The integer estimate at 0 is large but finite, and a coincident pair must not pass for a close one.
        if constexpr (Power == 1 && seriesOrder == 4)
            result = IfThenElse(squared == all(0), strength / squared, result);
        return IfThenZeroElse(strength == all(0), result);
    }

private:
    static double inverse(double period) { return period == 0 ? 0 : 1 / period; }

    std::array<double, maxChannels> coupling_;
    Doubles softening_, fraction_;
    Triple period_{}, frequency_{};
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
