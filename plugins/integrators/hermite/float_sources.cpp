#include "plugins/integrators/hermite/float_sources.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/integrators/hermite/float_sources.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "plugins/integrators/hermite/pull_sum-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {
namespace {

using hermite::FloatSources;
using Floats = VectorOf<float>;

struct Floats3 {
    Floats x, y, z;

    static HWY_INLINE Floats3 of(const Vec3& v) {
        return {all<float>(v[0]), all<float>(v[1]), all<float>(v[2])};
    }
    static HWY_INLINE Floats3 at(const std::array<FloatSources::Lane, 3>& lanes, std::size_t k) {
        const TagOf<float> tag;
        return {Load(tag, &lanes[0][k]), Load(tag, &lanes[1][k]), Load(tag, &lanes[2][k])};
    }
    HWY_INLINE Floats3 operator+(const Floats3& v) const { return {x + v.x, y + v.y, z + v.z}; }
    HWY_INLINE Floats3 operator-(const Floats3& v) const { return {x - v.x, y - v.y, z - v.z}; }
    HWY_INLINE Floats dot(const Floats3& v) const { return MulAdd(x, v.x, MulAdd(y, v.y, z * v.z)); }
};

/// The leading 24 bits, which a float holds exactly.
HWY_INLINE Doubles leading(Doubles x) {
    return And(x, BitCast(Tag(), Set(TagOf<std::uint64_t>(), ~std::uint64_t{0} << 29U)));
}

} // namespace

void narrowSources(std::span<const hermite::SourceBlock> from, const FloatSources::Units units,
                   std::span<FloatSources::Block> to) {
    const Doubles perLength = all(1 / units.length), perSpeed = all(1 / units.speed),
                  perAcceleration = all(units.length / units.speed / units.speed);
    const std::array perStrength{all(1 / units.strength[0]), all(1 / units.strength[1])};
    for (std::size_t b = 0; b < from.size(); ++b)
        for (std::size_t k = 0; k < simdBlock; k += lanesOf<double>) {
            const auto get = [k](const hermite::Lane& lane) HWY_ATTR { return Load(Tag(), &lane[k]); };
            const auto& [position, velocity, acceleration] = from[b].derivative;
            FloatSources::Block& block = to[b / 2];
            const std::size_t at = b % 2 * simdBlock + k;
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Doubles x = (get(position[axis]) - all(units.centre[axis])) * perLength;
                storeAs(leading(x), &block.position[axis][at]);
                storeAs(x - leading(x), &block.rest[axis][at]);
                storeAs((get(velocity[axis]) - all(units.flow[axis])) * perSpeed, &block.velocity[axis][at]);
                storeAs(get(acceleration[axis]) * perAcceleration, &block.acceleration[axis][at]);
            }
            for (std::size_t c = 0; c < maxChannels; ++c)
                storeAs(get(from[b].strength[c]) * perStrength[c], &block.strength[c][at]);
        }
}

