#pragma once

#include "core/model/geometry/polyhedron.h"

namespace corpuscle {

/// Joins loose triangles into a surface: welds their corners, drops those that are repeated or have no area,
/// and turns them all to face outwards. Throws InputError if they make neither a solid nor a sheet.
Faces repaired(const std::vector<Triangle>& loose);

} // namespace corpuscle
