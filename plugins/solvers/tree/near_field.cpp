#include "plugins/solvers/tree/near_field.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/solvers/tree/near_field.cpp"
#include <hwy/foreach_target.h>

#include "plugins/solvers/direct/pair_terms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using tree::Cell;
using tree::Patch;
using tree::SumJob;

/// Targets whose sums stay in registers while the sources stream by.
constexpr std::size_t targetsAtOnce = lanesOf<double> == 8 ? 4 : 2;

/// Particles in the job's units, measured from the centre of a leaf so that floats resolve them.
template <class T, std::size_t Capacity>
struct Nearby {
    enum Column { X, Y, Z, Radius, First, Second, Columns };
    static constexpr std::size_t slack = 4 * simdBlock;

    alignas(64) std::array<std::array<T, Capacity + slack>, Columns> columns;
    std::size_t count = 0;

    /// Takes particles from the front of `patch` until it is full. If `clipped`, only those within 1 of the
    /// cell.
    HWY_INLINE void take(const SumJob& job, const Sources& shared, Patch& patch, const Cell& cell,
                         bool clipped) {
        const Tag d;
        const Sources from = shared;
        const double perLength = 1 / job.length;
        const Vec3 period = job.law.period, half = cell.half;
        const Vec3 origin{cell.centre[0] - patch.shift[0], cell.centre[1] - patch.shift[1],
                          cell.centre[2] - patch.shift[2]};
        const std::array perStrength{1 / job.strength[0], 1 / job.strength[1]};
        std::size_t i = patch.begin, filled = count;
        for (const std::size_t end = patch.end; i < end && filled < Capacity; i += lanesOf<double>) {
            std::array<Doubles, 3> x{};
            Doubles gap = all(0);
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                x[axis] = LoadU(d, from.position[axis].data() + i) - all(origin[axis]);
                if (period[axis] != 0)
                    x[axis] = wrappedLanes(x[axis], period[axis]);
                if (clipped) {
                    const Doubles outside = Max(Abs(x[axis]) - all(half[axis]), all(0));
                    gap = MulAdd(outside, outside, gap);
                }
            }
            const auto kept =
                And(FirstN(d, std::min(end - i, lanesOf<double>)), gap * all(perLength) < all(job.length));
            put(X, filled, x[0] * all(perLength), clipped, kept);
            put(Y, filled, x[1] * all(perLength), clipped, kept);
            put(Z, filled, x[2] * all(perLength), clipped, kept);
            put(First, filled, LoadU(d, from.strength[0] + i) * all(perStrength[0]), clipped, kept);
            if (from.strength[1] != nullptr)
                put(Second, filled, LoadU(d, from.strength[1] + i) * all(perStrength[1]), clipped, kept);
            if (from.radius != nullptr)
                put(Radius, filled, LoadU(d, from.radius + i) * all(perLength), clipped, kept);
            filled += clipped ? CountTrue(d, kept) : std::min(end - i, lanesOf<double>);
        }
        patch.begin = static_cast<std::uint32_t>(i);
        count = filled;
    }

    HWY_INLINE void put(Column column, std::size_t row, Doubles values, bool clipped, hn::Mask<Tag> kept) {
        storeAs(clipped ? packed(values, kept) : values, &columns[column][row]);
    }

    /// Fills the last vector with particles that have no strength, and are out of the way.
    HWY_INLINE void pad() {
        for (std::size_t column = 0; column < Columns; ++column)
            StoreU(all<T>(column == X ? 4 : 0), TagOf<T>(), &columns[column][count]);
    }

    template <class F, bool Broadcast>
    HWY_INLINE PackOf<T> pack(std::size_t i) const {
        PackOf<T> pack{{at<Broadcast>(X, i), at<Broadcast>(Y, i), at<Broadcast>(Z, i)}};
        pack.first = at<Broadcast>(First, i);
        if constexpr (F::channels == 2)
            pack.second = at<Broadcast>(Second, i);
        if constexpr (F::contact)
            pack.radius = at<Broadcast>(Radius, i);
        return pack;
    }

    template <bool Broadcast>
    HWY_INLINE VectorOf<T> at(Column column, std::size_t i) const {
        return Broadcast ? Set(TagOf<T>(), columns[column][i]) : Load(TagOf<T>(), &columns[column][i]);
    }
};

