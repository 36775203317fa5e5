#pragma once

#include "core/model/scene/scene.h"

namespace corpuscle {

// A table of links is a list parameter whose rows name particles, as springs do. The rows keep the ids that
// they were given. A run notes in Particles::heirs what those have merged into, so a reset finds them whole.

/// Whether it is such a table.
bool holdsLinks(const Parameter& parameter);

/// The particles that any link names, sorted.
std::vector<ParticleId> linkedIds(const Physics& physics);

/// Throws InputError if a link names a particle that the scene has never had.
void checkLinks(const Scene& scene);

/// For a new start: rewrites links to name the heirs of their particles, which then need no record.
void adoptHeirs(Physics& physics, Particles& particles);

/// Drops the links whose particles are gone from both the present and the start. Throws InputError if such a
/// particle is not linked in `before`, and so has only just been named.
void dropBrokenLinks(Scene& scene, const Physics& before);

/// For a copy of `chosen`: the forces and processes that link some of them, with only the rows that name no
/// others.
Physics linksAmong(const Physics& physics, const Particles& chosen);

/// Adds copied links, with `newIds` in place of their own. Rows join a force or process that is otherwise the
/// same.
void addLinks(Physics& physics, const Physics& copied, const QHash<ParticleId, ParticleId>& newIds);

} // namespace corpuscle
