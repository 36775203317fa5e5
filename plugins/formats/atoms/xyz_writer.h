#pragma once

#include "core/api/format.h"

namespace corpuscle {

/// Passes one frame of extended XYZ to `write`, in pieces. `cell` is the setting `world.cell`, if it applies.
void writeXyzFrame(const WritableFormat::Write& write, const Particles& particles, const Clock& clock,
                   const World& world, const QJsonObject& cell, const Progress& progress);

} // namespace corpuscle
