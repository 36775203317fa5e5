#pragma once

#include "core/api/integrator.h"
#include "core/api/registry.h"
#include "core/engine/forces/applied_constraint.h"
#include "core/engine/forces/driving_force.h"

#include <list>

namespace corpuscle {

/// All that a scene lists under "forces", at work: its forces, fields and constraints.
class ForceModel {
public:
    /// Throws Error.
    ForceModel(const Physics& physics, const Registry& registry, const Host& host);
    ForceModel(const ForceModel&) = delete;
    ForceModel& operator=(const ForceModel&) = delete;

    /// Call it again whenever particles come, go or change their properties.
    void bind(const Particles& particles);
    const Particles& properties() const { return bound_.properties; }

    std::span<const Dynamics::Term> terms() const { return terms_; }
    /// The plugin behind each term.
    Part& part(std::size_t term) const { return *parts_[term]; }
    const std::vector<std::shared_ptr<Interaction>>& parts() const { return parts_; }
    /// The same plugins made anew, for another thread.
    std::vector<std::shared_ptr<Interaction>> copyParts() const;
    ForceSum& all() { return sums_.front().second; }
    /// It lasts as long as the model.
    ForceSum& select(const TermSet& terms);

    double potentialEnergy(const Phase& phase);
    /// The part of it that is due to forces from outside.
    double externalEnergy(const Phase& phase) { return otherEnergy(phase, false); }

    const World& world() const { return setting_.world; }
    const QStringList& causes() const { return causes_; }
    bool empty() const { return terms_.empty(); }
    /// Whether every term is an inverse-square force.
    bool solverOnly() const;
    bool timeDependent() const { return timeDependent_; }
    std::optional<double> edgesApart() const { return edgesApart_; }
    const std::vector<AppliedForce>& forces() const { return forces_; }
    std::vector<AppliedConstraint>& constraints() { return constraints_; }

    Solver& solver() { return all().sources().solver(); }
    /// For an integrator that would take noise in the forces for a reason to shorten its step.
    void keepSmooth();

    /// Throws RunError if a law could not be followed in a state that was evaluated since the last call of
    /// this or of the next.
    void checkLaws() {
        if (!breakdown_.isEmpty())
            throw RunError(std::exchange(breakdown_, {}));
    }
    void noteBreakdown(QString message) { breakdown_ = std::move(message); }
    /// The states so far were trials.
    void forgetBreakdown() { breakdown_.clear(); }

private:
    void addTerm(Registry::Use<Interaction> use);
    void noteEdges(const std::optional<double>& apart);
    void checkSolverSumsImages();
    SourceSum makeSum() const;
    void findDrivingForces();
    double otherEnergy(const Phase& phase, bool mutual);

    Physics physics_;
    Context context_;
    QString solverName_;
    LawSetting setting_;
    QString breakdown_;
    std::vector<std::shared_ptr<Interaction>> parts_;
    std::vector<Dynamics::Term> terms_;
    QStringList causes_{cause::pinned, cause::tracers, cause::magnetism};
    std::vector<AppliedForce> forces_;
    std::vector<MagneticField> fields_;
    std::vector<AppliedConstraint> constraints_;
    std::optional<double> edgesApart_;
    bool timeDependent_ = false;
    bool smooth_ = false;

    BoundParticles bound_;
    /// The first has all terms.
    std::list<std::pair<TermSet, ForceSum>> sums_;
    std::optional<DrivingForce> driving_;
};

} // namespace corpuscle
