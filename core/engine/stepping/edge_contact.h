#pragma once

// Paths that run so close to an edge that rounding, or the error of the path, decides their side.

#include "core/engine/stepping/path.h"

namespace corpuscle {

/// This distance along each axis in which the path moves, and 0 along the others. It cannot cross an edge in
/// those, even if it lies on one, as in a flat world.
Vec3 alongMotion(const Path& path, double distance);

/// Whether an edge may lie within this distance along each axis.
bool isBesideEdge(const Piecewise& law, const Piecewise::Point& point, const Vec3& distance);

/// Whether this short piece of a path crosses an edge at a glancing angle, and nothing jumps there. It then
/// makes no difference on which side the path is, as long as it stays within `depth`.
bool grazesKink(const Piecewise& law, const Path& piece, const Vec3& depth);

/// A slow particle, or one in a short step, may never move past the last rounding before an edge. If the path
/// lies within `distance` of the edge until it crosses to `beyond`, after this share of its time, this is a
/// shift of its start that takes it across. Otherwise it is zero.
Vec3 nudgeAcross(const Piecewise& law, const Path& path, double share, const Piecewise::Point& beyond,
                 const Vec3& distance);

} // namespace corpuscle
