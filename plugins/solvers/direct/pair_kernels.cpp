#include "plugins/solvers/direct/pair_kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/solvers/direct/pair_kernels.cpp"
#include <hwy/foreach_target.h>

#include "plugins/solvers/direct/pair_terms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using Triple = TripleOf<double>;
using Pack = PackOf<double>;
constexpr std::size_t lanes = lanesOf<double>;

/// Rows whose sums stay in registers while the columns stream by.
constexpr std::size_t rowsAtOnce = lanes == 8 ? 4 : 2;

HWY_INLINE void addTo(double* column, Doubles value) {
    Store(Load(Tag(), column) + value, Tag(), column);
}

/// A few rows against one vector of columns. On the diagonal, only the columns after each row count.
template <class F, bool Diagonal>
HWY_INLINE void interact(const PairTerms<F>& terms, const std::array<Pack, rowsAtOnce>& rows, std::size_t i,
                         const Sources& sources, std::size_t j, std::array<Triple, rowsAtOnce>& onRows,
                         const std::array<double*, 3>& force) {
    const Tag d;
    const Pack column = terms.load(sources, j);
    Triple sum{Load(d, force[0] + j), Load(d, force[1] + j), Load(d, force[2] + j)};
#pragma GCC unroll 4
    for (std::size_t k = 0; k < rowsAtOnce; ++k) {
        Doubles strength = terms.strength(rows[k], column);
        if constexpr (Diagonal)
            strength = IfThenElseZero(indicesFrom(j) > all(static_cast<double>(i + k)), strength);
        const Triple r = terms.separation(column, rows[k]);
        const Doubles weight = terms.template weight<3>(rows[k], column, r, strength);
        sum.add(weight, r);
        onRows[k].add(weight, r);
    }
    Store(sum.x, d, force[0] + j);
    Store(sum.y, d, force[1] + j);
    Store(sum.z, d, force[2] + j);
}

struct MutualForces {
    template <class F>
    static HWY_NOINLINE void run(const PairLaw& law, const Sources& shared, IndexRange rows,
                                 IndexRange columns, const Vectors& output) {
        // Local copies, which the stores cannot alias.
        const Sources sources = shared;
        const std::array force{output[0].data(), output[1].data(), output[2].data()};
        const PairTerms<F> terms(law);
        for (std::size_t i = rows.begin; i < rows.end; i += rowsAtOnce) {
            std::array<Pack, rowsAtOnce> held{};
            std::array<Triple, rowsAtOnce> onRows{};
#pragma GCC unroll 4
            for (std::size_t k = 0; k < rowsAtOnce; ++k)
                held[k] = terms.coupled(terms.broadcast(sources, i + k));

            std::size_t j = columns.begin;
            if (rows.begin == columns.begin)
                for (j = i / lanes * lanes; j < i + rowsAtOnce; j += lanes)
                    interact<F, true>(terms, held, i, sources, j, onRows, force);
            for (; j < columns.end; j += lanes)
                interact<F, false>(terms, held, i, sources, j, onRows, force);

#pragma GCC unroll 4
            for (std::size_t k = 0; k < rowsAtOnce; ++k) {
                force[0][i + k] -= total(onRows[k].x);
                force[1][i + k] -= total(onRows[k].y);
                force[2][i + k] -= total(onRows[k].z);
            }
        }
    }
};

struct ForcesOn {
    template <class F>
    static HWY_NOINLINE void run(const PairLaw& law, const Sources& sources, const Sources& targets,
                                 IndexRange range, const Vectors& force) {
        const PairTerms<F> terms(law);
        const bool same = &sources == &targets;
        for (std::size_t i = range.begin; i < range.end; i += lanes) {
            const Pack held = terms.coupled(terms.load(targets, i));
            // Counts down to 0 in the lane whose own turn it is.
            Doubles ahead = same ? indicesFrom(i) : all(-1);
            Triple sum{};
            for (std::size_t j = 0; j < sources.size(); ++j, ahead -= all(1)) {
                const Pack source = terms.broadcast(sources, j);
                const Doubles strength = IfThenZeroElse(ahead == all(0), terms.strength(held, source));
                const Triple r = terms.separation(held, source);
                sum.add(terms.template weight<3>(held, source, r, strength), r);
            }
            addTo(force[0].data() + i, sum.x);
            addTo(force[1].data() + i, sum.y);
            addTo(force[2].data() + i, sum.z);
        }
    }
};

struct PotentialsAt {
    template <class F>
    static HWY_NOINLINE void run(const PairLaw& law, const Sources& sources, const Sources& targets,
                                 IndexRange range, std::span<double> energy) {
        const PairTerms<F> terms(law);
        const bool same = &sources == &targets;
        for (std::size_t i = range.begin; i < range.end; i += lanes) {
            const Pack held = terms.coupled(terms.load(targets, i));
            Doubles sum = all(0);
            std::size_t j = 0;
            for (const std::size_t end = same ? i : sources.size(); j < end; ++j) {
                const Pack source = terms.broadcast(sources, j);
                sum += terms.template weight<1>(held, source, terms.separation(held, source),
                                                terms.strength(held, source));
            }
            for (; same && j < i + lanes; ++j) {
                const Pack source = terms.broadcast(sources, j);
                const auto later = indicesFrom(i) > all(static_cast<double>(j));
                sum += terms.template weight<1>(held, source, terms.separation(held, source),
                                                IfThenElseZero(later, terms.strength(held, source)));
            }
            addTo(energy.data() + i, sum);
        }
    }
};

void addMutualForces(const PairLaw& law, const Sources& sources, IndexRange rows, IndexRange columns,
                     const Vectors& force) {
    specialise<MutualForces>(law, sources, rows, columns, force);
}

void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, IndexRange range,
                 const Vectors& force) {
    specialise<ForcesOn>(law, sources, targets, range, force);
}

void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets, IndexRange range,
                     std::span<double> energy) {
    specialise<PotentialsAt>(law, sources, targets, range, energy);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addMutualForces);
HWY_EXPORT(addForcesOn);
HWY_EXPORT(addPotentialsAt);

void addMutualForces(const PairLaw& law, const Sources& sources, IndexRange rows, IndexRange columns,
                     const Vectors& force) {
    HWY_DYNAMIC_DISPATCH(addMutualForces)(law, sources, rows, columns, force);
}

void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, IndexRange range,
                 const Vectors& force) {
    HWY_DYNAMIC_DISPATCH(addForcesOn)(law, sources, targets, range, force);
}

void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets, IndexRange range,
                     std::span<double> energy) {
    HWY_DYNAMIC_DISPATCH(addPotentialsAt)(law, sources, targets, range, energy);
}

} // namespace corpuscle
#endif
