#pragma once

#include "core/api/view/primitives.h"
#include "core/model/scene/settings.h"

#include <optional>

namespace corpuscle {

class Workspace;

/// A point in a scene's settings that can be dragged: a probe, the end of a ruler, or the place, the aim or
/// the size of some apparatus.
struct Movable {
    Vec3 position{};
    QString name;
    std::function<void(Settings&, const Vec3&)> moveTo;
    /// Empty for apparatus, which is removed in the scene panel.
    std::function<void(Settings&)> remove;
    /// For the handle that sizes a shape: the centre of that.
    std::optional<Vec3> sizedFrom;
};

std::vector<Movable> movablesIn(const Workspace& workspace, double metresPerPixel);

} // namespace corpuscle
