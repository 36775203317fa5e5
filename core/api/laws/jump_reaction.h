#pragma once

#include "core/api/piecewise.h"

namespace corpuscle {

/// A force that follows the rate of change of the others, and so gives an impulse where one of them jumps.
class JumpReaction : public virtual Interaction {
public:
    /// For a particle at this point, on which the other forces have just changed by `change`.
    virtual Vec3 impulseAt(const Piecewise::Point& point, const Vec3& momentum, const Vec3& change) const = 0;
};

} // namespace corpuscle
