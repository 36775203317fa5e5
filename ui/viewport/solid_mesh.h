#pragma once

#include "core/base/color.h"
#include "core/model/geometry/shape.h"

namespace corpuscle {

struct SolidVertex {
    std::array<float, 3> position{};
    /// Negative where it has been cut away.
    float kept = 1;
    std::array<std::int8_t, 3> normal{};
    Color color = 0;
};

/// All of a scene's solids as triangles. It does not depend on where the camera is, so it serves many frames.
struct SolidMesh {
    /// No two meshes share this.
    std::uint64_t serial = 0;
    /// Positions are measured from its middle, in its diagonals, so that floats do at any scale.
    Bounds bounds;
    std::vector<SolidVertex> opaque, translucent;

    bool empty() const { return opaque.empty() && translucent.empty(); }
};

} // namespace corpuscle
