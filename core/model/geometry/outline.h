#pragma once

#include "core/model/geometry/shape.h"

// Lines in the plane z = 0, as prisms and round parts are drawn. A closed one ends with its first point.

namespace corpuscle {

constexpr std::size_t mostOutlinePoints = 2000;

/// From a list of pairs of numbers. Throws InputError.
Polyline outlineFrom(const QJsonValue& points);

/// Without points that repeat the one before them. A last point that misses the first only by rounding is put
/// on it.
Polyline withoutRepeats(Polyline points);

/// Throws InputError if a line without repeats crosses or touches itself.
void requireSimple(const Polyline& points);

/// What it encloses when its ends are joined; negative if it runs clockwise.
double signedArea(const Polyline& points);

/// The constrained Delaunay triangulation of a simple, closed line that runs anticlockwise.
std::vector<Triangle> triangulated(const Polyline& closed);

/// The list with one point moved, along with those that lie on it. It is unchanged if `check` then throws
/// InputError.
QJsonValue withPointMoved(const Polyline& points, std::size_t index, const Vec3& to,
                          const std::function<void(const Polyline&)>& check);

} // namespace corpuscle
