#pragma once

#include "core/io/scene/reading.h"
#include "core/model/scene/scene.h"

#include <QFileDevice>

// The layout is described in docs/formats.md.

namespace corpuscle {

void sceneToHdf5(const Scene& scene, QFileDevice& target, const Progress& progress);

/// Throws InputError.
Scene sceneFromHdf5(const QString& path, Reading& reading);

} // namespace corpuscle
