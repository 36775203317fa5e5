#pragma once

#include "core/io/reading.h"
#include "core/model/scene.h"

// The layout is described in docs/files.md.

namespace corpuscle {

QByteArray sceneToHdf5(const Scene& scene);

/// Throws InputError.
Scene sceneFromHdf5(const QString& path, Reading& reading);

} // namespace corpuscle
