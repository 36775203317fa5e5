#pragma once

#include "core/api/registry.h"
#include "core/engine/applied_force.h"
#include "core/engine/source_sum.h"
#include "core/model/ledger.h"

namespace corpuscle {

/// The rates at which energy and momentum leave the particles, in the order of ForceModel::causes().
using Flows = std::vector<Amount>;

/// All the forces of a scene, and the account of what they take out of it.
class ForceModel {
public:
    /// The first causes; each force follows with its own.
    enum Account : std::size_t { Pinned, Tracers, Magnetism, FirstForce };

    ForceModel(const Settings& settings, const Registry& registry, const std::stop_token& stop);

    /// Call it again whenever particles come, go or change their properties.
    void bind(const Particles& particles);

    /// The forces that depend on position alone.
    void evaluateSteady(const Phase& phase, VectorBuffer& force, Flows& flows);
    /// The others, after evaluateSteady() at the same positions. `steady` includes magnetism.
    void addVarying(const Phase& phase, const ConstVectors& steady, const Rates& rates, Flows& flows);
    void evaluateMagneticField(const ConstVectors& position, double time, VectorBuffer& field);
    double potentialEnergy(const Phase& phase);
    /// The part of it that is due to forces from outside.
    double externalEnergy(const Phase& phase) { return otherEnergy(phase, false); }

    const QStringList& causes() const { return causes_; }
    /// Whether any flow can be other than 0.
    bool books() const { return books_; }
    bool solverOnly() const { return solverOnly_; }
    bool varying() const { return varying_ || tracersTakeWork_; }
    std::optional<double> edgesApart() const { return edgesApart_; }
    bool magnetic() const { return magnetic_; }
    const std::vector<AppliedForce>& forces() const { return forces_; }
    Solver& solver() const { return sources_.solver(); }
    std::optional<double> solverError(const ConstVectors& position) {
        return sources_.measureError(position);
    }

private:
    void apply(std::size_t index, const Phase& phase, const ConstVectors& steady, const Rates& rates,
               Flows& flows);
    double otherEnergy(const Phase& phase, bool mutual);
    [[noreturn]] void explainInfiniteForce(const ConstVectors& position, const ConstVectors& force) const;

    World world_;
    SourceSum sources_;
    std::vector<AppliedForce> forces_;
    QStringList causes_{cause::pinned, cause::tracers, cause::magnetism};
    bool varying_ = false;
    bool magnetic_ = false;
    std::optional<double> edgesApart_;

    Particles particles_;
    Subset pinned_;
    Subset freeTracers_;
    bool solverOnly_ = true;
    bool books_ = false;
    bool tracersTakeWork_ = false;
    VectorBuffer withheld_;
};

} // namespace corpuscle
