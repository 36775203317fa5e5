#pragma once

#include "core/base/display_units.h"
#include "core/model/particles/particles.h"
#include "core/model/species/species.h"

namespace corpuscle {

/// How a scene wants its values shown, and what an editor may ask about it.
struct Presentation {
    UnitSystem units = UnitSystem::Si;
    std::size_t dimensions = 3;
    Catalogue catalogue;
    /// The files that the scene holds.
    QMap<QString, QByteArray> files;
    /// The particles that are selected at the moment of the call; null if there is no scene.
    std::function<std::vector<ParticleId>()> selection;
    /// A size of any dimension that makes a difference in the scene; null if none is known.
    std::function<double(Dimension)> telling;
    /// Those that the form's formulas may use.
    Values constants;
};

} // namespace corpuscle
