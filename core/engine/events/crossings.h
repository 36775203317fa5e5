#pragma once

#include "core/api/surface.h"

#include <optional>

namespace corpuscle {

// Where a chord meets a surface, as shares of the way from its first end. Which side a point lies on is
// decided by the point alone, so a crossing at the joint of two chords counts exactly once.

/// At most two, in order.
std::array<std::optional<double>, 2> crossings(const Surface& surface, const Vec3& from, const Vec3& to);

std::optional<double> capture(const Sink& sink, const Vec3& from, const Vec3& to);

} // namespace corpuscle
