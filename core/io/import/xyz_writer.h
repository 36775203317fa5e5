#pragma once

#include "core/io/import/archive.h"

namespace corpuscle {

/// Passes one frame of extended XYZ to `write`, in pieces. Frames end to end make a trajectory.
void appendXyzFrame(const std::function<void(const QByteArray&)>& write, const Particles& particles,
                    const Clock& clock, const World& world, const Progress& progress = {});

/// Writes every entry as a frame. The old file stays as it was unless the new one is whole. Throws Error.
void exportXyz(const QString& path, const Archive& archive, const Registry& registry,
               const Progress& progress);

} // namespace corpuscle
