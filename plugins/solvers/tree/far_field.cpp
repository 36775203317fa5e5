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
    const std::size_t cells = multipoles.tree.cells().size(), count = termsBelow(multipoles.order + 1);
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

template <std::size_t N>
constexpr std::size_t rowOf = tree::terms[N].degree - tree::terms[N].power[0];

template <class T, std::size_t Order>
class Translation {
public:
    using Vector = VectorOf<T>;
    static constexpr std::size_t count = termsBelow(Order + 1);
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
        Terms derivatives;
        differentiate<Order>({r.x * inverse, r.y * inverse, r.z * inverse}, derivatives);
        const Ratios ratios{all<T>(source.radius) * inverse, Load(d, radii + first) * inverse};
        if (potential)
            addDegree<0>(derivatives, source.multipole, ratios, inverse, locals);
        addDegree<1>(derivatives, source.multipole, ratios, inverse * inverse, locals);
    }

private:
    /// Of each cell's radius to the distance.
    struct Ratios {
        Vector source, target;
    };

    template <std::size_t N>
    static HWY_INLINE void raise(const std::array<Vector, 3>& r, Terms& values) {
        constexpr tree::Term term = tree::terms[N];
        constexpr int less = term.power[term.axis] - 1;
        if constexpr (less == 0)
            values[N] = r[term.axis] * values[term.lower];
        else
            values[N] = MulAdd(r[term.axis], values[term.lower], all<T>(less) * values[term.lowest]);
    }

    template <std::size_t... N>
    static HWY_INLINE void raiseAll([[maybe_unused]] const std::array<Vector, 3>& r,
                                    [[maybe_unused]] Terms& values, std::index_sequence<N...> /*terms*/) {
        (raise<sizeof...(N) - N>(r, values), ...);
    }

    /// The derivatives of 1/√(r² + ε²) where that root is 1, by the recurrence of McMurchie and Davidson.
    /// Each level is made in place from the one above.
    template <std::size_t Level>
    static HWY_INLINE void differentiate(const std::array<Vector, 3>& r, Terms& values) {
        raiseAll(r, values, std::make_index_sequence<termsBelow(Order - Level + 1) - 1>());
        // (−1)ⁿ (2n − 1)!!
        constexpr std::array<double, 9> radial{1, -1, 3, -15, 105, -945, 10'395, -135'135, 2'027'025};
        values[0] = all<T>(radial[Level]);
        if constexpr (Level > 0)
            differentiate<Level - 1>(r, values);
    }

    /// All the local's terms of one degree, by Horner's rule over the multipole's degrees. The terms of a
    /// degree lie in rows by their power of y and z together, which makes the place of a product of two a
    /// plain sum.
    template <std::size_t Degree, std::size_t... M>
    static HWY_INLINE void addTerms(const Terms& derivatives, const T* multipole, Vector ratio, Vector scale,
                                    Terms& locals, std::index_sequence<M...> /*terms*/) {
        constexpr std::size_t begin = termsBelow(Degree);
        std::array<Vector, sizeof...(M)> sums{(void(M), all<T>(0))...};
        for (std::size_t degree = Order - Degree + 1; degree-- > 0;) {
            ((sums[M] *= ratio), ...);
            const T* moment = multipole + termsBelow(degree);
            const Vector* first = &derivatives[termsBelow(degree + Degree)];
            for (std::size_t row = 0; row <= degree; ++row)
                for (std::size_t z = 0; z <= row; ++z, ++moment, ++first)
                    ((sums[M] = MulAdd(Set(TagOf<T>(), *moment), first[row * rowOf<begin + M> + M], sums[M])),
                     ...);
        }
        ((locals[begin + M] = MulAdd(sums[M], scale, locals[begin + M])), ...);
    }

    template <std::size_t Degree>
    static HWY_INLINE void addDegree(const Terms& derivatives, const T* multipole, const Ratios& ratios,
                                     Vector scale, Terms& locals) {
        addTerms<Degree>(derivatives, multipole, ratios.source, scale, locals,
                         std::make_index_sequence<(Degree + 1) * (Degree + 2) / 2>());
        if constexpr (Degree > 0 && Degree < Order)
            addDegree<Degree + 1>(derivatives, multipole, ratios, scale * ratios.target, locals);
    }
};

template <class T, std::size_t Order>
void sumFarFieldAs(const tree::SumJob& job, const tree::Multipoles& multipoles, const tree::Group& group,
                   std::span<const tree::Encounter> far, tree::GroupLocals& locals) {
    using Kernel = Translation<T, Order>;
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
            locals[n][member] = row[member] * (n == 0 ? potential : field);
    }
}

void sumFarField(const tree::SumJob& job, const tree::Multipoles& multipoles, const tree::Group& group,
                 std::span<const tree::Encounter> far, tree::GroupLocals& locals) {
    const auto sum = multipoles.order == 8   ? sumFarFieldAs<double, 8>
                     : multipoles.order == 7 ? sumFarFieldAs<float, 7>
                     : job.floats            ? sumFarFieldAs<float, 5>
                                             : sumFarFieldAs<double, 5>;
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
