#pragma once

#include "core/engine/forces/applied_force.h"
#include "core/engine/forces/lorentz_force.h"
#include "core/engine/forces/source_sum.h"
#include "core/model/scene/ledger.h"

namespace corpuscle {

/// The rates at which energy and momentum leave the particles, in the order of ForceModel::causes().
using Flows = std::vector<Amount>;

/// The first of those causes; each term follows with its own.
namespace flow {
enum : std::size_t { Pinned, Tracers, Magnetism, FirstTerm };
}

/// The particles that forces are bound to, and those among them that break Newton's third law.
struct BoundParticles {
    /// Without their motion.
    Particles properties;
    /// They push others, and do not give way.
    Subset pinned;
    /// They give way, and do not push.
    Subset freeTracers;
    bool anyTracer = false;
    bool anyMovingSource = false;
};

/// The forces of some terms that depend on position alone, at one set of positions.
struct SteadyForces {
    VectorBuffer force;
    /// What tracers would exert; empty unless they get work for nothing.
    VectorBuffer withheld;
    Flows flows;
};

/// Sums the forces of a choice of terms, and what they take out of the scene.
class ForceSum {
public:
    /// The forces and the fields must outlive it.
    ForceSum(std::vector<AppliedForce*> forces, std::vector<MagneticField*> fields, SourceSum sources,
             const World& world);

    /// `bound` must last until the next call.
    void bind(const BoundParticles& bound);

    /// `steady.flows` has a place for each cause, and is left alone unless books().
    void evaluateSteady(const Phase& phase, SteadyForces& steady);
    /// The others, after evaluateSteady() at the same positions.
    void addVarying(const Phase& phase, SteadyForces& steady, Rates rates, Flows& flows, bool withFriction);
    void evaluateMagneticField(const ConstVectors& position, double time, VectorBuffer& field);

    /// Whether any flow can be other than 0.
    bool books() const { return books_; }
    /// Whether addVarying() has anything to do, apart from friction.
    bool varying() const { return varying_ || tracersTakeWork_; }
    bool anyFriction() const { return anyFriction_; }
    /// Whether the forces themselves, and not only their work, change with the momenta.
    bool dependsOnVelocity() const { return dependsOnVelocity_; }
    bool dependsOnForces() const { return dependsOnForces_; }
    bool magnetic() const { return !fields_.empty(); }
    SourceSum& sources() { return sources_; }

private:
    void apply(AppliedForce& force, const Phase& phase, const Rates& rates, Flows& flows) const;
    void bookTracersWork(const Vectors& withheld, const Phase& phase, Flows& flows) const;
    [[noreturn]] void explainInfiniteForce(const ConstVectors& position, const ConstVectors& force) const;

    std::vector<AppliedForce*> forces_;
    std::vector<MagneticField*> fields_;
    SourceSum sources_;
    std::size_t dimensions_;
    Kinematics kinematics_;
    bool varying_ = false, dependsOnVelocity_ = false, dependsOnForces_ = false, anyFriction_ = false;

    const BoundParticles* bound_ = nullptr;
    bool books_ = false;
    bool tracersTakeWork_ = false;
    VectorBuffer withheld_;
    /// Kept between calls, as in AppliedForce.
    Rates steadyRates_;
};

} // namespace corpuscle
