// Each lane has a centre, and adds its pairs one after the other. A pair beyond the cutoff adds exactly 0, so
// the skin leaves no trace in the sum.

#include "core/numerics/neighbours/pair_table.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/neighbours/table_sum.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/neighbours/points-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

constexpr std::size_t lanes = lanesOf<double>;
constexpr std::size_t tableSize = PairTable::pieces * PairTable::terms;

/// One pair of each lane.
struct Round {
    Lanes3 apart;
    /// (r/cutoff)² less the middle of its piece, or 1 beyond the cutoff.
    Doubles offset;
    alignas(64) std::array<std::uint64_t, lanes> piece;
};

/// Two short loops over so many rounds keep more pairs under way than one long loop.
constexpr std::size_t mostRounds = 32;

HWY_INLINE Doubles valuesOf(const double* coefficients, const Round& round) {
    const auto low = fourAt([&](std::size_t lane) { return coefficients + round.piece[lane]; });
    const auto high = fourAt([&](std::size_t lane) { return coefficients + round.piece[lane] + 4; });
    const Doubles t = round.offset, square = t * t;
    const auto chain = [&](std::size_t k) HWY_ATTR {
        return MulAdd(MulAdd(MulAdd(high[k + 2], square, high[k]), square, low[k + 2]), square, low[k]);
    };
    return MulAdd(chain(1), t, chain(0));
}

/// Goes through some rounds again, and asks the law where the table has no value.
HWY_NOINLINE void addWithLaw(const PairTable& table, std::span<const Round> rounds, Lanes3& sum) {
    const Tag d;
    for (const Round& round : rounds) {
        std::array<double, lanes> value{}, r{};
        StoreU(IfThenElseZero(round.offset < all(1), valuesOf(table.coefficients(), round)), d, value.data());
        StoreU(Sqrt(dot(round.apart, round.apart)), d, r.data());
        for (std::size_t lane = 0; lane < lanes; ++lane)
            if (const std::size_t pair = round.piece[lane] / tableSize; std::isnan(value[lane]))
                table.law().evaluate(pair / table.kinds(), pair % table.kinds(), {&r[lane], 1}, &value[lane]);
        sum = plusTimes(sum, round.apart, LoadU(d, value.data()));
    }
}

HWY_INLINE void addRounds(const PairTable& table, std::span<const Round> rounds, Lanes3& sum) {
    const double* coefficients = table.coefficients();
    Lanes3 more = sum;
    for (const Round& round : rounds)
        more = plusTimes(more, round.apart,
                         IfThenElseZero(round.offset < all(1), valuesOf(coefficients, round)));
    if (AllTrue(Tag(), more.x == more.x))
        sum = more;
    else
        addWithLaw(table, rounds, sum);
}

/// Where the table of each pair's kinds begins.
HWY_INLINE Words tableOf(Doubles own, Doubles other, std::size_t kinds) {
    const hn::RebindToSigned<Tag> whole;
    const auto ownIsFirst = RebindMask(Tag(), BitCast(whole, own) < BitCast(whole, other));
    // A whole number that is added to 2⁵² lies in the low bits.
    const Doubles shift = all(0x1p52);
    const auto kindOf = [&](Doubles tag) HWY_ATTR {
        return Or(And(tag, BitCast(Tag(), Set(WordTag(), 0xff))), shift) - shift;
    };
    const Doubles pair = MulAdd(kindOf(IfThenElse(ownIsFirst, own, other)), all(static_cast<double>(kinds)),
                                kindOf(IfThenElse(ownIsFirst, other, own)));
    return bitsOf(MulAdd(pair, all(tableSize), shift)) - bitsOf(shift);
}

