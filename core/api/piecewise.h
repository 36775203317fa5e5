#pragma once

#include "core/api/part.h"
#include "core/base/vec3.h"

#include <cstdint>

namespace corpuscle {

/// A force or a field with edges or narrow features, which a step could otherwise pass unseen. The engine
/// asks where they lie, ends its steps at edges, and shortens adaptive steps in steep places.
class Piecewise : public virtual Interaction {
public:
    /// A particle at one moment or, for a force between pairs, the first of a pair as the second sees it.
    struct Point {
        Vec3 position, velocity;
        double time = 0, mass = 0, charge = 0;
        double partnerMass = 0, partnerCharge = 0;
    };

    struct Features {
        /// The force or its potential jumps somewhere.
        bool edges = false;
        /// It has features, such as a narrow bump, that do not show from afar.
        bool steep = false;
        /// It depends on position, so it jumps where a periodic world joins up.
        bool local = true;
        /// It acts between pairs. Only jumps of their energy are then applied.
        bool pairs = false;
    };

    struct Survey {
        /// An edge may lie within. A false alarm costs only time.
        bool edge = false;
        /// Above 1, a few samples would not show all that the force does within.
        double steepness = 0;
    };

    /// What changes at an edge: the value after it, less that before.
    struct Jump {
        Vec3 force, magneticField;
        /// The change of force has no potential, so its work is to be booked.
        bool nonconservative = false;
        /// Of potential energy. The rest is needed only if this is not 0.
        double energy = 0;
        /// A unit vector towards the side of `after`, or zero if the edge lies in time alone.
        Vec3 normal;
        /// Of the edge, along its normal.
        double speed = 0;
    };

    virtual Features features() const = 0;
    /// Of all points between two corners, which have the same mass and charge.
    virtual Survey survey(const Point& low, const Point& high) const = 0;
    /// A number that differs on the two sides of any edge.
    virtual std::uint64_t pieceAt(const Point& point) const = 0;
    /// The points lie just on either side of an edge.
    virtual Jump jumpBetween(const Point& before, const Point& after) const = 0;
};

} // namespace corpuscle
