#include "plugins/integrators/wisdom_holman/orbit_steps.h"

#include "core/base/parallel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/integrators/wisdom_holman/orbit_steps.cpp"
#include <hwy/foreach_target.h>

#include "plugins/integrators/wisdom_holman/orbit_lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using enum Orbits::Column;

/// Takes each lane's value from another lane.
class Shuffle {
public:
    Shuffle() = default;
    template <class From>
    explicit Shuffle(const From& from) {
        for (std::size_t i = 0; i < lanesOf<double>; ++i)
            from_[i] = static_cast<std::int64_t>(from(i));
    }

    HWY_INLINE Doubles operator()(Doubles values) const {
        return TableLookupLanes(values, SetTableIndices(Tag(), from_.data()));
    }
    HWY_INLINE Lanes3 operator()(const Lanes3& v) const { return {(*this)(v.x), (*this)(v.y), (*this)(v.z)}; }

private:
    std::array<std::int64_t, simdBlock> from_;
};

HWY_INLINE Lanes3 laneOf(const Lanes3& v, std::size_t lane) {
    const auto from = IndicesFromVec(Tag(), Set(hn::RebindToSigned<Tag>(), static_cast<std::int64_t>(lane)));
    return {TableLookupLanes(v.x, from), TableLookupLanes(v.y, from), TableLookupLanes(v.z, from)};
}

/// Planets that fit into one vector stay in registers from leap to leap, where each step must wait for the
/// last. Pairs are met by turning the lanes against each other.
template <std::size_t Planets>
HWY_NOINLINE void leapInRegisters(Orbits& orbits, std::span<const Leap> leaps, std::int64_t repeats) {
    const Tag d;
    constexpr std::size_t turns = Planets / 2;
    const Doubles gm = Load(d, orbits[Gm]), index = indicesFrom(0), centralGm = all(orbits.centralGm);
    std::array<Shuffle, turns + 1> ahead, back;
    std::array<Doubles, turns + 1> partnerGm;
    for (std::size_t k = 1; k <= turns; ++k) {
        ahead[k] = Shuffle([k](std::size_t i) { return (i + k) % Planets; });
        back[k] = Shuffle([k](std::size_t i) { return i < Planets ? (i + Planets - k) % Planets : i; });
        partnerGm[k] = ahead[k](gm);
    }
    // What planet j adds to each lane's origin, and to that origin's acceleration.
    std::array<Doubles, Planets> shift, recoil;
    for (std::size_t j = 0; j < Planets; ++j) {
        const Doubles at = all(static_cast<double>(j));
        shift[j] = IfThenElseZero(index > at, all(orbits[Share][j]));
        recoil[j] = IfThenElseZero(index <= at, Load(d, orbits[Recoil]) * all(orbits[Gm][j]));
    }

    OrbitLanes body = OrbitLanes::at(orbits, 0);
    const double perLightSquared = orbits.perLightSquared;
    for (; repeats > 0; --repeats)
        for (const Leap& leap : leaps) {
            // Two sums each, so that neither is a long chain.
            std::array place{body.position, Lanes3::of({})};
#pragma GCC unroll 8
            for (std::size_t j = 0; j + 1 < Planets; ++j)
                place[j % 2] = plus(place[j % 2], laneOf(body.position, j), shift[j]);
            const Lanes3 position = Planets > 2 ? place[0] + place[1] : place[0];

            Lanes3 pull = position * overDistance<double, 3>(Neg(centralGm), position.dot(position));
            Lanes3 reaction = Lanes3::of({});
#pragma GCC unroll 4
            for (std::size_t k = 1; k <= turns; ++k) {
                const Lanes3 apart = ahead[k](position) - position;
                const Doubles strength = overDistance<double, 3>(all(1), apart.dot(apart));
                pull = plus(pull, apart * partnerGm[k], strength);
                if (2 * k < Planets)
                    reaction = plus(reaction, back[k](apart * Neg(gm)), back[k](strength));
            }
            pull = pull + reaction;

            std::array sum{pull, body.lessKepler()};
#pragma GCC unroll 8
            for (std::size_t j = 0; j < Planets; ++j)
                sum[j % 2] = plus(sum[j % 2], laneOf(pull, j), recoil[j]);
            body.leap(sum[0] + sum[1], leap, perLightSquared);
        }
    body.store(orbits, 0);
}

template <std::size_t Planets = 1>
void leapFew(Orbits& orbits, std::span<const Leap> leaps, std::int64_t repeats) {
    if (orbits.planets == Planets)
        leapInRegisters<Planets>(orbits, leaps, repeats);
    else if constexpr (Planets < lanesOf<double>)
        leapFew<Planets + 1>(orbits, leaps, repeats);
}

/// What a kick needs to know of the planets.
struct Field {
    /// As seen from the central body.
    ConstVectors position;
    std::vector<Vec3> origins;
    /// The opposite of each origin's acceleration.
    std::vector<Vec3> recoils;
};

