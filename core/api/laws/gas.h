#pragma once

#include "core/api/process.h"

namespace corpuscle {

/// A medium whose atoms move, so that it strikes at moments of its own, and even a particle at rest. The
/// engine calls alongStep() at those moments only, with a length that means nothing, and shortens its steps
/// so that the particle's momentum is then right.
class GasProcess : public AlongStepProcess {
public:
    /// A stretch of a particle's way on which its momentum changes evenly. Times count from `origin`.
    struct Flight {
        double origin = 0;
        double from = 0, to = 0;
        /// At `from`.
        Vec3 momentum;
        Vec3 force;
    };

    /// The first moment after `from`, up to `to`, at which the particle may be struck; else `never`. The
    /// moments must not depend on how the way is cut into flights, and a faster particle must have all those
    /// of a slower one.
    virtual double nextTrial(const Properties& particle, const Flight& flight) const = 0;

    /// Trials come about (speed + meanSpeed) ÷ meanFreePath times a second.
    virtual double meanFreePath() const = 0;
    virtual double meanSpeed() const = 0;
};

} // namespace corpuscle
