#pragma once

#include "core/api/field_source.h"
#include "plugins/fields/frame.h"

#include <numbers>

// Closed forms for the fields of currents and magnets, in vector instructions. Each works in units of its
// source's size, and a point's result does not depend on the points beside it.

namespace corpuscle::magnetics {

/// A wire has a soft core of this share of its size, which keeps B finite and smooth for a particle that goes
/// right through it. At the distance d, it changes B by the share (core/d)².
constexpr double core = 1e-9;

/// A current that circles the frame's z, evenly spread over a `length` that may be 0.
struct Winding {
    Frame frame;
    double radius = 1, length = 0;
};

/// `current` is μ₀ times the current of all turns, and `rate` is how fast that changes. Adds B, A and −∂A/∂t.
void addWinding(const Winding& winding, double current, double rate, const ConstVectors& points,
                const Fields& fields);

// These add B alone. A remanence is given along the frame's axes.

void addCylinder(const Winding& mantle, const Vec3& remanence, const ConstVectors& points,
                 const Fields& fields);
void addBox(const Frame& frame, const Vec3& size, const Vec3& remanence, const ConstVectors& points,
            const Fields& fields);
/// Neighbouring `corners` differ. `size` is what the core is a share of, and `current` is μ₀I.
void addPolyline(std::span<const Vec3> corners, double size, double current, const ConstVectors& points,
                 const Fields& fields);

} // namespace corpuscle::magnetics
