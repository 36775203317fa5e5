#include "core/numerics/blocks/leap_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/blocks/leap_kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

HWY_INLINE Doubles at(const Block::Column& column, std::size_t i) {
    return Load(Tag(), column.data() + i);
}
HWY_INLINE Lanes3 at(const Block::Triple& columns, std::size_t i) {
    return {at(columns[0], i), at(columns[1], i), at(columns[2], i)};
}
HWY_INLINE void put(Block::Column& column, std::size_t i, Doubles values) {
    Store(values, Tag(), column.data() + i);
}
HWY_INLINE void put(Block::Triple& columns, std::size_t i, const Lanes3& v) {
    put(columns[0], i, v.x);
    put(columns[1], i, v.y);
    put(columns[2], i, v.z);
}

HWY_INLINE Lanes3 onFree(const Block& block, const Block::Triple& force, std::size_t i) {
    return zeroWhere(at(block.mobility, i) == all(0), at(force, i));
}

/// 1/(γm). For slow particles the series of 1/√(1 + u²) is exact to rounding, and spares a root and a
/// division.
template <bool Relativistic>
HWY_INLINE Doubles inverseInertiaOf(const Block& block, std::size_t i, const Lanes3& p, Doubles perEnergy) {
    const Doubles atRest = at(block.inverseMass, i);
    if constexpr (!Relativistic)
        return atRest;
    const Doubles moving = dot(p, p) * perEnergy, u2 = moving * (atRest * atRest);
    if (!AllTrue(Tag(), u2 < all(5e-4)))
        return all(1) / Sqrt(MulAdd(at(block.mass, i), at(block.mass, i), moving));
    const Doubles series =
        MulAdd(u2 * u2, MulAdd(u2, all(35.0 / 128), all(-5.0 / 16)), MulAdd(u2, all(3.0 / 8), all(-0.5)));
    return MulAdd(atRest * u2, series, atRest);
}

HWY_INLINE Doubles perEnergyOf(const Block& block) {
    return all(block.inverseLightSpeed * block.inverseLightSpeed);
}

template <bool Relativistic>
HWY_INLINE void drift(Block& block, std::size_t i, const Lanes3& x, const Lanes3& p, Doubles flight,
                      Doubles leap, Doubles perEnergy) {
    const Doubles w = inverseInertiaOf<Relativistic>(block, i, p, perEnergy);
    put(block.position, i, plusTimes(x, p, w * flight));
    if constexpr (Relativistic) {
        put(block.inverseInertia, i, w);
        put(block.properTime, i, MulAdd(at(block.mass, i) * w, leap, at(block.properTime, i)));
    } else {
        put(block.properTime, i, at(block.properTime, i) + leap);
    }
}

template <bool Relativistic>
HWY_INLINE void kickAndDriftAs(Block& block, const Block::Triple* force, const Kicks& kicks, double flight,
                               double leap) {
    const Doubles closing = all(kicks.closing), opening = all(kicks.opening), perEnergy = perEnergyOf(block);
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>) {
        Lanes3 p = at(block.momentum, i);
        if (force != nullptr) {
            const Lanes3 f = onFree(block, *force, i);
            p = plusTimes(plusTimes(p, f, closing), f, opening);
            put(block.momentum, i, p);
        }
        if (leap != 0)
            drift<Relativistic>(block, i, at(block.position, i), p, all(flight), all(leap), perEnergy);
    }
}

void kickAndDrift(Block& block, const Block::Triple* force, const Kicks& kicks, double flight, double leap) {
    block.inverseLightSpeed != 0 ? kickAndDriftAs<true>(block, force, kicks, flight, leap)
                                 : kickAndDriftAs<false>(block, force, kicks, flight, leap);
}

/// q·B·dt/(2γm). A neutral particle may sit where the field is infinite.
HWY_INLINE Lanes3 turnOf(const Block& block, std::size_t i, Doubles halfOverInertia) {
    const Doubles charge = at(block.freeCharge, i);
    return zeroWhere(charge == all(0), at(block.field, i) * (charge * halfOverInertia));
}

