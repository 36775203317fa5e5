#pragma once

#include "core/api/registry.h"
#include "core/io/scene/overrides.h"
#include "core/model/scene/scene.h"

// In a JSON scene, one entry of the list "particles" may make many particles. A path names an entry as
// entries.K, and a particle as ids.N. particles.K is taken only where it leaves no doubt.

namespace corpuscle {

/// Sorts a scene's overrides into those of its JSON, and those of particles that have yet to be made.
class ParticleOverrides {
public:
    /// The particles are `listed` in the JSON, unless they come from a table or from datasets.
    ParticleOverrides(bool listed, const Registry& registry) : listed_(listed), registry_(registry) {}

    /// False if `change` is not about particles. Throws InputError.
    bool take(const Override& change, QJsonObject& description);
    /// Once all are taken, since a later count changes what an earlier index means. Throws InputError.
    void checkIndices(const QJsonObject& description) const;
    /// Throws InputError.
    void applyTo(Scene& scene) const;

private:
    bool isParticleKey(const QString& key, const QJsonObject& description) const;
    bool mustWait(const Override& change, const QJsonObject& entry, const QJsonObject& description) const;

    bool listed_;
    const Registry& registry_;
    /// Those whose index must mean the same as an entry and as a particle.
    QList<Override> indexed_;
    /// Those for applyTo().
    QList<Override> waiting_;
};

/// An override that changes nothing, and is refused unless particle K comes from entry K.
Override claimOnParticle(std::size_t index, const QString& key);

/// The row of the particle that `particles.K` or `ids.N` names. Throws InputError.
std::size_t rowNamed(const QStringList& path, const Particles& particles);

/// Notes what the generators among these entries have made of the present. Throws InputError.
void rememberGenerators(const QJsonArray& entries, Scene& scene, const Registry& registry);

} // namespace corpuscle