/// The work for one leaf.
template <class T>
struct NearSum {
    /// The sources fit the first-level cache.
    Nearby<T, 6144 / sizeof(T)> sources;
    Nearby<T, tree::largestLeaf> targets;
    /// The first so many sources are the targets.
    std::size_t own = 0;
    std::span<const double> smooth;
    std::array<Vec3, tree::largestLeaf + targetsAtOnce> sums;
    /// The least r² + ε².
    double closest = 1;
};

template <class T, int Power, bool Screened>
struct NearPairs {
    using Vector = VectorOf<T>;
    template <class Each>
    using Rows = std::array<Each, targetsAtOnce>;

    template <class F, bool Own>
    static HWY_INLINE void interact(const PairTerms<F, T>& terms, const NearSum<T>& work,
                                    const Rows<PackOf<T>>& rows, std::size_t i, std::size_t j,
                                    Rows<TripleOf<T>>& sums, Vector& closest) {
        const PackOf<T> source = work.sources.template pack<F, false>(j);
        Rows<Vector> plain{}, smooth{};
        if constexpr (Screened) {
#pragma GCC unroll 4
            for (std::size_t k = 0; k < targetsAtOnce; ++k)
                plain[k] = terms.separation(rows[k], source).squaredNormPlus(all<T>(0));
            smooth = polynomial(work.smooth, plain);
        }
#pragma GCC unroll 4
        for (std::size_t k = 0; k < targetsAtOnce; ++k) {
            const TripleOf<T> r = terms.separation(rows[k], source);
            const Vector softening = terms.softening(rows[k], source);
            Vector squared = Screened ? plain[k] + softening : r.squaredNormPlus(softening);
            Vector strength = F::channels == 2 ? terms.strength(rows[k], source) : source.first;
            if constexpr (Own)
                strength = IfThenZeroElse(indicesFrom<T>(j) == all<T>(static_cast<double>(i + k)), strength);
            // Floats leave coincident pairs to doubles.
            if constexpr (Own || std::is_same_v<T, double>)
                squared = IfThenElse(strength == all<T>(0), all<T>(1), squared);
            if constexpr (std::is_same_v<T, float>)
                closest = Min(closest, squared);
            Vector weight = overDistance<T, Power>(strength, squared);
            if constexpr (Screened)
                weight = IfThenElseZero(plain[k] < all<T>(1), NegMulAdd(strength, smooth[k], weight));
            if constexpr (Power == 3)
                sums[k].add(weight, r);
            else
                sums[k].x += weight;
        }
    }

    static HWY_INLINE Rows<Vector> polynomial(std::span<const double> coefficients,
                                              const Rows<Vector>& squared) {
        Rows<Vector> t{}, value{};
#pragma GCC unroll 4
        for (std::size_t k = 0; k < targetsAtOnce; ++k) {
            t[k] = MulAdd(squared[k], all<T>(2), all<T>(-1));
            value[k] = all<T>(coefficients[0]);
        }
        for (const double coefficient : coefficients.subspan(1))
#pragma GCC unroll 4
            for (std::size_t k = 0; k < targetsAtOnce; ++k)
                value[k] = MulAdd(value[k], t[k], all<T>(coefficient));
        return value;
    }

    template <class F>
    static HWY_NOINLINE void run(const PairLaw& law, NearSum<T>* work) {
        if constexpr (!(Screened && F::periodic)) {
            const PairTerms<F, T> terms(law);
            const std::size_t own = work->own, count = work->sources.count;
            Vector closest = all<T>(work->closest);
            for (std::size_t i = 0; i < work->targets.count; i += targetsAtOnce) {
                Rows<PackOf<T>> rows{};
                Rows<TripleOf<T>> sums{};
#pragma GCC unroll 4
                for (std::size_t k = 0; k < targetsAtOnce; ++k)
                    rows[k] = work->targets.template pack<F, true>(i + k);
                std::size_t j = 0;
                for (; j < own; j += lanesOf<T>)
                    interact<F, true>(terms, *work, rows, i, j, sums, closest);
                for (; j < count; j += lanesOf<T>)
                    interact<F, false>(terms, *work, rows, i, j, sums, closest);
#pragma GCC unroll 4
                for (std::size_t k = 0; k < targetsAtOnce; ++k) {
                    work->sums[i + k][0] += total<T>(sums[k].x);
                    if constexpr (Power == 3) {
                        work->sums[i + k][1] += total<T>(sums[k].y);
                        work->sums[i + k][2] += total<T>(sums[k].z);
                    }
                }
            }
            work->closest = GetLane(MinOfLanes(TagOf<T>(), closest));
        }
    }
};

