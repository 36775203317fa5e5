#pragma once

#include "core/api/view/primitives.h"
#include "core/model/scene/settings.h"

namespace corpuscle {

/// Draws a line between the particles of each link, since a plugin's sketch cannot see where they are.
class LinkLines {
public:
    void draw(const Physics& physics, const Particles& particles, Color color, Primitives& out);

private:
    QList<Component> forces_, processes_;
    /// Those that the two lists name, which are slow to read for every frame.
    std::vector<std::pair<ParticleId, ParticleId>> pairs_;
};

} // namespace corpuscle
