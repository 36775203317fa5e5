#pragma once

#include "core/model/scene/scene.h"

#include <functional>

namespace corpuscle {

/// Changes the settings, or the particles of the present.
using Edit = std::function<void(Scene&)>;

/// The scene after `edit`, made consistent. At the start, an edit changes the set-up. Later, what it does to
/// a particle's properties is done to the start as well, so that a reset keeps it. Throws InputError.
Scene edited(const Scene& scene, const Edit& edit);

/// Whether the two differ at most in how they are described and shown.
inline bool samePhysics(const Physics& a, const Physics& b) {
    return a == b;
}

/// Described and shown as `shown` is, but with all that decides the motion from `physics`.
Settings withPhysicsOf(Settings shown, const Physics& physics);

} // namespace corpuscle
