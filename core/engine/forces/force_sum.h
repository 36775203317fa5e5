#pragma once

#include "core/engine/forces/applied_force.h"
#include "core/engine/forces/curved_space.h"
#include "core/engine/forces/lorentz_force.h"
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
    /// The solver's part of `force`; empty unless relativistic terms need it.
    VectorBuffer summed;
    Flows flows;
};

/// Sums the forces of a choice of terms, and what they take out of the scene.
class ForceSum {
public:
    /// All but the lists must outlive it. `breakdown` receives the message of a law that cannot be followed.
    ForceSum(std::vector<AppliedForce*> forces, std::vector<MagneticField*> fields, const LawSetting& setting,
             QString& breakdown);

    /// `bound` must last until the next call.
    void bind(const BoundParticles& bound);

    /// `steady.flows` has a place for each cause, and is left alone unless books().
    void evaluateSteady(const Phase& phase, SteadyForces& steady);
    /// Finds whether relativistic terms matter in this state, which books(), varying() and
    /// dependsOnVelocity() then heed.
    void prepare(const Phase& phase) {
        relativistic_ = false;
        for (Completion& completion : completions_)
            relativistic_ |= completion.matters = !completion.omitted && completion.terms->prepare(phase);
    }
    /// After prepare(), as Dynamics::faintShare().
    double faintShare() const;
    /// Whether prepare() passes over the terms of gravity.
    void omitFaintTerms(bool omit) {
        // Terms that were omitted did act in the step, which the stepper may ask before the next prepare().
        for (Completion& completion : completions_)
            relativistic_ |= std::exchange(completion.omitted, omit && completion.ofGravity);
    }
    /// Those terms alone, omitted or not. It needs no other call before it.
    void addFaintTerms(const Phase& phase, Rates& rates, Flows& flows);
    /// Whether addVarying() has anything to do, apart from friction and relativistic terms.
    bool varyingOtherwise() const { return varying_ || tracersTakeWork_; }
    /// The other forces, after evaluateSteady() and prepare() at the same positions.
    void addVarying(const Phase& phase, SteadyForces& steady, Rates& rates, Flows& flows, bool withFriction);
    void evaluateMagneticField(const ConstVectors& position, double time, VectorBuffer& field);

    /// Whether any flow can be other than 0.
    bool books() const { return books_ || relativistic_; }
    /// Whether addVarying() has anything to do, apart from friction.
    bool varying() const { return varyingOtherwise() || relativistic_; }
    bool relativistic() const { return relativistic_; }
    bool anyFriction() const { return anyFriction_; }
    /// Whether the forces themselves, and not only their work, change with the momenta.
    bool dependsOnVelocity() const { return dependsOnVelocity_ || relativistic_; }
    bool dependsOnForces() const { return dependsOnForces_; }
    bool magnetic() const { return !fields_.empty(); }
    SourceSum& sources() { return sources_; }

private:
    /// An inverse-square force that relativity adds to.
    struct Completion {
        std::size_t term = 0;
        std::unique_ptr<RelativisticTerms> terms;
        bool ofGravity = false;
        bool omitted = false;
        bool matters = false;
    };

    void addCompletion(const AppliedForce& force, const SourceSum::Term& term, const LawSetting& setting);
    void noteBreakdown(QString& message) const;
    /// The inverse-square forces, but for one.
    std::vector<SourceSum::Term> summedTerms(const AppliedForce* but = nullptr) const;
    void apply(AppliedForce& force, const Phase& phase, const Rates& rates, Flows& flows) const;
    void addCompletions(const Phase& phase, SteadyForces& steady, Rates& rates, Flows& flows);
    void addInCurvedSpace(const Phase& phase, SteadyForces& steady, Rates& rates, Flows& flows,
                          bool withFriction);
    void bookTracersWork(const Vectors& withheld, const Phase& phase, const Vectors& shift,
                         Flows& flows) const;
    [[noreturn]] void explainInfiniteForce(const ConstVectors& position, const ConstVectors& force) const;

    std::vector<AppliedForce*> forces_;
    std::vector<MagneticField*> fields_;
    SourceSum sources_;
    std::vector<Completion> completions_;
    std::unique_ptr<CurvedSpace> curved_;
    QString& breakdown_;
    std::size_t dimensions_;
    Kinematics kinematics_;
    bool varying_ = false, dependsOnVelocity_ = false, dependsOnForces_ = false, anyFriction_ = false;

    const BoundParticles* bound_ = nullptr;
    bool books_ = false;
    bool tracersTakeWork_ = false;
    bool needsSummed_ = false;
    bool relativistic_ = false;
    VectorBuffer withheld_, completed_;
    /// Kept between calls, as in AppliedForce.
    Rates steadyRates_;
};

} // namespace corpuscle
