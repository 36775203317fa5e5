// What every kernel needs. Highway includes this once for each instruction set, hence the toggling guard.
#if defined(CORPUSCLE_SIMD_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_SIMD_INL_H
#undef CORPUSCLE_SIMD_INL_H
#else
#define CORPUSCLE_SIMD_INL_H
#endif

#include "core/base/vectors.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using TagOf = hn::CappedTag<T, simdBlock * sizeof(double) / sizeof(T)>;
template <class T>
using VectorOf = hn::Vec<TagOf<T>>;
template <class T>
constexpr std::size_t lanesOf = MaxLanes(TagOf<T>());

using Tag = TagOf<double>;
using Doubles = VectorOf<double>;

template <class T = double>
HWY_INLINE VectorOf<T> all(double value) {
    return Set(TagOf<T>(), static_cast<T>(value));
}

template <class T = double>
HWY_INLINE double total(VectorOf<T> values) {
    return GetLane(SumOfLanes(TagOf<T>(), values));
}

template <class T = double>
HWY_INLINE VectorOf<T> indicesFrom(std::size_t first) {
    alignas(64) static constexpr std::array<T, 2 * simdBlock> offsets{0, 1, 2,  3,  4,  5,  6,  7,
                                                                      8, 9, 10, 11, 12, 13, 14, 15};
    return Load(TagOf<T>(), offsets.data()) + all<T>(static_cast<double>(first));
}

/// To the nearest image, for a period that is not 0.
HWY_INLINE Doubles wrappedLanes(Doubles apart, double period) {
    return NegMulAdd(Round(apart / all(period)), all(period), apart);
}

/// For each choice among so many lanes of AVX2, the words of 32 bits that make up the chosen ones.
template <std::uint32_t Lanes>
constexpr auto packingOrders() {
    std::array<std::array<std::uint32_t, 8>, std::size_t{1} << Lanes> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits)
        for (std::uint32_t word = 0, place = 0; word < 8; ++word)
            if ((bits >> (word * Lanes / 8) & 1) != 0)
                table[bits][place++] = word;
    return table;
}

/// The chosen lanes, moved to the front. Highway's own way copies a table on each call.
HWY_INLINE Doubles packed(Doubles values, hn::Mask<Tag> chosen) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
    return Doubles{_mm512_maskz_compress_pd(chosen.raw, values.raw)};
#elif HWY_TARGET == HWY_AVX2
    static constexpr auto orders = packingOrders<4>();
    const auto order = LoadU(TagOf<std::uint32_t>(), orders[_mm256_movemask_pd(chosen.raw)].data());
    return Doubles{_mm256_castps_pd(_mm256_permutevar8x32_ps(_mm256_castpd_ps(values.raw), order.raw))};
#else
    return Compress(values, chosen);
#endif
}

/// Rounds to T. It need not be aligned.
template <class T>
HWY_INLINE void storeAs(Doubles values, T* to) {
    const hn::Rebind<T, Tag> narrow;
    if constexpr (std::is_same_v<T, double>)
        StoreU(values, narrow, to);
    else
        StoreU(DemoteTo(narrow, values), narrow, to);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
