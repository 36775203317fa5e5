#pragma once

#include "core/api/force.h"
#include "core/api/registry.h"
#include "core/api/solver.h"
#include "core/base/subset.h"

namespace corpuscle {

/// Asks a scene's forces and fields what some particles would feel. It serves while a scene is being made,
/// before there is an engine, and keeps no ledger. All of it may throw Error.
class ForceProbe {
public:
    ForceProbe(const Physics& physics, const Registry& registry, double time);

    const World& world() const { return context_.world(); }
    /// Whether onMoving() can differ from the force at rest.
    bool dependsOnMotion() const;

    /// The forces that the particles exert on each other.
    VectorBuffer among(const Particles& particles) const;
    /// The forces that depend on position alone. Only the rows of tracers are complete.
    VectorBuffer onTracers(const Particles& particles) const;

    struct Response {
        VectorBuffer force;
        /// What curved space adds to dx/dt.
        VectorBuffer velocity;
    };
    /// All forces but those that only brake, given what onTracers() returned for the same positions.
    Response onMoving(const Particles& particles, VectorBuffer steady) const;

private:
    struct Term {
        std::shared_ptr<const Interaction> part;
        QString name, group;
        Force::Traits traits;
        /// The part as a force and as a field, if it is one.
        const Force* force = nullptr;
        const FieldSource* field = nullptr;
        FieldSource::FieldTraits fieldTraits;

        bool dependsOnMotion() const { return traits.dependsOn.velocity || traits.dependsOn.forces; }
    };

    void addInverseSquare(const Term& term, const Particles& particles, bool toTracers,
                          const Vectors& force) const;
    void addForce(const Term& term, const Particles& particles, const Vectors& force,
                  const Vectors& velocity = {}) const;
    void addField(const Term& term, const Particles& particles, bool magnetic, const Vectors& force) const;

    Context context_;
    double time_;
    std::unique_ptr<Solver> solver_;
    std::vector<Term> terms_;
};

} // namespace corpuscle
