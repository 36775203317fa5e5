#pragma once

#include "core/model/particles.h"
#include "core/model/world.h"

class QIODevice;

namespace corpuscle {

/// Reads a table with a row for each particle, as docs/files.md describes. Throws InputError, naming the
/// line.
Particles readParticleTable(QIODevice& file, const World& world, QStringList& remarks);

} // namespace corpuscle
