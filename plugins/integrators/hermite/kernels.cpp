#include "plugins/integrators/hermite/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/integrators/hermite/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/numerics/pair_lanes-inl.h"
#include "plugins/integrators/hermite/pull_sum-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

using hermite::SourceBlock;
using hermite::Target;

constexpr std::size_t lanes = lanesOf<double>;

HWY_INLINE Doubles load(const hermite::Lane& values, std::size_t k) {
    return Load(Tag(), values.data() + k);
}

/// `Plain` is for one channel, and no softening by radius.
template <bool Plain>
HWY_INLINE Doubles weightOf(const Target& target, const SourceBlock& block, std::size_t k) {
    const Doubles first = all(target.response[0]) * load(block.strength[0], k);
    return Plain ? first : MulAdd(all(target.response[1]), load(block.strength[1], k), first);
}

template <bool Plain>
HWY_INLINE Doubles squaredSoftening(const Target& target, const SourceBlock& block, std::size_t k,
                                    const PairLaw& law) {
    const Doubles common = all(law.softeningLength * law.softeningLength);
    if constexpr (Plain)
        return common;
    const Doubles contact = all(law.contactFraction) * (load(block.radius, k) + all(target.radius));
    return MulAdd(contact, contact, common);
}

HWY_INLINE Lanes3 nearestImage(const Lanes3& r, const Vec3& period) {
    const auto wrap = [](Doubles x, double side) HWY_ATTR {
        return side != 0 ? NegMulAdd(Round(x * all(1 / side)), all(side), x) : x;
    };
    return {wrap(r.x, period[0]), wrap(r.y, period[1]), wrap(r.z, period[2])};
}

/// In a periodic box, 1/r³ loses its Taylor cubic in r² about the cutoff, so that it ends smoothly there.
template <bool Plain, bool Periodic = false>
hermite::Pull sumPulls(const Target target, std::span<const SourceBlock> sources, const PairLaw law) {
    const Lanes3 position = Lanes3::of(target.position), velocity = Lanes3::of(target.velocity),
                 acceleration = Lanes3::of(target.acceleration);
    auto sum = PullSum<double, Lanes3>::empty();
    Doubles index = indicesFrom(0);
    const double cutoff = Periodic ? hermite::cutoffOf(law.period) : 1, perArea = 1 / (cutoff * cutoff);
    for (const SourceBlock& block : sources)
        for (std::size_t k = 0; k < simdBlock; k += lanes, index += all(lanes)) {
            const Lanes3 apart = Lanes3::at(block.derivative[0], k) - position;
            const Lanes3 r = Periodic ? nearestImage(apart, law.period) : apart,
                         v = Lanes3::at(block.derivative[1], k) - velocity,
                         a = Lanes3::at(block.derivative[2], k) - acceleration;
            const Doubles weight = weightOf<Plain>(target, block, k);
            const Doubles squared = addDot(r, r, squaredSoftening<Plain>(target, block, k, law));
            auto idle = Or(load(block.family, k) == all(target.family), weight == all(0));
            if constexpr (Periodic)
                idle = Or(idle, squared > all(cutoff * cutoff));
            const Doubles inverse = IfThenZeroElse(idle, overDistance<double, 1>(all(1), squared));
            sum.add(r, v, a, weight, inverse, index);
            if constexpr (Periodic) {
                const Doubles y = MulAdd(squared, all(perArea), all(-1)), rate = r.dot(v) * all(2 * perArea);
                const Doubles scale = IfThenZeroElse(idle, weight * all(-perArea / cutoff));
                const Doubles value = scale * (all(1) + y * (all(-1.5) + y * (all(1.875) - y * all(2.1875)))),
                              slope = scale * (all(-1.5) + y * (all(3.75) - y * all(6.5625))),
                              curve = scale * (all(3.75) - y * all(13.125));
                const Doubles first = slope * rate,
                              second =
                                  curve * rate * rate + slope * addDot(r, a, v.dot(v)) * all(2 * perArea);
                sum.pull = mulAdd(r, value, sum.pull);
                sum.jerk = mulAdd(r, first, mulAdd(v, value, sum.jerk));
                sum.snap = mulAdd(r, second, mulAdd(v, first + first, mulAdd(a, value, sum.snap)));
            }
        }
    return sum.result();
}

HWY_INLINE hn::Mask<Tag> strangers(const Target& target, const SourceBlock& block, std::size_t k) {
    return Not(Or(load(block.family, k) == all(target.family), load(block.family, k) == all(0)));
}

} // namespace

void predictBodies(std::span<const hermite::SeriesBlock> series, double now, double secondsPerTick,
                   std::span<SourceBlock> sources) {
    constexpr std::size_t last = hermite::derivatives - 1;
    for (std::size_t b = 0; b < sources.size(); ++b)
        for (std::size_t k = 0; k < simdBlock; k += lanes) {
            const Doubles h = (all(now) - load(series[b].tick, k)) * all(secondsPerTick);
            const std::array shares{h, h * all(1.0 / 2), h * all(1.0 / 3), h * all(1.0 / 4),
                                    h * all(1.0 / 5)};
#pragma GCC unroll 9
            for (std::size_t column = 0; column < 9; ++column) {
                const std::size_t axis = column / 3, order = column % 3;
                Doubles sum = load(series[b].derivative[last][axis], k);
#pragma GCC unroll 5
                for (std::size_t n = last; n > order; --n)
                    sum = MulAdd(sum, shares[n - order - 1], load(series[b].derivative[n - 1][axis], k));
                Store(sum, Tag(), sources[b].derivative[order][axis].data() + k);
            }
        }
}

