#pragma once

#include "core/io/scene/reading.h"
#include "core/model/scene/scene.h"

#include <QFileDevice>

// The layout is described in docs/formats.md.

namespace corpuscle {

/// What a file may say of where its scene has come from.
struct SceneMarks {
    /// That of a checkpoint.
    QJsonObject bookmark;
    /// The fingerprint of the sweep that has kept it.
    QString sweep;
};

void sceneToHdf5(const Scene& scene, QFileDevice& target, const Progress& progress,
                 const SceneMarks& marks = {});

/// A sweep's mark, or nothing. Throws InputError unless it is an HDF5 file.
QString sweepThatKept(const QString& path);

/// Whether it is marked as a scene of ours. Throws InputError unless it is an HDF5 file.
bool isHdf5Scene(const QString& path);

/// For a file that is so marked. Throws InputError.
Scene sceneFromHdf5(const QString& path, Reading& reading);

} // namespace corpuscle