template <class T>
void sumGathered(const SumJob& job, NearSum<T>& work) {
    PairLaw law = job.law;
    law.softeningLength /= job.length;
    for (double& period : law.period)
        period /= job.length;
    work.sources.pad();
    if (job.quantity == tree::Quantity::Force)
        work.smooth.empty() ? specialise<NearPairs<T, 3, false>>(law, &work)
                            : specialise<NearPairs<T, 3, true>>(law, &work);
    else
        work.smooth.empty() ? specialise<NearPairs<T, 1, false>>(law, &work)
                            : specialise<NearPairs<T, 1, true>>(law, &work);
    work.own = work.sources.count = 0;
}

/// Returns the factor that makes each target's sum SI. What is left in the target is its share of each
/// channel.
template <class T>
std::array<double, tree::largestLeaf> takeTargets(const SumJob& job, const Cell& cell, NearSum<T>& work) {
    auto& targets = work.targets;
    Patch rows{cell.begin, cell.end};
    targets.take(job, job.targets, rows, cell, false);
    targets.pad();
    // Apart from the padding of the sources.
    std::fill_n(&targets.columns[targets.X][targets.count], targetsAtOnce, T{-4});
    std::fill_n(work.sums.begin(), targets.count + targetsAtOnce, Vec3{});
    const double unit =
        job.quantity == tree::Quantity::Force ? 1 / (job.length * job.length) : 1 / job.length;
    std::array<double, tree::largestLeaf> factors;
    for (std::size_t i = 0; i < cell.count(); ++i) {
        const auto coupled = [&](std::size_t channel) {
            return job.law.coupling[channel] * job.strength[channel] *
                   job.targets.strength[channel][cell.begin + i];
        };
        double scale = coupled(0);
        if (job.law.channels == 2) {
            scale = std::max(std::abs(scale), std::abs(coupled(1)));
            targets.columns[targets.First][i] = static_cast<T>(scale != 0 ? coupled(0) / scale : 0);
            targets.columns[targets.Second][i] = static_cast<T>(scale != 0 ? coupled(1) / scale : 0);
        }
        factors[i] = scale * unit;
    }
    return factors;
}

/// False, with nothing added, if T is too coarse.
template <class T>
bool addNearFieldAs(const SumJob& job, const Cell& cell, std::span<const Patch> patches,
                    std::span<const double> smooth, bool own) {
    NearSum<T> work;
    work.smooth = smooth;
    const auto factors = takeTargets(job, cell, work);
    const auto gather = [&](Patch patch, bool clipped) HWY_ATTR {
        while (patch.begin < patch.end) {
            work.sources.take(job, job.sources, patch, cell, clipped);
            if (patch.begin < patch.end)
                sumGathered(job, work);
        }
    };
    if (own)
        gather({cell.begin, cell.end}, false);
    work.own = work.sources.count;
    for (const Patch& patch : patches) {
        if (own && patch.begin < cell.end && patch.end > cell.begin && patch.shift == Vec3{}) {
            gather({patch.begin, cell.begin}, !smooth.empty());
            gather({cell.end, patch.end}, !smooth.empty());
        } else {
            gather(patch, !smooth.empty());
        }
    }
    sumGathered(job, work);

    // Any closer, and 1/r³ would overflow.
    constexpr double least = 1e-11;
    if (const double resolved = std::max(least, job.resolution * cell.radius / job.length);
        std::is_same_v<T, float> && work.closest < resolved * resolved)
        return false;
    for (std::size_t axis = 0; axis < (job.quantity == tree::Quantity::Force ? 3 : 1); ++axis)
        for (std::size_t i = 0; i < cell.count(); ++i)
            job.result[axis][cell.begin + i] += factors[i] != 0 ? factors[i] * work.sums[i][axis] : 0;
    return true;
}

bool addNearField(const SumJob& job, const Cell& cell, std::span<const Patch> patches,
                  std::span<const double> smooth) {
    const bool own = job.mutual && std::ranges::any_of(patches, [&cell](const Patch& patch) {
                         return patch.begin <= cell.begin && cell.begin < patch.end && patch.shift == Vec3{};
                     });
    if (!job.floats || !addNearFieldAs<float>(job, cell, patches, smooth, own))
        addNearFieldAs<double>(job, cell, patches, smooth, own);
    return own;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addNearField);

bool tree::addNearField(const SumJob& job, const Cell& cell, std::span<const Patch> patches,
                        std::span<const double> smooth) {
    return HWY_DYNAMIC_DISPATCH(addNearField)(job, cell, patches, smooth);
}

} // namespace corpuscle
#endif