hermite::Pull pullOnBody(const Target& target, std::span<const SourceBlock> sources, const PairLaw& law) {
    if (law.period[0] != 0)
        return sumPulls<false, true>(target, sources, law);
    return law.channels == 1 && law.contactFraction == 0 ? sumPulls<true>(target, sources, law)
                                                         : sumPulls<false>(target, sources, law);
}

hermite::Tide tideAtBody(const Target& target, std::span<const SourceBlock> sources, const PairLaw& law) {
    Lanes3 field = Lanes3::of({}), alongX = field, alongY = field, alongZ = field;
    Doubles potential = all(0), trace = all(0), size = all(0), closest = all(0), quickest = all(0);
    for (const SourceBlock& block : sources)
        for (std::size_t k = 0; k < simdBlock; k += lanes) {
            const Lanes3 r = nearestImage(Lanes3::at(block.derivative[0], k) - Lanes3::of(target.position),
                                          law.period),
                         v = Lanes3::at(block.derivative[1], k) - Lanes3::of(target.velocity);
            const Doubles squared = addDot(r, r, squaredSoftening<false>(target, block, k, law));
            const Doubles inverse =
                IfThenElseZero(strangers(target, block, k), overDistance<double, 1>(all(1), squared));
            const Doubles depth = weightOf<false>(target, block, k) * inverse,
                          cube = depth * inverse * inverse;
            const Lanes3 stretch = r * (all(3) * cube * inverse * inverse);
            potential -= depth;
            field = mulAdd(r, cube, field);
            alongX = mulAdd(stretch, r.x, alongX);
            alongY = mulAdd(stretch, r.y, alongY);
            alongZ = mulAdd(stretch, r.z, alongZ);
            trace += cube;
            size += Abs(cube);
            const Doubles nearness =
                inverse / Max(NegMulAdd(load(block.radius, k), inverse, all(1)), all(1e-6));
            closest = Max(closest, nearness);
            quickest = Max(quickest, v.dot(v) * nearness * nearness);
        }
    std::array gradient{totals(alongX), totals(alongY), totals(alongZ)};
    for (std::size_t axis = 0; axis < 3; ++axis)
        gradient[axis][axis] -= total(trace);
    return {total(potential), totals(field), gradient, total(size), 1 / largest(closest), largest(quickest)};
}

/// With twice the present acceleration, and (a + b + c)² ≤ 3(a² + b² + c²).
void findNearBody(const Target& target, std::span<const SourceBlock> sources, double time,
                  std::vector<std::size_t>& found) {
    found.clear();
    for (std::size_t b = 0; b < sources.size(); ++b)
        for (std::size_t k = 0; k < simdBlock; k += lanes) {
            const SourceBlock& block = sources[b];
            const Lanes3 r = Lanes3::at(block.derivative[0], k) - Lanes3::of(target.position),
                         way = (Lanes3::at(block.derivative[1], k) - Lanes3::of(target.velocity)) * all(time),
                         bend = (Lanes3::at(block.derivative[2], k) - Lanes3::of(target.acceleration)) *
                                all(time * time);
            const Doubles reach = load(block.radius, k) + all(target.radius);
            const auto near = And(And(strangers(target, block, k), reach > all(0)),
                                  r.dot(r) < all(3) * addDot(way, way, addDot(bend, bend, reach * reach)));
            if (AllFalse(Tag(), near))
                continue;
            alignas(sizeof(hermite::Lane)) hermite::Lane flags{};
            Store(IfThenElseZero(near, all(1)), Tag(), flags.data());
            for (std::size_t lane = 0; lane < lanes; ++lane)
                if (flags[lane] != 0)
                    found.push_back(b * simdBlock + k + lane);
        }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(predictBodies);
HWY_EXPORT(pullOnBody);
HWY_EXPORT(tideAtBody);
HWY_EXPORT(findNearBody);

void hermite::predict(std::span<const SeriesBlock> series, double now, double secondsPerTick,
                      std::span<SourceBlock> sources) {
    HWY_DYNAMIC_DISPATCH(predictBodies)(series, now, secondsPerTick, sources);
}

hermite::Pull hermite::pullOn(const Target& target, std::span<const SourceBlock> sources,
                              const PairLaw& law) {
    return HWY_DYNAMIC_DISPATCH(pullOnBody)(target, sources, law);
}

hermite::Tide hermite::tideAt(const Target& target, std::span<const SourceBlock> sources,
                              const PairLaw& law) {
    return HWY_DYNAMIC_DISPATCH(tideAtBody)(target, sources, law);
}

void hermite::findNear(const Target& target, std::span<const SourceBlock> sources, double time,
                       std::vector<std::size_t>& found) {
    HWY_DYNAMIC_DISPATCH(findNearBody)(target, sources, time, found);
}

} // namespace corpuscle
#endif
