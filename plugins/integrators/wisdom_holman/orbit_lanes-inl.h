// One vector of orbits. Highway includes this once for each instruction set.
#if defined(CORPUSCLE_ORBIT_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef CORPUSCLE_ORBIT_LANES_INL_H
#undef CORPUSCLE_ORBIT_LANES_INL_H
#else
#define CORPUSCLE_ORBIT_LANES_INL_H
#endif

#include "plugins/integrators/wisdom_holman/kepler-inl.h"
#include "plugins/integrators/wisdom_holman/orbit_steps.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

struct OrbitLanes {
    Lanes3 position, velocity;
    Doubles properTime, mu, live;

    static HWY_INLINE OrbitLanes at(const Orbits& orbits, std::size_t i) {
        return {Lanes3::at(orbits.vectors(Orbits::Position), i),
                Lanes3::at(orbits.vectors(Orbits::Velocity), i), Load(Tag(), orbits[Orbits::ProperTime] + i),
                Load(Tag(), orbits[Orbits::Mu] + i), Load(Tag(), orbits[Orbits::Live] + i)};
    }
    HWY_INLINE void store(Orbits& orbits, std::size_t i) const {
        position.store(orbits.vectors(Orbits::Position), i);
        velocity.store(orbits.vectors(Orbits::Velocity), i);
        Store(properTime, Tag(), orbits[Orbits::ProperTime] + i);
    }

    /// The opposite of the acceleration that the drift accounts for.
    HWY_INLINE Lanes3 lessKepler() const {
        return position * overDistance<double, 3>(mu, position.dot(position));
    }

    /// The post-Newtonian terms depend on the velocity, so they are taken at the middle of the kick.
    HWY_INLINE void kick(const Lanes3& acceleration, double time, double perLightSquared) {
        const Doubles dt = all(time) * live;
        if (perLightSquared == 0) {
            velocity = plus(velocity, acceleration, dt);
            properTime += dt;
            return;
        }
        const Doubles inverse = overDistance<double, 1>(all(1), position.dot(position)), depth = mu * inverse;
        const Doubles scale = depth * inverse * inverse * all(perLightSquared), half = all(0.5) * dt;
        const auto terms = [&](const Lanes3& v) HWY_ATTR {
            return plus(position * MulSub(all(4), depth, v.dot(v)), v, all(4) * position.dot(v));
        };
        const Lanes3 middle = plus(plus(velocity, terms(velocity), scale * half), acceleration, half);
        velocity = velocity + plus(acceleration * dt, terms(middle), scale * dt);
        properTime += NegMulAdd(dt * all(perLightSquared), MulAdd(all(0.5), middle.dot(middle), depth), dt);
    }

    HWY_INLINE void leap(const Lanes3& acceleration, const Leap& lengths, double perLightSquared) {
        kick(acceleration, lengths.kick, perLightSquared);
        driftLanes(position, velocity, mu, lengths.drift);
    }
};

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
