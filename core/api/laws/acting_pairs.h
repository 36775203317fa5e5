#pragma once

#include "core/api/bodies.h"
#include "core/numerics/neighbours/near_pairs.h"

namespace corpuscle {

/// What tracers and sisters change in a sum over near pairs.
class ActingPairs {
public:
    explicit ActingPairs(const Bodies& bodies);

    /// Whether there are neither tracers nor sisters.
    bool all() const { return all_; }

    /// Drops the pairs that leave their centre alone.
    void select(NearPairs& pairs) const;
    /// Adds `apart` times `push` to the force on each centre. What tracers would exert goes to `withheld`,
    /// unless that is empty. It overwrites `push`.
    void addForces(const NearPairs& pairs, double* push, const Vectors& force, const Vectors& withheld) const;

private:
    const Bodies& bodies_;
    bool all_;
};

} // namespace corpuscle
