#pragma once

#include "core/model/particles/particles.h"

namespace corpuscle {

// In both, `table` is a parameter that holdsLinks().

/// How many particles one of its rows names.
std::size_t particlesPerLink(const Parameter& table);

/// A row that names these particles, in this order, and has its defaults otherwise. Throws InputError if they
/// are too many or too few.
QJsonValue newLink(const Parameter& table, std::span<const ParticleId> ids);

} // namespace corpuscle
