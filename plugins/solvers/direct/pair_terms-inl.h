// One vector of pairs. Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CORPUSCLE_PAIR_TERMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_PAIR_TERMS_INL_H
#undef CORPUSCLE_PAIR_TERMS_INL_H
#else
#define CORPUSCLE_PAIR_TERMS_INL_H
#endif

#include "core/numerics/pair_law.h"

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using Floats = VectorOf<float>;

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

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
constexpr int floatSeriesOrder = 1;

HWY_INLINE Floats estimateInverseRoot(Floats x) {
    return ApproximateReciprocalSqrt(x);
}
#else
constexpr int floatSeriesOrder = 0;

HWY_INLINE Floats estimateInverseRoot(Floats x) {
    return all<float>(1) / Sqrt(x);
}
#endif

/// The coefficient of hⁿ in (1 − h)^(−power/2).
constexpr double seriesCoefficient(int power, int n) {
    double coefficient = 1;
    for (int k = 0; k < n; ++k)
        coefficient *= (power / 2.0 + k) / (k + 1);
    return coefficient;
}

template <class T, int Power, int N = 0>
HWY_INLINE VectorOf<T> series([[maybe_unused]] VectorOf<T> h) {
    constexpr double coefficient = seriesCoefficient(Power, N);
    if constexpr (N == (std::is_same_v<T, float> ? floatSeriesOrder : seriesOrder))
        return all<T>(coefficient);
    else
        return MulAdd(series<T, Power, N + 1>(h), h, all<T>(coefficient));
}

/// strength / squared^(Power/2)
template <class T, int Power>
HWY_INLINE VectorOf<T> overDistance(VectorOf<T> strength, VectorOf<T> squared) {
    const auto y = estimateInverseRoot(squared);
    const auto y2 = y * y;
    const auto correction = series<T, Power>(NegMulAdd(squared, y2, all<T>(1)));
    const auto result = (Power == 3 ? strength * y * y2 : strength * y) * correction;
    // The integer estimate at 0 is large but finite, and a coincident pair must not pass for a close one.
    if constexpr (Power == 1 && seriesOrder == 4 && std::is_same_v<T, double>)
        return IfThenElse(squared == all(0), strength / squared, result);
    return result;
}

/// What a kernel is compiled for, so that it pays only for what the scene uses.
template <bool TwoChannels, bool Contact, bool Periodic>
struct Features {
    static constexpr std::size_t channels = TwoChannels ? 2 : 1;
    static constexpr bool contact = Contact;
    static constexpr bool periodic = Periodic;
};

/// Runs the build of `Kernel` that has just the features that `law` needs.
template <class Kernel, bool... Chosen, class... Arguments>
HWY_INLINE auto specialise(const PairLaw& law, const Arguments&... arguments) {
    if constexpr (sizeof...(Chosen) == 3) {
        return Kernel::template run<Features<Chosen...>>(law, arguments...);
    } else {
        const std::array needed{law.channels == 2, law.contactFraction != 0, law.period[0] != 0};
        return needed[sizeof...(Chosen)] ? specialise<Kernel, Chosen..., true>(law, arguments...)
                                         : specialise<Kernel, Chosen..., false>(law, arguments...);
    }
}

template <class T>
struct TripleOf {
    VectorOf<T> x, y, z;

    HWY_INLINE void add(VectorOf<T> weight, const TripleOf& r) {
        *this = {MulAdd(weight, r.x, x), MulAdd(weight, r.y, y), MulAdd(weight, r.z, z)};
    }

    HWY_INLINE VectorOf<T> squaredNormPlus(VectorOf<T> more) const {
        return MulAdd(z, z, MulAdd(y, y, MulAdd(x, x, more)));
    }
};

/// A particle in each lane, or the same one in all.
template <class T>
struct PackOf {
    TripleOf<T> position;
    VectorOf<T> radius, first, second;
};

/// The law, spread over the lanes.
template <class F, class T = double>
class PairTerms {
public:
    using Vector = VectorOf<T>;
    using Triple = TripleOf<T>;
    using Pack = PackOf<T>;

    HWY_INLINE explicit PairTerms(const PairLaw& law)
        : coupling_(law.coupling),
          softening_(all<T>(law.softeningLength * law.softeningLength)),
          fraction_(all<T>(law.contactFraction * law.contactFraction)) {
        if constexpr (F::periodic) {
            const Vec3& box = law.period;
            period_ = {all<T>(box[0]), all<T>(box[1]), all<T>(box[2])};
            frequency_ = {all<T>(inverse(box[0])), all<T>(inverse(box[1])), all<T>(inverse(box[2]))};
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
        Pack pack{{all<T>(*(from.position[0].data() + i)), all<T>(*(from.position[1].data() + i)),
                   all<T>(*(from.position[2].data() + i))}};
        pack.first = all<T>(from.strength[0][i]);
        if constexpr (F::channels == 2)
            pack.second = all<T>(from.strength[1][i]);
        if constexpr (F::contact)
            pack.radius = all<T>(from.radius[i]);
        return pack;
    }

    /// Folds the law's constants into the side of the pair that the outer loop holds.
    HWY_INLINE Pack coupled(Pack pack) const {
        pack.first = pack.first * all<T>(coupling_[0]);
        pack.second = pack.second * all<T>(coupling_[1]);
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

    static HWY_INLINE Vector strength(const Pack& a, const Pack& b) {
        if constexpr (F::channels == 2)
            return MulAdd(a.second, b.second, a.first * b.first);
        return a.first * b.first;
    }

    /// ε²
    HWY_INLINE Vector softening(const Pack& a, const Pack& b) const {
        if constexpr (F::contact) {
            const Vector reach = a.radius + b.radius;
            return MulAdd(reach * fraction_, reach, softening_);
        }
        return softening_;
    }

    /// strength / (r² + ε²)^(Power/2). A pair without strength gives 0 even where it coincides.
    template <int Power>
    HWY_INLINE Vector weight(const Pack& a, const Pack& b, const Triple& r, Vector strength) const {
        return IfThenZeroElse(strength == all<T>(0),
                              overDistance<T, Power>(strength, r.squaredNormPlus(softening(a, b))));
    }

private:
    static double inverse(double period) { return period == 0 ? 0 : 1 / period; }

    std::array<double, maxChannels> coupling_;
    Vector softening_, fraction_;
    Triple period_{}, frequency_{};
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
