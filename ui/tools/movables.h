#pragma once

#include "core/api/view/primitives.h"
#include "core/run/edits/apparatus.h"

#include <optional>

namespace corpuscle {

class Viewport;
class Workspace;

/// A point in a scene's settings that can be dragged: a probe, the end of a ruler, or the place, the aim or
/// the size of some apparatus.
struct Movable {
    Vec3 position{};
    QString name;
    std::function<void(Settings&, const Vec3&)> moveTo;
    /// Empty for apparatus, which is selected and then deleted.
    std::function<void(Settings&)> remove;
    /// For the handle that sizes a shape: the centre of that.
    std::optional<Vec3> sizedFrom;
    /// For the handle that turns a part: the point that it goes round.
    std::optional<Vec3> turnsAbout;
    /// The part that it belongs to.
    std::optional<Apparatus> part;
};

/// A solid part of any shape has dots only while it is selected, since there may be very many.
std::vector<Movable> movablesIn(const Workspace& workspace, const Viewport& viewport);

/// Moves all of a part's points together.
Movable wholePart(const Apparatus& part, const Settings& settings);

} // namespace corpuscle
