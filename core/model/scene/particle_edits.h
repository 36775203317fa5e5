#pragma once

#include "core/model/scene/scene.h"

// What a user does to the particles of the present. Call these within edited(), which checks the result.

namespace corpuscle {

/// Those among `ids` that exist, as a set of their own.
Particles particlesAmong(Particles particles, std::span<const ParticleId> ids);

/// Of those among `ids` that exist.
std::optional<Vec3> centreOfMass(const Particles& particles, std::span<const ParticleId> ids,
                                 const Kinematics& kinematics);

/// Moves them all, but not out of the plane of a flat world, nor past a reflecting wall.
void shiftParticles(Particles& particles, const Vec3& offset, const World& world);

/// Adds copies that are born now, with their added columns, and returns their new ids. `links` comes from
/// linksAmong(), and names the originals. Throws InputError.
std::vector<ParticleId> addCopies(Scene& scene, const Particles& originals, const Physics& links = {});

/// Adds shifted copies of these particles and of the links among them, and returns their ids.
std::vector<ParticleId> duplicateParticles(Scene& scene, std::span<const ParticleId> ids, const Vec3& offset);

/// Applies `change` to each of these particles that exists.
void changeParticles(Scene& scene, std::span<const ParticleId> ids,
                     const std::function<void(Particle&)>& change);

/// Either way, they are left at rest.
void setPinned(Scene& scene, std::span<const ParticleId> ids, bool pinned);

/// Steps "charge", "mass" or "radius" up or down: of these particles, or of the one that is placed next if
/// there are no `ids`. Throws InputError.
void stepProperty(Scene& scene, std::span<const ParticleId> ids, const QString& key, int direction);

} // namespace corpuscle
