// The machine that runs a listing.

#include "core/numerics/blocks/listing.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/blocks/machine.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using Code = Listing::Code;
constexpr std::size_t lanes = lanesOf<double>;

template <Code Which>
HWY_INLINE Doubles operate(Doubles a, Doubles b) {
    if constexpr (Which == Code::Add)
        return a + b;
    if constexpr (Which == Code::Subtract)
        return a - b;
    if constexpr (Which == Code::SubtractFrom)
        return b - a;
    if constexpr (Which == Code::Multiply)
        return a * b;
    if constexpr (Which == Code::Divide)
        return a / b;
    if constexpr (Which == Code::DivideInto)
        return b / a;
    if constexpr (Which == Code::Chain)
        return IfThenZeroElse(b == all(0), a * b);
    if constexpr (Which == Code::ChainTo)
        return IfThenZeroElse(a == all(0), b * a);
    if constexpr (Which == Code::Square)
        return a * a;
    if constexpr (Which == Code::SquareRoot)
        return Sqrt(a);
    return b;
}

/// It stays in registers, since every index is a constant.
template <std::size_t... K>
struct Accumulator {
    std::array<Doubles, sizeof...(K)> values;

    template <Code Which>
    HWY_INLINE void take(Doubles b) {
        ((std::get<K>(values) = operate<Which>(std::get<K>(values), b)), ...);
    }
    template <Code Which>
    HWY_INLINE void take(const double* b) {
        ((std::get<K>(values) = operate<Which>(std::get<K>(values), LoadU(Tag(), b + K * lanes))), ...);
    }
    template <Code Which>
    HWY_INLINE void take(const double* b, bool scalar) {
        scalar ? take<Which>(all(*b)) : take<Which>(b);
    }
    HWY_INLINE void store(double* to) const { (StoreU(std::get<K>(values), Tag(), to + K * lanes), ...); }
};

struct Memory {
    const double* scalars;
    double* const* columns;
    std::size_t given;
    double* spare;

    HWY_INLINE double* column(std::size_t number, std::size_t first) const {
        return number < given ? columns[number] + first : spare + (number - given) * Listing::width;
    }
};

HWY_NOINLINE const double* makeCall(const Listing::Call& call, const Memory& memory, std::size_t first,
                                    std::size_t count) {
    const auto [a, b, c] = call.step.operands;
    double* result = memory.column(call.result, first);
    applyToColumns(call.step, {memory.column(a, first), memory.column(b, first), memory.column(c, first)},
                   result, count);
    return result;
}

/// Goes on from `first` for as long as whole accumulators are left, and returns how far it got.
template <std::size_t... K>
HWY_NOINLINE std::size_t runBlocks(std::index_sequence<K...> /*vectors*/, const Listing& listing,
                                   const Memory& memory, std::size_t first, std::size_t count) {
    using enum Listing::Code;
    constexpr std::size_t width = sizeof...(K) * lanes;
    static_assert(width <= Listing::width && width % simdBlock == 0);
    for (; first + width <= count; first += width) {
        Accumulator<K...> a{{(static_cast<void>(K), all(0))...}};
        for (const auto [code, scalar, operand] : listing.code) {
            const auto b = [&, scalar = scalar, operand = operand] {
                return scalar ? memory.scalars + operand : memory.column(operand, first);
            };
            // clang-format off
            switch (code) {
            case Load: a.template take<Load>(b(), scalar); break;
            case Store: a.store(memory.column(operand, first)); break;
            case Add: a.template take<Add>(b(), scalar); break;
            case Subtract: a.template take<Subtract>(b(), scalar); break;
            case SubtractFrom: a.template take<SubtractFrom>(b(), scalar); break;
            case Multiply: a.template take<Multiply>(b(), scalar); break;
            case Divide: a.template take<Divide>(b(), scalar); break;
            case DivideInto: a.template take<DivideInto>(b(), scalar); break;
            case Chain: a.template take<Chain>(b(), scalar); break;
            case ChainTo: a.template take<ChainTo>(b(), scalar); break;
            case Square: a.template take<Square>(all(0)); break;
            case SquareRoot: a.template take<SquareRoot>(all(0)); break;
            case Call: a.template take<Load>(makeCall(listing.calls[operand], memory, first, width)); break;
            }
            // clang-format on
        }
    }
    return first;
}

void execute(const Listing& listing, const double* scalars, double* const* columns, double* spare,
             std::size_t count) {
    // Half of the registers.
    constexpr std::size_t vectors = lanes == simdBlock ? 16 : 8;
    const Memory memory{scalars, columns, listing.inputs.size() + listing.outputs.size(), spare};
    const std::size_t done = count < vectors * lanes
                                 ? 0
                                 : runBlocks(std::make_index_sequence<vectors>(), listing, memory, 0, count);
    if (done < count)
        runBlocks(std::make_index_sequence<simdBlock / lanes>(), listing, memory, done, count);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(execute);

void execute(const Listing& listing, const double* scalars, double* const* columns, double* spare,
             std::size_t count) {
    HWY_DYNAMIC_DISPATCH(execute)(listing, scalars, columns, spare, count);
}

} // namespace corpuscle
#endif
