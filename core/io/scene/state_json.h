#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// Adds a state's "time" and "progress": all of it but its particles.
void addProgress(QJsonObject& object, const State& state);

/// Throws InputError.
double readTime(const QJsonObject& object);

/// Reads those keys into a state whose particles are already there. Throws InputError.
void readProgress(const QJsonObject& object, State& state);

/// The count and the kinetic energy of what has struck each wall and detector.
QJsonObject talliesToJson(const Ledger& ledger);

/// The rows from `begin` to just before `end`. They have momenta, which are the state; a velocity would not
/// give them back to the last bit.
QJsonArray particlesToJson(const Particles& particles, std::size_t begin, std::size_t end);

/// `blank` has no particles, but the added columns that entries may give. Throws InputError.
Particles particlesFromJson(const QJsonArray& entries, const Particles& blank, const Physics& physics,
                            double time, const Registry& registry);

} // namespace corpuscle
