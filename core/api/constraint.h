#pragma once

#include "core/api/bodies.h"
#include "core/api/part.h"

namespace corpuscle {

/// A condition on the positions that does no work, such as a rigid rod. The engine keeps it by RATTLE
/// (Andersen, J. Comput. Phys. 52, 24, 1983), within the kicks and drifts of any integrator that is made of
/// those.
class Constraint : public virtual Interaction {
public:
    /// Adds impulses along the gradients of its conditions, such that they hold again after a straight flight
    /// of `dt`, which may be negative. With a `dt` of 0, such that the velocities keep them. `impulse` is
    /// zero at first, and pinned particles do not answer theirs. Positions that break a condition are thus
    /// pulled to it within one step, which shows as drift.
    virtual void addImpulses(const Bodies& bodies, double dt, const Vectors& impulse) const = 0;
};

} // namespace corpuscle
