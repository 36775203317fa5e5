#pragma once

#include "core/model/scene/generated_sets.h"

// The key "generated" of a saved scene. Each set carries a checksum of its particles, since a script that
// changes those does not mark them as edited.

namespace corpuscle {

/// Adds nothing if no seed would move a particle.
void addGeneratedSets(QJsonObject& description, const Scene& scene);

/// Gives `physics` the sets whose particles are in `state` as they were saved. Throws InputError.
void readGeneratedSets(const QJsonValue& given, const State& state, Physics& physics);

} // namespace corpuscle