/// Higuera and Cary (Phys. Plasmas 24, 052104, 2017) take γ of the mean of the momenta before and after the
/// rotation t. Only then does E + v×B = 0 keep a fast charge on a straight line. That raises 1/γ by the
/// factor f, with f² = 2/(1 − t² + √((1 + t²)² − 4|β×t|²)), which leaves light as it is.
bool findWeights(Block& block, double leap, bool first) {
    constexpr double settled = 1e-7;
    const Doubles half = all(leap / 2), slowness = all(block.inverseLightSpeed), one = all(1);
    auto changed = FirstN(Tag(), 0);
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>) {
        const Doubles plain = at(block.inverseInertia, i);
        const Lanes3 p = at(block.momentum, i), t = turnOf(block, i, plain * half),
                     beta = p * (plain * slowness), across = cross(beta, t);
        const Doubles t2 = dot(t, t), a = dot(across, across);
        Doubles factor;
        if (AllTrue(Tag(), a < all(1e-8))) {
            factor = MulAdd(a / (one + t2), all(0.5), one);
        } else {
            const Doubles inverseGamma = at(block.mass, i) * plain, along = dot(beta, t), sigma = one - t2;
            const Doubles rest = MulAdd(inverseGamma * inverseGamma, t2, along * along);
            const Doubles root = Sqrt(MulAdd(sigma, sigma, all(4) * rest));
            const auto gentle = sigma > all(0);
            factor = Sqrt(IfThenElse(gentle, all(2), root - sigma) /
                          IfThenElse(gentle, sigma + root, rest + rest));
        }
        const Doubles weight = IfThenElse(at(block.mass, i) == all(0), plain, plain * factor);
        const Doubles change = weight - (first ? plain : at(block.weight, i));
        changed = Or(changed, Abs(change) > plain * all(settled));
        put(block.weight, i, weight);
        put(block.position, i, plusTimes(at(block.position, i), p, change * half));
    }
    return !AllFalse(Tag(), changed);
}

template <bool Relativistic, bool GoesOn>
HWY_INLINE Vec3 turnAndDriftAs(Block& block, double leap, double next) {
    const Doubles half = all(leap / 2), perEnergy = perEnergyOf(block);
    Lanes3 given{all(0), all(0), all(0)};
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>) {
        const Doubles reach = at(Relativistic ? block.weight : block.inverseMass, i) * half;
        const Lanes3 before = at(block.momentum, i), t = turnOf(block, i, reach);
        const Doubles share = all(2) / MulAdd(t.x, t.x, MulAdd(t.y, t.y, MulAdd(t.z, t.z, all(1))));
        const Lanes3 sideways = cross(plusCross(before, before, t), t);
        const Lanes3 p = plusTimes(before, sideways, share), x = plusTimes(at(block.position, i), p, reach);
        given = given + (p - before);
        put(block.momentum, i, p);
        if constexpr (GoesOn)
            drift<Relativistic>(block, i, x, p, all(next / 2), all(next), perEnergy);
        else
            put(block.position, i, x);
    }
    return -total(given);
}

Vec3 turnAndDrift(Block& block, double leap, double next) {
    if (block.inverseLightSpeed != 0)
        return next != 0 ? turnAndDriftAs<true, true>(block, leap, next)
                         : turnAndDriftAs<true, false>(block, leap, next);
    return next != 0 ? turnAndDriftAs<false, true>(block, leap, next)
                     : turnAndDriftAs<false, false>(block, leap, next);
}

HWY_INLINE Lanes3 velocityOf(const Block& block, std::size_t i, const Lanes3& p) {
    return p * (block.inverseLightSpeed != 0 ? inverseInertiaOf<true>(block, i, p, perEnergyOf(block))
                                             : at(block.inverseMass, i));
}

bool aimKick(Block& block, const Block::Triple& force, double duration) {
    constexpr double settled = 2e-16;
    auto changed = FirstN(Tag(), 0);
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>) {
        Lanes3 p = at(block.momentum, i);
        if (duration != 0)
            p = plusTimes(p, onFree(block, force, i), all(duration / 2));
        changed = Or(changed, sizeOf(p - at(block.midMomentum, i)) > sizeOf(p) * all(settled));
        put(block.midMomentum, i, p);
        put(block.midVelocity, i, velocityOf(block, i, p));
    }
    return !AllFalse(Tag(), changed);
}

