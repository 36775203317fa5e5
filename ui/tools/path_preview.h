#pragma once

#include "core/api/view/primitives.h"
#include "core/model/scene/scene.h"
#include "ui/common/latest_job.h"

namespace corpuscle {

class Registry;
class Viewport;

/// Where a particle that is being aimed will go, found by running the real scene ahead on another thread.
class PathPreview {
public:
    PathPreview(const Registry& registry, Viewport& viewport) : registry_(registry), viewport_(viewport) {}

    void predict(const Scene& scene, ParticleId id);
    void clear();
    void draw(Primitives& out) const;

private:
    const Registry& registry_;
    Viewport& viewport_;
    std::vector<Vec3> path_;
    Vec3 period_{};
    LatestJob job_;
};

/// Every other stretch of a path, as dashes of `dash` metres. It breaks where the path jumps across `period`.
void addDashes(std::span<const Vec3> path, double dash, const Vec3& period, Color color, Primitives& out);

} // namespace corpuscle