/// A planet's own lane is at no distance, and gets nothing.
template <bool OnPlanets>
HWY_INLINE Lanes3 pullAt(const Lanes3& position, const Orbits& orbits, const Field& field) {
    Lanes3 pull = Lanes3::of({});
    const double* gm = orbits[Gm];
    for (std::size_t j = 0; j < orbits.planets; ++j) {
        const Lanes3 apart = Lanes3::of(vectorAt(field.position, j)) - position;
        const Doubles squared = apart.dot(apart), strength = overDistance<double, 3>(all(gm[j]), squared);
        pull = plus(pull, apart, OnPlanets ? IfThenElseZero(squared > all(0), strength) : strength);
    }
    return plus(pull, position, overDistance<double, 3>(all(-orbits.centralGm), position.dot(position)));
}

void kickTracers(Orbits& orbits, const Field& field, const Leap& leap, std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; i += lanesOf<double>) {
        OrbitLanes body = OrbitLanes::at(orbits, i);
        const std::size_t level = orbits.levelOf(i);
        const Lanes3 pull = pullAt<false>(body.position + Lanes3::of(field.origins[level]), orbits, field);
        body.kick(pull + body.lessKepler() + Lanes3::of(field.recoils[level]), leap.kick,
                  orbits.perLightSquared);
        body.store(orbits, i);
    }
}

void driftLanesOf(Orbits& orbits, double time, std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end && time != 0; i += lanesOf<double>) {
        OrbitLanes body = OrbitLanes::at(orbits, i);
        driftLanes(body.position, body.velocity, body.mu, time);
        body.store(orbits, i);
    }
}

void leapMany(Orbits& orbits, std::span<const Leap> leaps, std::int64_t repeats) {
    const std::size_t planets = orbits.planets, first = padded(planets);
    VectorBuffer placeBuffer(planets), pullBuffer(planets);
    const Vectors place = placeBuffer.columns(), pull = pullBuffer.columns();
    Field field{readOnly(place), {}, std::vector<Vec3>(planets + 1)};
    const ConstVectors jacobi = readOnly(orbits.vectors(Position));
    for (; repeats > 0; --repeats)
        for (const Leap& leap : leaps) {
            orbits.findOrigins(jacobi, field.origins);
            for (std::size_t j = 0; j < planets; ++j)
                setVectorAt(place, j, vectorAt(jacobi, j) + field.origins[j]);
            for (std::size_t i = 0; i < planets; i += lanesOf<double>) {
                // A spare lane must not sit on the central body.
                const auto live = Load(Tag(), orbits[Live] + i) > all(0);
                Lanes3 position = Lanes3::at(place, i);
                position.x = IfThenElse(live, position.x, all(orbits.farAway));
                pullAt<true>(position, orbits, field).store(pull, i);
            }
            Vec3 outside;
            for (std::size_t j = planets; j-- > 0;) {
                outside += vectorAt(pull, j) * orbits[Gm][j];
                addVectorAt(pull, j, field.recoils[j] = outside * orbits[Recoil][j]);
            }
            if (orbits.anyTracers())
                parallelRanges(orbits.lanes - first, [&](std::size_t begin, std::size_t end) {
                    kickTracers(orbits, field, leap, first + begin, first + end);
                    driftLanesOf(orbits, leap.drift, first + begin, first + end);
                });
            for (std::size_t i = 0; i < planets; i += lanesOf<double>) {
                OrbitLanes body = OrbitLanes::at(orbits, i);
                body.leap(Lanes3::at(pull, i) + body.lessKepler(), leap, orbits.perLightSquared);
                body.store(orbits, i);
            }
        }
}

void leapLanes(Orbits& orbits, std::span<const Leap> leaps, std::int64_t repeats) {
    if (orbits.anyTracers() || orbits.planets > lanesOf<double>)
        leapMany(orbits, leaps, repeats);
    else
        leapFew(orbits, leaps, repeats);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(leapLanes);
HWY_EXPORT(driftLanesOf);

void leapOrbits(Orbits& orbits, std::span<const Leap> leaps, std::int64_t repeats) {
    auto [position, velocity] = orbits.barycentre;
    const double clockRate = 1 - squaredLength(velocity) * orbits.perLightSquared / 2;
    double properTime = orbits.centralProperTime;
    for (std::int64_t k = 0; k < repeats; ++k)
        for (const Leap& leap : leaps) {
            position += velocity * leap.drift;
            properTime += clockRate * leap.kick;
        }
    if (!orbits.unperturbed())
        HWY_DYNAMIC_DISPATCH(leapLanes)(orbits, leaps, repeats);
    for (std::int64_t k = 0; k < repeats && orbits.unperturbed(); ++k)
        for (const Leap& leap : leaps) {
            driftOrbits(orbits, leap.drift);
            for (double& own : std::span(orbits[Orbits::ProperTime], orbits.lanes))
                own += leap.kick;
        }
    orbits.barycentre.position = position;
    orbits.centralProperTime = properTime;
}

void driftOrbits(Orbits& orbits, double time) {
    orbits.barycentre.position += orbits.barycentre.velocity * time;
    parallelRanges(orbits.lanes, [&](std::size_t begin, std::size_t end) {
        HWY_DYNAMIC_DISPATCH(driftLanesOf)(orbits, time, begin, end);
    });
}

} // namespace corpuscle
#endif
