#include "plugins/forces/yukawa/screened_sum.h"

#include "core/base/vectors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/forces/yukawa/screened_sum.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

double addScreenedForces(const ScreenedLaw& law, const ScreenedSources& sources,
                         const NeighbourBlocks& blocks, const Vectors& force) {
    constexpr std::size_t blockSize = NeighbourBlocks::blockSize;
    const hn::CappedTag<double, simdBlock> d;
    const PairLaw& geometry = law.geometry;
    const std::size_t count = blocks.order.size();
    const auto zero = Zero(d), inverseRange = Set(d, 1 / law.range);
    auto energy = zero;

    for (const auto& [first, second] : blocks.pairs)
        for (std::size_t i = first * blockSize;
             i < std::min(count, (first + 1) * blockSize) && !sources.stop.stop_requested(); ++i) {
            std::array pull{zero, zero, zero};
            const auto ownWeight = Set(d, sources.weight[i]);
            // No family matches NaN.
            const auto ownFamily =
                Set(d, sources.family[i] != 0 ? sources.family[i] : std::numeric_limits<double>::quiet_NaN());
            for (std::size_t j = second * blockSize; j < std::min(count, (second + 1) * blockSize);
                 j += Lanes(d)) {
                std::array apart{zero, zero, zero};
                auto square = zero;
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    apart[axis] =
                        Set(d, sources.position[axis][i]) - Load(d, sources.position[axis].data() + j);
                    if (const double period = geometry.period[axis]; period != 0)
                        apart[axis] =
                            NegMulAdd(Round(apart[axis] * Set(d, 1 / period)), Set(d, period), apart[axis]);
                    square = MulAdd(apart[axis], apart[axis], square);
                }
                const auto index = Iota(d, static_cast<double>(j)), weight = Load(d, sources.weight + j);
                const auto near = And(
                    square <= Set(d, law.reach() * law.reach()),
                    And(index > Set(d, static_cast<double>(i)), index < Set(d, static_cast<double>(count))));
                const auto acts =
                    AndNot(Load(d, sources.family + j) == ownFamily, And(near, weight + ownWeight > zero));
                if (AllFalse(d, acts))
                    continue;

                const auto contact = Set(d, geometry.contactFraction) *
                                     (Set(d, sources.radius[i]) + Load(d, sources.radius + j));
                const auto r =
                    Sqrt(square + MulAdd(contact, contact,
                                         Set(d, geometry.softeningLength * geometry.softeningLength)));
                const auto inverse = Set(d, 1.0) / r;
                const auto each = Set(d, law.strength) * hn::Exp(d, Neg(r * inverseRange)) * inverse;
                const auto factor = IfThenElseZero(acts, each * (inverse + inverseRange) * inverse);
                energy += IfThenElseZero(acts, each);
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    const auto push = factor * apart[axis];
                    pull[axis] = MulAdd(push, weight, pull[axis]);
                    Store(NegMulAdd(push, ownWeight, Load(d, force[axis].data() + j)), d,
                          force[axis].data() + j);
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

HWY_EXPORT(addScreenedForces);

double addScreenedForces(const ScreenedLaw& law, const ScreenedSources& sources,
                         const NeighbourBlocks& blocks, const Vectors& force) {
    return HWY_DYNAMIC_DISPATCH(addScreenedForces)(law, sources, blocks, force);
}

} // namespace corpuscle
#endif
