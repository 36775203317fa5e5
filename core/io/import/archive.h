#pragma once

#include "core/api/format.h"
#include "core/io/scene/reading.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// The entry that `index` means, counting from the end if it is negative. Throws InputError.
std::size_t resolveIndex(std::int64_t index, std::size_t size);

/// The scene of one entry, with settings that fit it where the file has none. Throws InputError.
Scene sceneOf(const Archive& archive, std::size_t index, Reading& reading);

/// The same for particles from a collision, in a magnetic field along the beam.
Scene eventScene(const Particles& particles, Reading& reading);

/// Gives the scene of an event another field, in tesla, and leaves its scale alone.
Override withEventField(double field);
double usualEventField();

/// How long an event's scene must run for a typical track to cross the view.
double crossingTime(const Settings& settings);

} // namespace corpuscle
