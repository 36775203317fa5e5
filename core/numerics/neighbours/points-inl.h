// How kernels read the points of Neighbourhoods. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_POINTS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_POINTS_INL_H
#undef CORPUSCLE_POINTS_INL_H
#else
#define CORPUSCLE_POINTS_INL_H
#endif

#include "core/numerics/blocks/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using WordTag = hn::RebindToUnsigned<Tag>;
using Words = hn::Vec<WordTag>;

HWY_INLINE Words bitsOf(Doubles values) {
    return BitCast(WordTag(), values);
}

/// As for doubles.
HWY_INLINE VectorOf<float> packed(VectorOf<float> values, hn::Mask<TagOf<float>> chosen) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return VectorOf<float>{_mm512_maskz_compress_ps(chosen.raw, values.raw)};
#elif HWY_TARGET == HWY_AVX2
    static constexpr auto orders = packingOrders<8>();
    const auto order = LoadU(TagOf<std::uint32_t>(), orders[_mm256_movemask_ps(chosen.raw)].data());
    return VectorOf<float>{_mm256_permutevar8x32_ps(values.raw, order.raw)};
#else
    return Compress(values, chosen);
#endif
}

/// The four numbers at `addressOf(lane)`, for each lane. Whole loads and shuffles take a third of the time of
/// the processor's gathers.
template <class Address>
HWY_INLINE std::array<Doubles, 4> fourAt(const Address& addressOf) {
    const Tag d;
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    const auto two = [&](std::size_t lane) HWY_ATTR {
        return Combine(d, LoadU(hn::Half<Tag>(), addressOf(lane + 2)),
                       LoadU(hn::Half<Tag>(), addressOf(lane)));
    };
    const Doubles a = two(0), b = two(1), c = two(4), e = two(5);
    const __m512d evenLow = InterleaveLower(d, a, b).raw, oddLow = InterleaveUpper(d, a, b).raw,
                  evenHigh = InterleaveLower(d, c, e).raw, oddHigh = InterleaveUpper(d, c, e).raw;
    return {Doubles{_mm512_maskz_shuffle_f64x2(0xff, evenLow, evenHigh, 0x88)},
            Doubles{_mm512_maskz_shuffle_f64x2(0xff, oddLow, oddHigh, 0x88)},
            Doubles{_mm512_maskz_shuffle_f64x2(0xff, evenLow, evenHigh, 0xdd)},
            Doubles{_mm512_maskz_shuffle_f64x2(0xff, oddLow, oddHigh, 0xdd)}};
#elif HWY_TARGET == HWY_AVX2
    const auto two = [&](std::size_t lane, std::size_t from) HWY_ATTR {
        return Combine(d, LoadU(hn::Half<Tag>(), addressOf(lane + 2) + from),
                       LoadU(hn::Half<Tag>(), addressOf(lane) + from));
    };
    const Doubles a = two(0, 0), b = two(1, 0), c = two(0, 2), e = two(1, 2);
    return {InterleaveLower(d, a, b), InterleaveUpper(d, a, b), InterleaveLower(d, c, e),
            InterleaveUpper(d, c, e)};
#else
    std::array<std::array<double, lanesOf<double>>, 4> columns;
    for (std::size_t lane = 0; lane < lanesOf<double>; ++lane)
        for (std::size_t k = 0; k < 4; ++k)
            columns[k][lane] = addressOf(lane)[k];
    return {LoadU(d, columns[0].data()), LoadU(d, columns[1].data()), LoadU(d, columns[2].data()),
            LoadU(d, columns[3].data())};
#endif
}

/// The sides of a periodic box, which are 0 along open axes.
class Periods {
public:
    HWY_INLINE explicit Periods(const Vec3& period) : period_(period), inverse_(inverseOf(period)) {}

    static HWY_INLINE Vec3 inverseOf(const Vec3& period) {
        const auto inverse = [](double side) { return side != 0 ? 1 / side : 0; };
        return {inverse(period[0]), inverse(period[1]), inverse(period[2])};
    }

    HWY_INLINE Doubles nearest(Doubles apart, std::size_t axis) const {
        return NegMulAdd(Round(apart * all(inverse_[axis])), all(period_[axis]), apart);
    }
    HWY_INLINE Lanes3 nearest(const Lanes3& apart) const {
        return {nearest(apart.x, 0), nearest(apart.y, 1), nearest(apart.z, 2)};
    }

private:
    Vec3 period_, inverse_;
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
