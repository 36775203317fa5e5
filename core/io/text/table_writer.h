#pragma once

#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

#include <functional>

namespace corpuscle {

/// A row for each particle, in SI. `force` is the force on each; if it is empty, so are those cells.
void writeParticleTable(const std::function<void(const QByteArray&)>& write, const Particles& particles,
                        const VectorColumn& force, const World& world, char separator = ',');

} // namespace corpuscle