template <bool Mixed>
void addGroup(const PairTable& table, const Neighbourhoods& near, std::size_t first, const Vectors& force) {
    constexpr int fineBits = 52 - PairTable::pieceBits;
    const Tag d;
    const WordTag words;
    const std::size_t count = std::min(lanes, near.centres.size() - first);
    std::array<const std::uint32_t*, lanes> lists{};
    std::array<double, lanes> lengths{};
    std::size_t longest = 0;
    const auto indexOf = [&](std::size_t lane) { return first + std::min(lane, count - 1); };
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        const std::uint32_t start = near.starts[indexOf(lane)],
                            length = near.starts[indexOf(lane) + 1] - start;
        lists[lane] = near.entries + start;
        lengths[lane] = length;
        longest = std::max<std::size_t>(longest, length);
    }
    const double* points = near.points;
    const auto own = fourAt([&](std::size_t lane) { return points + near.centres[indexOf(lane)]; });
    std::array<std::uint64_t, lanes> rows;
    StoreU(hn::ShiftRight<32>(bitsOf(own[3])), words, rows.data());
    for (const std::uint64_t row : rows)
        for (const std::span<double> column : force)
            __builtin_prefetch(&column[row]);
    // The processor does not foresee that the lists of the lanes are followed by those of the next group.
    const std::uint32_t* ahead = near.entries + near.starts[first + count];
    const Periods periods(near.period);
    const Doubles limit = all(near.reach * near.reach), scale = all(1) / limit;
    const Words coarse = Set(words, ~std::uint64_t{0} << fineBits),
                half = Set(words, std::uint64_t{1} << (fineBits - 1));
    // No pair of a centre that is far from the faces of the box crosses them.
    const auto nearFace = [&](std::size_t axis) HWY_ATTR {
        return near.period[axis] != 0 &&
               !AllTrue(d, Abs(own[axis]) < all(0.499 * near.period[axis] - near.reach));
    };
    const std::array wraps{nearFace(0), nearFace(1), nearFace(2)};
    Doubles left = LoadU(d, lengths.data());
    Lanes3 sum{all(0), all(0), all(0)};
    std::array<Round, mostRounds> rounds;
    for (std::size_t begin = 0; begin < longest; begin += mostRounds) {
        const std::size_t size = std::min(mostRounds, longest - begin);
        for (std::size_t k = 0; k < size; ++k, left -= all(1), ahead += lanes) {
            __builtin_prefetch(ahead);
            const auto other = fourAt([&](std::size_t lane) { return points + lists[lane][begin + k]; });
            const auto along = [&](std::size_t axis) HWY_ATTR {
                return wraps[axis] ? periods.nearest(own[axis] - other[axis], axis) : own[axis] - other[axis];
            };
            const Doubles x = along(0), y = along(1), z = along(2);
            const Doubles squared = dot({x, y, z}, {x, y, z}), u = squared * scale;
            // The leading bits of u number its piece. All that is outside the table gets the last one.
            const Words middle = OrAnd(half, bitsOf(u), coarse);
            Words piece = Min(
                hn::ShiftRight<fineBits - std::countr_zero(PairTable::terms)>(bitsOf(all(1)) - half - middle),
                Set(words, tableSize - PairTable::terms));
            if constexpr (Mixed)
                piece += tableOf(own[3], other[3], table.kinds());
            rounds[k].apart.x = x;
            rounds[k].apart.y = y;
            rounds[k].apart.z = z;
            rounds[k].offset = IfThenElse(And(squared<limit, left> all(0)), u - BitCast(d, middle), all(1));
            Store(piece, words, rounds[k].piece.data());
        }
        addRounds(table, std::span(rounds).first(size), sum);
    }

    std::array<std::array<double, lanes>, 3> result;
    StoreU(sum.x, d, result[0].data());
    StoreU(sum.y, d, result[1].data());
    StoreU(sum.z, d, result[2].data());
    for (std::size_t lane = 0; lane < count; ++lane)
        addVectorAt(force, rows[lane], vectorAt(result, lane));
}

} // namespace

void addTableForces(const PairTable& table, const Neighbourhoods& near, const Vectors& force) {
    for (std::size_t first = 0; first < near.centres.size(); first += lanes)
        table.kinds() > 1 ? addGroup<true>(table, near, first, force)
                          : addGroup<false>(table, near, first, force);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addTableForces);

void PairTable::addForces(const Neighbourhoods& near, const Vectors& force) const {
    HWY_DYNAMIC_DISPATCH(addTableForces)(*this, near, force);
}

} // namespace corpuscle
#endif
