#include "plugins/forces/yukawa/screened_sum.h"

#include "core/base/cancellation.h"
#include "core/base/periodic.h"
#include "core/numerics/supercell.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/forces/yukawa/screened_sum.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The sum between two blocks, of which the second is moved by `offset` within a box of size `period`.
double addBlockPair(const ScreenedLaw& law, const ScreenedSources& sources, std::size_t first,
                    std::size_t second, const Vec3& offset, const Vec3& period, const Vectors& force) {
    constexpr std::size_t blockSize = NeighbourBlocks::blockSize;
    const hn::CappedTag<double, simdBlock> d;
    const PairLaw& geometry = law.geometry;
    const std::size_t count = sources.position[0].size();
    const auto zero = Zero(d), inverseRange = Set(d, 1 / law.range);
    auto energy = zero;

    for (std::size_t i = first * blockSize; i < std::min(count, (first + 1) * blockSize); ++i) {
        std::array pull{zero, zero, zero};
        const auto ownWeight = Set(d, sources.weight[i]), ownIndex = Set(d, static_cast<double>(i));
        const auto firstPartner = Set(d, static_cast<double>(offset == Vec3{} ? i + 1 : i));
        // No family matches NaN.
        const auto ownFamily =
            Set(d, sources.family[i] != 0 ? sources.family[i] : std::numeric_limits<double>::quiet_NaN());
        for (std::size_t j = second * blockSize; j < std::min(count, (second + 1) * blockSize);
             j += Lanes(d)) {
            std::array apart{zero, zero, zero};
            auto square = zero;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                apart[axis] = Set(d, sources.position[axis][i] - offset[axis]) -
                              Load(d, sources.position[axis].data() + j);
                if (period[axis] != 0)
                    apart[axis] = NegMulAdd(Round(apart[axis] * Set(d, 1 / period[axis])),
                                            Set(d, period[axis]), apart[axis]);
                square = MulAdd(apart[axis], apart[axis], square);
            }
            if (sources.psi != nullptr) {
                const auto stretch = Set(d, sources.psi[i]) * Load(d, sources.psi + j);
                for (auto& component : apart)
                    component *= stretch;
                square *= stretch * stretch;
            }
            const auto index = Iota(d, static_cast<double>(j)), weight = Load(d, sources.weight + j);
            const auto near = And(square <= Set(d, law.reach() * law.reach()),
                                  And(index >= firstPartner, index < Set(d, static_cast<double>(count))));
            const auto own = index == ownIndex;
            const auto sisters = AndNot(own, Load(d, sources.family + j) == ownFamily);
            const auto acts = AndNot(sisters, And(near, weight + ownWeight > zero));
            if (AllFalse(d, acts))
                continue;

            const auto contact =
                Set(d, geometry.contactFraction) * (Set(d, sources.radius[i]) + Load(d, sources.radius + j));
            const auto r = Sqrt(square + MulAdd(contact, contact,
                                                Set(d, geometry.softeningLength * geometry.softeningLength)));
            const auto inverse = Set(d, 1.0) / r;
            const auto each = Set(d, law.strength) * hn::Exp(d, Neg(r * inverseRange)) * inverse;
            // A particle's own images come in opposite pairs, which exert no force and share one energy.
            const auto factor = IfThenElseZero(AndNot(own, acts), each * (inverse + inverseRange) * inverse);
            energy += IfThenElseZero(acts, IfThenElse(own, each * Set(d, 0.5), each));
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const auto push = factor * apart[axis];
                pull[axis] = MulAdd(push, weight, pull[axis]);
                Store(NegMulAdd(push, ownWeight, Load(d, force[axis].data() + j)), d, force[axis].data() + j);
            }
        }
        for (std::size_t axis = 0; axis < 3; ++axis)
            force[axis][i] += GetLane(SumOfLanes(d, pull[axis]));
    }
    return GetLane(SumOfLanes(d, energy));
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(addBlockPair);

double addScreenedForces(const ScreenedLaw& law, const ScreenedSources& sources,
                         const NeighbourBlocks& blocks, const Vectors& force) {
    const Supercell cell(law.geometry.period, law.geometry.allImages ? law.reach() : HUGE_VAL,
                         blocks.order.size());
    const auto overlap = [&cell](const Box& a, const Box& b, const Vec3& offset) {
        return std::ranges::all_of(separation(a.centre, b.centre + offset, cell.period),
                                   [&](double apart) { return std::abs(apart) <= a.half + b.half; });
    };
    double energy = 0;
    for (const auto& [first, second] : blocks.pairs) {
        throwIfCancelled();
        for (const Vec3& offset : cell.offsets)
            if (overlap(blocks.boxes[first], blocks.boxes[second], offset) && !sources.stop.stop_requested())
                energy += HWY_DYNAMIC_DISPATCH(addBlockPair)(law, sources, first, second, offset, cell.period,
                                                             force);
    }
    return energy;
}

} // namespace corpuscle
#endif
