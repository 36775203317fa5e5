#pragma once

#include "core/api/registry.h"
#include "core/io/scene/overrides.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// Particles that a file holds outside its JSON: in datasets, or in a table.
struct StoredParticles {
    std::function<Particles(const World&)> present;
    std::function<Particles(const World&)> start;
};

/// The scene without its particles and its chart history. "start" is there only once the scene has run.
QJsonObject describeScene(const Scene& scene);

/// The scene with its particles.
QJsonObject sceneToJson(const Scene& scene);

/// Builds a scene from its description, whatever the format that held it. Throws InputError.
Scene sceneFromJson(QJsonObject description, const StoredParticles& stored, const QList<Override>& overrides,
                    const Registry& registry);

} // namespace corpuscle
