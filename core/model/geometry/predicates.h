#pragma once

#include "core/model/geometry/shape.h"

// The signs of determinants, without rounding error. Two faces therefore never disagree about the edge that
// they share. A point that is asked about is taken to be moved by (ε, ε², ε³) for a vanishing ε, so that it
// never lies on a surface: Edelsbrunner and Mücke's simulation of simplicity.

namespace corpuscle {

/// In the plane z = 0: 1 if the way from `a` over `b` to `c` turns left, −1 if right, and 0 if not at all.
int turnOf(const Vec3& a, const Vec3& b, const Vec3& c);

/// In the plane z = 0: whether a way passes through an edge.
bool passesThrough(const Vec3& from, const Vec3& to, const Vec3& a, const Vec3& b);
bool passesThrough(const Vec3& from, const Vec3& to, const Triangle& corners);

} // namespace corpuscle
