#include "plugins/solvers/tree/leaf_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/solvers/tree/leaf_kernels.cpp"
#include <hwy/foreach_target.h>

#include "plugins/solvers/direct/pair_terms-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using Monomials = std::array<Doubles, tree::mostTerms>;

/// first · xⁿ / n!, for the particles from `row`, with x their offset from the centre times `scale`.
HWY_INLINE void makeMonomials(const Sources& particles, std::size_t row, const tree::Cell& leaf, double scale,
                              Doubles first, std::size_t count, Monomials& monomials) {
    const auto inside = FirstN(Tag(), std::min(leaf.end - row, lanesOf<double>));
    std::array<std::array<Doubles, tree::highestOrder + 1>, 3> steps;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Doubles x = IfThenElseZero(
            inside,
            (LoadU(Tag(), particles.position[axis].data() + row) - all(leaf.centre[axis])) * all(scale));
#pragma GCC unroll 8
        for (std::size_t power = 1; power <= tree::highestOrder; ++power)
            steps[axis][power] = x * all(1.0 / static_cast<double>(power));
    }
    monomials[0] = IfThenElseZero(inside, first);
    for (std::size_t n = 1; n < count; ++n) {
        const tree::Term& term = tree::terms[n];
        monomials[n] = monomials[term.lower] * steps[term.axis][term.power[term.axis]];
    }
}

void makeMultipole(const Sources& sources, std::size_t channel, const tree::Cell& leaf, std::size_t order,
                   double* multipole) {
    const std::size_t count = tree::termsBelow(order + 1);
    Monomials sums, monomials;
    for (std::size_t row = leaf.begin; row < leaf.end; row += lanesOf<double>) {
        makeMonomials(sources, row, leaf, -tree::inverseRadiusOf(leaf),
                      LoadU(Tag(), sources.strength[channel] + row), count,
                      row == leaf.begin ? sums : monomials);
        for (std::size_t n = 0; n < count && row != leaf.begin; ++n)
            sums[n] += monomials[n];
    }
    for (std::size_t n = 0; n < count; ++n)
        multipole[n] = total(sums[n]);
}

/// Other threads are writing the rows beyond the leaf.
HWY_INLINE void addWithin(const tree::Cell& leaf, std::size_t row, Doubles values, double* column) {
    if (row + lanesOf<double> <= leaf.end)
        return StoreU(LoadU(Tag(), column + row) + values, Tag(), column + row);
    std::array<double, lanesOf<double>> each{};
    StoreU(values, Tag(), each.data());
    for (std::size_t i = row; i < leaf.end; ++i)
        column[i] += each[i - row];
}

void applyLocal(const tree::SumJob& job, std::size_t channel, const tree::Cell& leaf, std::size_t order,
                const tree::Expansion& local, double* doubt) {
    const bool force = job.quantity == tree::Quantity::Force;
    const std::size_t count = tree::termsBelow(force ? order : order + 1);
    Monomials monomials;
    for (std::size_t row = leaf.begin; row < leaf.end; row += lanesOf<double>) {
        const Doubles coupled =
            LoadU(Tag(), job.targets.strength[channel] + row) * all(job.law.coupling[channel]);
        makeMonomials(job.targets, row, leaf, tree::inverseRadiusOf(leaf), force ? Neg(coupled) : coupled,
                      count, monomials);
        if (!force) {
            Doubles sum = all(0);
            for (std::size_t n = 1; n < count; ++n)
                sum = MulAdd(monomials[n], all(local[n]), sum);
            addWithin(leaf, row, MulAdd(sum, all(leaf.radius), coupled * all(local[0])), job.result[0]);
            continue;
        }
        TripleOf<double> sum{};
        for (std::size_t n = count; n-- > 0;) {
            const auto& higher = tree::terms[n].higher;
            sum.add(monomials[n], {all(local[higher[0]]), all(local[higher[1]]), all(local[higher[2]])});
            if (n == tree::termsBelow(order - 1))
                addWithin(leaf, row, sum.squaredNormPlus(all(0)), doubt);
        }
        addWithin(leaf, row, sum.x, job.result[0]);
        addWithin(leaf, row, sum.y, job.result[1]);
        addWithin(leaf, row, sum.z, job.result[2]);
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(makeMultipole);
HWY_EXPORT(applyLocal);

void tree::makeMultipole(const Sources& sources, std::size_t channel, const Cell& leaf, std::size_t order,
                         double* multipole) {
    HWY_DYNAMIC_DISPATCH(makeMultipole)(sources, channel, leaf, order, multipole);
}

void tree::applyLocal(const SumJob& job, std::size_t channel, const Cell& leaf, std::size_t order,
                      const Expansion& local, double* doubt) {
    HWY_DYNAMIC_DISPATCH(applyLocal)(job, channel, leaf, order, local, doubt);
}

} // namespace corpuscle
#endif
