#pragma once

#include "core/api/registry.h"
#include "core/base/progress.h"
#include "core/io/scene/overrides.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// What a file holds outside its JSON: in datasets, in a table, or beside it.
struct StoredParts {
    /// `blank` has no particles, but the added columns that the scene is to have.
    using Read = std::function<Particles(const World&, const Particles& blank)>;

    Read present, start;
    QMap<QString, QByteArray> files;
    /// Where to look for a file that is named but not held. Empty for the working folder.
    QString folder;
    /// Gains the paths of those files.
    QStringList* paths = nullptr;
};

/// The scene without its particles, its files and its history. "start" is there only once the scene has run.
QJsonObject describeScene(const Scene& scene);

/// Hands the scene with its particles and its files to `write`, a piece at a time. Only a checkpoint has a
/// bookmark.
void writeSceneJson(const std::function<void(const QByteArray&)>& write, const Scene& scene,
                    const Progress& progress = {}, const QJsonObject& bookmark = {});

/// Builds a scene from its description, whatever the format that held it. Throws InputError.
Scene sceneFromJson(QJsonObject description, const StoredParts& stored, const QList<Override>& overrides,
                    const Registry& registry);

} // namespace corpuscle
