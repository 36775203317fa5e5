#pragma once

#include "core/base/constants.h"
#include "core/model/particles/particles.h"
#include "core/model/species/species.h"

// Particles as the files of high-energy physics describe them.

namespace corpuscle {

struct ArchiveEntry;

constexpr double gev = 1e9 * si::elementaryCharge;
constexpr double gevOverC = gev / si::lightSpeed;
constexpr double gevOverC2 = gevOverC / si::lightSpeed;

/// Throws InputError unless it is a whole number that a code can be.
SpeciesCode speciesCodeOf(double number);

/// What the digits of a code spell in the Particle Data Group's scheme, in coulombs; nothing if they do not.
std::optional<double> chargeOfCode(SpeciesCode code);

/// Adds a particle with the catalogue's mass and charge. One that is not in the catalogue, or is a broad
/// resonance, has the file's `mass`. Throws InputError, naming the code, if that leaves something unknown.
void addParticleOfCode(ArchiveEntry& event, SpeciesCode code, const Vec3& position, const Vec3& momentum,
                       std::optional<double> mass);

} // namespace corpuscle
