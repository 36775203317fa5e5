#pragma once

#include "core/io/atomic_file.h"
#include "core/model/particles.h"
#include "core/model/world.h"

namespace corpuscle {

/// A row for each particle, in SI. `force` is the force on each; if it is empty, so are those cells.
void writeParticleTable(AtomicFile& file, const Particles& particles, const VectorColumn& force,
                        const World& world);

} // namespace corpuscle
