#pragma once

#include <QString>

#include <cstdint>
#include <limits>

namespace corpuscle {

class Registry;
struct Physics;
struct Scene;

/// How far to run: so many further steps, or until the clock shows a time.
struct Extent {
    std::int64_t steps = std::numeric_limits<std::int64_t>::max() / 2;
    double until = std::numeric_limits<double>::infinity();
};

/// Why no step can be taken in this world, and what to do about it. Empty if one can.
QString obstacleIn(const Physics& physics);

/// Throws InputError if a plugin is missing, the world cannot be run, or the scene is already past the end.
void checkCanRun(const Scene& scene, const Extent& extent, const Registry& registry);

} // namespace corpuscle