Vec3 sumOverFree(const Block& block, const Block::Triple& vectors) {
    Lanes3 sum{all(0), all(0), all(0)};
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>)
        sum = sum + onFree(block, vectors, i);
    return total(sum);
}

double sumOverAll(const Block& block, const Block::Column& values) {
    Doubles sum = all(0);
    std::size_t i = 0;
    for (; i + lanesOf<double> <= block.count; i += lanesOf<double>)
        sum += at(values, i);
    return total(sum + IfThenElseZero(FirstN(Tag(), block.count - i), at(values, i)));
}

Kicks workOf(const Block& block, const Block::Triple& part, const Block::Triple& force, const Kicks& kicks) {
    Doubles closing = all(0), opening = all(0);
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>) {
        const Lanes3 p = at(block.momentum, i), f = onFree(block, force, i), own = onFree(block, part, i);
        const Lanes3 between = plusTimes(p, f, all(kicks.closing));
        closing += dot(own, velocityOf(block, i, plusTimes(p, f, all(kicks.closing / 2))));
        opening += dot(own, velocityOf(block, i, plusTimes(between, f, all(kicks.opening / 2))));
    }
    return {total(closing) * kicks.closing, total(opening) * kicks.opening};
}

void add(const Block& block, Block::Triple& sum, const Block::Triple& a, const Block::Triple& b) {
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>)
        put(sum, i, at(a, i) + at(b, i));
}

void invertMasses(Block& block) {
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>)
        put(block.inverseMass, i, all(1) / at(block.mass, i));
}

void scale(const Block& block, Block::Column& values, const double* factors) {
    for (std::size_t i = 0, count = padded(block.count); i < count; i += lanesOf<double>) {
        const Doubles factor = Load(Tag(), factors + i);
        put(values, i, IfThenZeroElse(factor == all(0), at(values, i) * factor));
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(kickAndDrift);
HWY_EXPORT(findWeights);
HWY_EXPORT(invertMasses);
HWY_EXPORT(turnAndDrift);
HWY_EXPORT(aimKick);
HWY_EXPORT(sumOverFree);
HWY_EXPORT(sumOverAll);
HWY_EXPORT(workOf);
HWY_EXPORT(add);
HWY_EXPORT(scale);

void kickAndDrift(Block& block, const Block::Triple* force, const Kicks& kicks, double flight, double leap) {
    HWY_DYNAMIC_DISPATCH(kickAndDrift)(block, force, kicks, flight, leap);
}

bool findWeights(Block& block, double leap, bool first) {
    return HWY_DYNAMIC_DISPATCH(findWeights)(block, leap, first);
}

Vec3 turnAndDrift(Block& block, double leap, double next) {
    return HWY_DYNAMIC_DISPATCH(turnAndDrift)(block, leap, next);
}

bool aimKick(Block& block, const Block::Triple& force, double duration) {
    return HWY_DYNAMIC_DISPATCH(aimKick)(block, force, duration);
}

Vec3 sumOverFree(const Block& block, const Block::Triple& vectors) {
    return HWY_DYNAMIC_DISPATCH(sumOverFree)(block, vectors);
}

double sumOverAll(const Block& block, const Block::Column& values) {
    return HWY_DYNAMIC_DISPATCH(sumOverAll)(block, values);
}

Kicks workOf(const Block& block, const Block::Triple& part, const Block::Triple& force, const Kicks& kicks) {
    return HWY_DYNAMIC_DISPATCH(workOf)(block, part, force, kicks);
}

void add(const Block& block, Block::Triple& sum, const Block::Triple& a, const Block::Triple& b) {
    HWY_DYNAMIC_DISPATCH(add)(block, sum, a, b);
}

void invertMasses(Block& block) {
    HWY_DYNAMIC_DISPATCH(invertMasses)(block);
}

void scale(const Block& block, Block::Column& values, const double* factors) {
    HWY_DYNAMIC_DISPATCH(scale)(block, values, factors);
}

} // namespace corpuscle
#endif
