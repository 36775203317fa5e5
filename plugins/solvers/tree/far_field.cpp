#include "plugins/solvers/tree/far_field.h"

#include <tuple>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/solvers/tree/far_field.cpp"
#include <hwy/foreach_target.h>

#include "plugins/solvers/direct/pair_terms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using tree::groupWidth;
using tree::termsBelow;

/// A source as each member sees it, in the job's units.
template <class T>
struct Prepared {
    alignas(64) std::array<std::array<T, groupWidth>, 3> separation;
    std::array<T, groupWidth> softening;
    const T* multipole;
    /// That of a single particle.
    std::array<T, tree::mostTerms> monopole;
    double radius;
    tree::Members members;
};

template <class T>
HWY_INLINE void prepare(const tree::SumJob& job, const tree::Multipoles& multipoles, const tree::Group& group,
                        tree::Encounter encounter, Prepared<T>& prepared) {
    const Tag d;
    const std::size_t cells = multipoles.tree.cells().size(),
                      count = tree::keptBelow(multipoles.order + 1, multipoles.harmonic);
    const double perLength = 1 / job.length;
    tree::Cell single;
    const tree::Cell& source =
        encounter.source < cells
            ? multipoles.tree.cells()[encounter.source]
            : single = tree::cellOfOne(job.sources, static_cast<std::uint32_t>(encounter.source - cells));
    if (encounter.source < cells) {
        prepared.multipole =
            std::get<const T*>(std::tuple(multipoles.floats, multipoles.doubles)) + encounter.source * count;
        for (std::size_t n = 0; n < count; n += 64 / sizeof(T))
            __builtin_prefetch(prepared.multipole + n);
    } else {
        std::fill_n(prepared.monopole.begin(), count, T{});
        prepared.monopole[0] = static_cast<T>(job.sources.strength[multipoles.channel][source.begin] /
                                              job.strength[multipoles.channel]);
        prepared.multipole = prepared.monopole.data();
    }
    for (std::size_t first = 0; first < groupWidth; first += lanesOf<double>) {
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            Doubles r = Load(d, &group.centre[axis][first]) - all(source.centre[axis]);
            if (const double period = job.law.period[axis]; period != 0)
                r = wrappedLanes(r, period);
            storeAs(r * all(perLength), &prepared.separation[axis][first]);
        }
        const Doubles contact = (Load(d, &group.smallest[first]) + Load(d, &group.largest[first]) +
                                 all(source.smallest + source.largest)) *
                                all(job.law.contactFraction / 2 * perLength);
        const double length = job.law.softeningLength * perLength;
        storeAs(MulAdd(contact, contact, all(length * length)), &prepared.softening[first]);
    }
    prepared.radius = source.radius * perLength;
    prepared.members = encounter.members;
}

template <class T, std::size_t Order, bool Harmonic>
class Translation {
public:
    using Vector = VectorOf<T>;
    static constexpr std::size_t count = tree::keptBelow(Order + 1, Harmonic);
    static constexpr const auto& kept = tree::keptTerms[Harmonic ? 1 : 0];
    /// The kept ones.
    using Terms = std::array<Vector, count>;

    /// For the members from `first` that fit one vector.
    static HWY_NOINLINE void add(const Prepared<T>& source, std::size_t first, const T* radii, bool potential,
                                 Terms& locals) {
        const TagOf<T> d;
        const TripleOf<T> r{Load(d, &source.separation[0][first]), Load(d, &source.separation[1][first]),
                            Load(d, &source.separation[2][first])};
        const std::array<std::uint8_t, 8> bits{static_cast<std::uint8_t>(source.members >> first),
                                               static_cast<std::uint8_t>(source.members >> (first + 8))};
        const Vector inverse = IfThenElseZero(
            LoadMaskBits(d, bits.data()),
            overDistance<T, 1>(all<T>(1), r.squaredNormPlus(Load(d, &source.softening[first]))));
        Factors factors;
        differentiate<Order>({r.x * inverse, r.y * inverse, r.z * inverse}, factors.derivatives);
        const Vector ofSource = all<T>(source.radius) * inverse, ofTarget = Load(d, radii + first) * inverse;
        Vector power = all<T>(1);
#pragma GCC unroll 9
        for (std::size_t degree = 0; degree <= Order; ++degree, power *= ofSource) {
            const std::size_t end = keptBelow(degree + 1);
#pragma GCC unroll 15
            for (std::size_t k = keptBelow(degree); k < end; ++k)
                factors.moments[k] = Set(d, source.multipole[k]) * power;
            factors.scales[degree] =
                degree == 0 ? inverse : factors.scales[degree - 1] * (degree == 1 ? inverse : ofTarget);
        }
        potential ? addBlock<0, blockSize>(factors, locals) : addBlock<1, blockSize>(factors, locals);
        addBlocksFrom<blockSize>(factors, locals);
    }

private:
    /// So many sums stay in registers.
    static constexpr std::size_t blockSize = lanesOf<double> == 8 ? 20 : 13;

