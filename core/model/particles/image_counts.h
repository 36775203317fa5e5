#pragma once

#include "core/model/particles/particles.h"

// How often each particle has gone round a periodic box along each axis: position + count · period is where
// it would be in open space. They are added columns, so only a scene that asks for them pays for them.

namespace corpuscle {

const std::array<QString, 3>& imageKeys();

void addImageCounts(Particles& particles);
void removeImageCounts(Particles& particles);
bool hasImageCounts(const Particles& particles);

/// Notes what bringing these positions into the box takes, if the particles have image counts.
void countImages(Particles& particles, const ConstVectors& position, const Vec3& period);

} // namespace corpuscle