/// Of all blocks but the `spared`. The target and the result are in the sources' units.
hermite::Pull sumFloatPulls(const hermite::Target& target, std::span<const FloatSources::Block> blocks,
                            std::array<std::size_t, 2> spared, double softening) {
    Vec3 high;
    for (std::size_t axis = 0; axis < 3; ++axis)
        high[axis] = GetLane(leading(all(target.position[axis])));
    const Floats3 position = Floats3::of(high), rest = Floats3::of(target.position - high),
                  velocity = Floats3::of(target.velocity), acceleration = Floats3::of(target.acceleration);
    const Floats first = all<float>(target.response[0]), second = all<float>(target.response[1]),
                 soft = all<float>(softening * softening);
    auto sum = PullSum<float, Floats3>::empty();
    Floats index = indicesFrom<float>(0);
    for (std::size_t b = 0; b < blocks.size(); ++b)
        for (std::size_t k = 0; k < FloatSources::width;
             k += lanesOf<float>, index += all<float>(lanesOf<float>)) {
            if (b == spared[0] || b == spared[1])
                continue;
            const FloatSources::Block& block = blocks[b];
            const Floats3 r =
                (Floats3::at(block.position, k) - position) + (Floats3::at(block.rest, k) - rest);
            const Floats weight = MulAdd(first, Load(TagOf<float>(), &block.strength[0][k]),
                                         second * Load(TagOf<float>(), &block.strength[1][k]));
            sum.add(r, Floats3::at(block.velocity, k) - velocity,
                    Floats3::at(block.acceleration, k) - acceleration, weight,
                    IfThenZeroElse(weight == all<float>(0),
                                   overDistance<float, 1>(all<float>(1), addDot(r, r, soft))),
                    index);
        }
    return sum.result();
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(narrowSources);
HWY_EXPORT(sumFloatPulls);

bool hermite::FloatSources::fit(const std::vector<SourceBlock>& sources, std::size_t count) {
    const double share = 1 / static_cast<double>(count);
    units_ = {};
    for (std::size_t i = 0; i < count; ++i) {
        units_.centre += derivativeOf(sources, i, 0) * share;
        units_.flow += derivativeOf(sources, i, 1) * share;
        for (std::size_t c = 0; c < maxChannels; ++c)
            units_.strength[c] =
                std::max(units_.strength[c], std::abs(sources[i / simdBlock].strength[c][i % simdBlock]));
    }
    for (std::size_t i = 0; i < count; ++i) {
        units_.length += largestComponent(derivativeOf(sources, i, 0) - units_.centre) * share;
        units_.speed += largestComponent(derivativeOf(sources, i, 1) - units_.flow) * share;
    }
    std::ranges::replace(units_.strength, 0.0, std::numeric_limits<double>::min());
    blocks_.assign((count + width - 1) / width, {});
    return std::isnormal(units_.length / units_.speed / units_.speed);
}

void hermite::FloatSources::update(std::span<const SourceBlock> sources) {
    exact_ = sources;
    HWY_DYNAMIC_DISPATCH(narrowSources)(sources, units_, blocks_);
}

hermite::Pull hermite::FloatSources::pullOn(const Target& target, std::size_t own, std::size_t partner,
                                            const PairLaw& law) const {
    const double perLength = 1 / units_.length, rate = units_.speed * perLength;
    const Channels weights{target.response[0] * units_.strength[0], target.response[1] * units_.strength[1]};
    const double weight = std::max(std::abs(weights[0]), std::abs(weights[1]));
    const std::array spared{own / width, partner / width};
    Pull pull = HWY_DYNAMIC_DISPATCH(sumFloatPulls)(
        {.position = (target.position - units_.centre) * perLength,
         .velocity = (target.velocity - units_.flow) * (1 / units_.speed),
         .acceleration = target.acceleration * (1 / (units_.speed * rate)),
         .response = {weights[0] / weight, weights[1] / weight}},
        blocks_, spared, law.softeningLength * perLength);
    for (double unit = weight * perLength * perLength; Vec3 & derivative : pull.derivative) {
        derivative = derivative * unit;
        unit *= rate;
    }
    pull.quickest *= rate * rate;
    pull.strongest *= weight * perLength * perLength * perLength;
    pull.rough = largestComponent(pull.derivative[0]);
    if (!isFinite(pull.derivative[2]))
        return hermite::pullOn(target, exact_, law);

    for (std::size_t k = spared[0] == spared[1] ? 1 : 0; k < spared.size(); ++k) {
        const std::size_t first = 2 * spared[k];
        if (first >= exact_.size())
            continue;
        const Pull part = hermite::pullOn(
            target, exact_.subspan(first, std::min<std::size_t>(2, exact_.size() - first)), law);
        for (std::size_t order = 0; order < part.derivative.size(); ++order)
            pull.derivative[order] += part.derivative[order];
        pull.quickest = std::max(pull.quickest, part.quickest);
        if (part.strongest > pull.strongest) {
            pull.strongest = part.strongest;
            pull.partner = first * simdBlock + part.partner;
        }
    }
    return pull;
}

} // namespace corpuscle
#endif