    static constexpr std::size_t keptBelow(std::size_t degree) { return tree::keptBelow(degree, Harmonic); }

    /// Derivatives lie in a grid, so that the place of a product of two terms is the sum of their places.
    static constexpr std::size_t placeOf(std::size_t n) {
        const auto [x, y, z] = tree::terms[n].power;
        return (x * (Order + 1) + y) * (Order + 1) + z;
    }
    static constexpr auto places = [] {
        std::array<std::uint32_t, count> table{};
        for (std::size_t k = 0; k < count; ++k)
            table[k] = static_cast<std::uint32_t>(placeOf(kept[k]));
        return table;
    }();
    using Derivatives = std::array<Vector, (Harmonic ? 3 : Order + 1) * (Order + 1) * (Order + 1)>;

    struct Factors {
        Derivatives derivatives;
        /// The multipole, with its lengths in units of the distance.
        Terms moments;
        /// For each degree of the local.
        std::array<Vector, Order + 1> scales;
    };

    template <std::size_t Level, std::size_t N>
    static HWY_INLINE void raise(const std::array<Vector, 3>& r, Derivatives& values) {
        constexpr tree::Term term = tree::terms[N];
        constexpr int less = term.power[term.axis] - 1;
        constexpr std::size_t place = placeOf(N), lower = placeOf(term.lower), lowest = placeOf(term.lowest);
        // A term with one x follows from one without, and leads to none that is kept.
        if constexpr (!Harmonic || term.power[0] <= (Level == 0 ? 1 : 0)) {
            if constexpr (less == 0)
                values[place] = r[term.axis] * values[lower];
            else
                values[place] = MulAdd(r[term.axis], values[lower], all<T>(less) * values[lowest]);
        }
    }

    template <std::size_t Level, std::size_t... N>
    static HWY_INLINE void raiseAll([[maybe_unused]] const std::array<Vector, 3>& r,
                                    [[maybe_unused]] Derivatives& values,
                                    std::index_sequence<N...> /*terms*/) {
        (raise<Level, sizeof...(N) - N>(r, values), ...);
    }

    /// The derivatives of 1/√(r² + ε²) where that root is 1, by the recurrence of McMurchie and Davidson.
    /// Each level is made in place from the one above.
    template <std::size_t Level>
    static HWY_INLINE void differentiate(const std::array<Vector, 3>& r, Derivatives& values) {
        raiseAll<Level>(r, values, std::make_index_sequence<termsBelow(Order - Level + 1) - 1>());
        // (−1)ⁿ (2n − 1)!!
        constexpr std::array<double, 9> radial{1, -1, 3, -15, 105, -945, 10'395, -135'135, 2'027'025};
        values[0] = all<T>(radial[Level]);
        constexpr std::size_t side = Order + 1;
        if constexpr (Level > 0) {
            differentiate<Level - 1>(r, values);
        } else if constexpr (Harmonic) {
#pragma GCC unroll 7
            for (std::size_t y = 0; y + 2 <= Order; ++y)
#pragma GCC unroll 7
                for (std::size_t z = 0; y + z + 2 <= Order; ++z)
                    values[(2 * side + y) * side + z] =
                        NegMulSub(all<T>(1), values[(y + 2) * side + z], values[y * side + z + 2]);
        }
    }

    /// Adds the products of the moments from `first` on to the sums of the kept terms from Begin to End. A
    /// term of a lower degree takes more of them.
    template <std::size_t Begin, std::size_t End, std::size_t Size>
    static HWY_INLINE void addProducts(const Factors& factors, std::size_t first,
                                       std::array<Vector, Size>& sums) {
        constexpr std::size_t degree = tree::terms[kept[End - 1]].degree,
                              last = keptBelow(Order - degree + 1);
        for (std::size_t m = first; m < last; ++m) {
            const Vector moment = factors.moments[m];
            const Vector* derivatives = &factors.derivatives[places[m]];
#pragma GCC unroll 20
            for (std::size_t k = Begin; k < End; ++k)
                sums[k - Begin] = MulAdd(moment, derivatives[places[k]], sums[k - Begin]);
        }
        if constexpr (keptBelow(degree) > Begin)
            addProducts<Begin, keptBelow(degree)>(factors, last, sums);
    }

