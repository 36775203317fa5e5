#include "plugins/solvers/tree/sorting_out.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/solvers/tree/sorting_out.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using tree::Cell;
using tree::Members;

HWY_INLINE Members bitsOf(hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    StoreMaskBits(Tag(), mask, bytes.data());
    return bytes[0];
}

/// Errors seldom reach their bound for two cells of a size, but often do where one is much the larger. So
/// that one counts at least this many times.
constexpr double lopsided = 1.45;

struct Verdict {
    Members far = 0, smaller = 0;
};

HWY_INLINE Verdict judge(const tree::Criterion& criterion, const tree::Group& group, const Cell& source,
                         double opening) {
    const Tag d;
    const PairLaw& law = criterion.law;
    // Softening smooths the field, so a series may even stand for the cell that its targets are in. A leaf
    // never does: its own particles must meet it all in one way.
    const bool crowd = source.count() > tree::largestLeaf;
    Verdict verdict;
    for (std::size_t first = 0; first < tree::groupWidth; first += lanesOf<double>) {
        const Doubles radius = Load(d, &group.radius[first]);
        const Doubles reach =
            Max(radius + all(source.radius), Max(radius, all(source.radius)) * all(lopsided));
        Doubles squared = all(0), softening = all(law.softeningLength * law.softeningLength);
        auto far = FirstN(d, lanesOf<double>);
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            Doubles r = Load(d, &group.centre[axis][first]) - all(source.centre[axis]);
            if (const double period = law.period[axis]; period != 0) {
                r = wrappedLanes(r, period);
                // Every pair must have the same nearest image.
                far = And(far, Abs(r) + radius < all(period / 2 - source.half[axis]));
            }
            squared = MulAdd(r, r, squared);
        }
        if (law.contactFraction != 0) {
            const Doubles least =
                (Load(d, &group.smallest[first]) + all(source.smallest)) * all(law.contactFraction);
            const Doubles most =
                (Load(d, &group.largest[first]) + all(source.largest)) * all(law.contactFraction);
            softening = MulAdd(least, least, softening);
            far = And(far, (most - least) * (most + least) <=
                               (squared + softening) * all(criterion.softeningSlack));
        }
        if (criterion.harmonic)
            far = And(far, softening <= squared * all(criterion.softeningSlack));
        far = And(far, crowd ? reach * reach <= (squared + softening) * all(opening)
                             : reach * reach < squared * all(opening));
        verdict.far |= bitsOf(far) << first;
        verdict.smaller |= bitsOf(radius < all(source.radius)) << first;
    }
    return verdict;
}

void sortOut(const tree::Criterion& criterion, const tree::Group& group, const tree::SeriesCost& cost,
             std::span<const std::uint32_t> candidates, tree::Sorted& sorted) {
    const std::span<const Cell> cells = criterion.sources.cells();
    const auto firstSingle = static_cast<std::uint32_t>(cells.size());
    const auto note = [](std::vector<tree::Encounter>& list, std::uint32_t source, Members members) {
        if (members != 0)
            list.push_back({source, members});
    };
    std::vector<tree::Encounter> waiting;
    waiting.reserve(candidates.size() + 2 * tree::largestLeaf);
    for (std::size_t k = candidates.size(); k-- > 0;)
        waiting.push_back({candidates[k], group.everyone()});
    Cell single;
    while (!waiting.empty()) {
        const auto [number, members] = waiting.back();
        waiting.pop_back();
        const bool isCell = number < firstSingle;
        const Cell& source =
            isCell ? cells[number]
                   : single = tree::cellOfOne(criterion.sources.particles(), number - firstSingle);
        const Verdict verdict = judge(criterion, group, source, criterion.opening[isCell ? number : 0]);
        Members far = members & verdict.far;
        if (cost.together && far != members)
            far = 0;
        const Members splitting = members & ~far & verdict.smaller;
        if (splitting != 0 && (source.child != 0 || cost.singlesOut)) {
            // The parts must be summed anyway, and more members cost nothing.
            note(sorted.deferred, number, members & ~far & ~splitting);
            const std::uint32_t first = source.child != 0 ? source.child : firstSingle + source.begin;
            for (auto part = static_cast<std::uint32_t>(source.child != 0 ? 2 : source.count()); part-- > 0;)
                waiting.push_back({first + part, splitting | far});
            continue;
        }
        if (static_cast<std::size_t>(std::popcount(far)) * source.count() < cost.leastPairs)
            far = 0;
        note(sorted.far, number, far);
        note(sorted.deferred, number, members & ~far);
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sortOut);

void tree::sortOut(const Criterion& criterion, const Group& group, const SeriesCost& cost,
                   std::span<const std::uint32_t> candidates, Sorted& sorted) {
    HWY_DYNAMIC_DISPATCH(sortOut)(criterion, group, cost, candidates, sorted);
}

} // namespace corpuscle
#endif
