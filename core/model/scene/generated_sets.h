#pragma once

#include "core/model/scene/scene.h"

namespace corpuscle {

/// The particles that one use of a generator has made, and what it takes to draw them anew with another seed.
/// A scene keeps these beside its seed, so they go through undo with the rest of its settings.
struct GeneratedSet {
    Component generator;
    /// The settings that the generator saw, as a scene's file gives them. They include the seed.
    QJsonObject settings;
    /// The ids count up from this.
    ParticleId firstId = 0;
    /// The step at which they were made. At any other they have moved on.
    std::int64_t step = 0;
    /// The sorted ids of those that stay as they are, because the user has changed them.
    std::vector<ParticleId> edited;

    /// One past the last id.
    ParticleId endId() const { return firstId + generator.values.integer("count"); }
    /// The rows of those that are still there and have not been edited.
    std::vector<std::size_t> rowsIn(const Particles& particles) const;

    QJsonObject toJson() const;
    /// For what toJson() gave. It checks nothing.
    static GeneratedSet fromJson(const QJsonObject& object);
};

/// Their key in Physics::general, and in a scene's file.
constexpr const char* generatedKey = "generated";

QList<GeneratedSet> generatedSetsOf(const Physics& physics);
void setGeneratedSets(Physics& physics, const QList<GeneratedSet>& sets);
void addGeneratedSet(Physics& physics, const GeneratedSet& set);

/// Marks the generated particles whose position, velocity or drawn mass an edit has changed. A set that is
/// moved as a whole takes its centre along instead.
void noteEditsOfGenerated(Physics& physics, const State& before, const State& after);

/// The start or the present, whichever is at the set's step. Null if neither is.
const State* stateHolding(const GeneratedSet& set, const Scene& scene);

/// Those that still have a particle for a seed to move, in the start or the present.
QList<GeneratedSet> liveGeneratedSets(const Scene& scene);

} // namespace corpuscle