    template <std::size_t Begin, std::size_t End>
    static HWY_INLINE void addBlock(const Factors& factors, Terms& locals) {
        std::array<Vector, End - Begin> sums;
#pragma GCC unroll 20
        for (std::size_t k = Begin; k < End; ++k)
            sums[k - Begin] = all<T>(0);
        addProducts<Begin, End>(factors, 0, sums);
#pragma GCC unroll 20
        for (std::size_t k = Begin; k < End; ++k)
            locals[k] = MulAdd(sums[k - Begin], factors.scales[tree::terms[kept[k]].degree], locals[k]);
    }

    template <std::size_t Begin>
    static HWY_INLINE void addBlocksFrom(const Factors& factors, Terms& locals) {
        addBlock<Begin, std::min(Begin + blockSize, count)>(factors, locals);
        if constexpr (Begin + blockSize < count)
            addBlocksFrom<Begin + blockSize>(factors, locals);
    }
};

template <class T, std::size_t Order, bool Harmonic>
void sumFarFieldAs(const tree::SumJob& job, const tree::Multipoles& multipoles, const tree::Group& group,
                   std::span<const tree::Encounter> far, tree::GroupLocals& locals) {
    using Kernel = Translation<T, Order, Harmonic>;
    constexpr std::size_t lanes = lanesOf<T>;
    alignas(64) std::array<T, groupWidth> radii{};
    for (std::size_t member = 0; member < groupWidth; ++member)
        radii[member] = static_cast<T>(group.radius[member] / job.length);
    std::array<typename Kernel::Terms, groupWidth / lanes> sums{};
    // One source is fetched while the one before it is summed.
    std::array<Prepared<T>, 2> prepared;
    for (std::size_t k = 0; k <= far.size(); ++k) {
        if (k < far.size())
            prepare(job, multipoles, group, far[k], prepared[k % 2]);
        for (std::size_t first = 0; k > 0 && first < groupWidth; first += lanes)
            if (const Prepared<T>& source = prepared[(k - 1) % 2];
                (source.members >> first & ((1U << lanes) - 1)) != 0)
                Kernel::add(source, first, radii.data(), job.quantity == tree::Quantity::Potential,
                            sums[first / lanes]);
    }
    const double potential = job.strength[multipoles.channel] / job.length, field = potential / job.length;
    for (std::size_t n = 0; n < Kernel::count; ++n) {
        alignas(64) std::array<T, groupWidth> row{};
        for (std::size_t first = 0; first < groupWidth; first += lanes)
            Store(sums[first / lanes][n], TagOf<T>(), &row[first]);
        for (std::size_t member = 0; member < groupWidth; ++member)
            locals[Kernel::kept[n]][member] = row[member] * (n == 0 ? potential : field);
    }
    for (std::size_t n = termsBelow(Order + 1); Harmonic && n-- > 0;)
        if (const auto [y, z] = tree::terms[n].traded; tree::terms[n].power[0] >= 2)
            for (std::size_t member = 0; member < groupWidth; ++member)
                locals[n][member] = -locals[y][member] - locals[z][member];
}

template <bool Harmonic>
auto sumFor(std::size_t order, bool floats) {
    return order == 8   ? sumFarFieldAs<double, 8, Harmonic>
           : order == 7 ? sumFarFieldAs<float, 7, Harmonic>
           : floats     ? sumFarFieldAs<float, 5, Harmonic>
                        : sumFarFieldAs<double, 5, Harmonic>;
}

void sumFarField(const tree::SumJob& job, const tree::Multipoles& multipoles, const tree::Group& group,
                 std::span<const tree::Encounter> far, tree::GroupLocals& locals) {
    const auto sum = (multipoles.harmonic ? sumFor<true> : sumFor<false>)(multipoles.order, job.floats);
    sum(job, multipoles, group, far, locals);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumFarField);

void tree::sumFarField(const SumJob& job, const Multipoles& multipoles, const Group& group,
                       std::span<const Encounter> far, GroupLocals& locals) {
    HWY_DYNAMIC_DISPATCH(sumFarField)(job, multipoles, group, far, locals);
}

} // namespace corpuscle
#endif
