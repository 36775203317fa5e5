#pragma once

#include "core/api/bodies.h"
#include "core/api/part.h"

namespace corpuscle {

/// A force that curves space as ds² = −α²c²dt² + ψ⁴dx². Its particles have the momenta that an observer at
/// rest beside them measures, and every other force is taken as the one which that observer measures, so that
/// it adds αF to dp/dt. The force itself sees to that for `Rates::otherForces`, and the engine for the rest.
class StaticMetric : public virtual Interaction {
public:
    struct Scales {
        /// α − 1 and ψ² − 1, which are 0 in flat space.
        double lapse = 0;
        double stretch = 0;
        /// The acceleration of a body that is let go.
        double pull = 0;
        /// The distance over which all these change.
        double extent = 0;
    };
    virtual Scales scalesAt(const Vec3& position) const = 0;
};

/// A mutual force that can be followed in such a space. With any other, a run stops where it would err by 1%.
class LocalPairForce : public virtual Interaction {
public:
    /// Sets the forces for pairs that are ψᵢψⱼ times as far apart as their positions say.
    virtual void setLocalForces(const Bodies& bodies, std::span<const double> psi,
                                const Vectors& force) const = 0;
};

} // namespace corpuscle
