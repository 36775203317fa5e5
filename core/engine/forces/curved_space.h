#pragma once

#include "core/api/laws/static_metric.h"
#include "core/engine/forces/applied_force.h"
#include "core/engine/forces/relativistic_terms.h"

namespace corpuscle {

/// The lapse and the stretch of all that curve space, added up at each particle. Empty in flat space.
std::vector<StaticMetric::Scales> scalesAmong(std::span<const AppliedForce> forces,
                                              const ConstVectors& position);

/// 1 − 1/ψ⁴, from ψ² − 1: the share of an inverse-square force that a close pair loses.
inline double weakening(double stretch) {
    return stretch * (2 + stretch) / ((1 + stretch) * (1 + stretch));
}

/// Makes the other forces beside a StaticMetric those that an observer at rest measures. Each acts for that
/// observer's time α dt, and a close pair is ψ² times as far apart as its positions say. A pair that spans
/// the curvature has no such simple law, so a run stops where its force matters.
class CurvedSpace {
public:
    /// None unless one of the forces is a StaticMetric. They and the setting must outlive it.
    static std::unique_ptr<CurvedSpace> among(std::span<AppliedForce* const> forces,
                                              const LawSetting& setting);
    CurvedSpace(std::span<AppliedForce* const> forces, const LawSetting& setting);

    /// The particles must last until the next call.
    void bind(const Particles& particles) { particles_ = &particles; }
    /// The term under which its work is booked.
    std::size_t term() const { return metrics_.front().force->term(); }

    /// What has been summed as if space were flat.
    struct FlatForces {
        /// All that depend on position alone, and the solver's part of them.
        ConstVectors steady, summed;
        /// The relativistic terms of that part.
        ConstVectors completions;
        bool withFriction = false;
        bool withWithheld = false;
    };
    /// After all varying forces were applied in this phase. Adds to `force`, and may set `breakdown`. Returns
    /// the rate at which that changes kinetic plus potential energy, and the force on all that are free.
    Amount addRates(const Phase& phase, const FlatForces& flat, Rates& rates);

private:
    struct Metric {
        const AppliedForce* force;
        const StaticMetric* law;
    };
    struct Place : StaticMetric::Scales {
        Vec3 velocity;
        /// The pull as a force, and how much of it is in doubt because metrics were added.
        double weight = 0, doubt = 0;
    };

    void measure(const Phase& phase);
    /// Adds `extra` to dp/dt, where `booked` has already been added, with the work that it does in flat
    /// space.
    void add(std::size_t row, const Vec3& extra, const Vec3& booked, Rates& rates);
    void addVarying(const AppliedForce& force, Rates& rates);
    void addInverseSquare(const Phase& phase, const FlatForces& flat, Rates& rates);
    void addMutual(AppliedForce& force, const Phase& phase, const FlatForces& flat, Rates& rates);
    Vec3 forceAcrossCurvature(std::size_t row, const Phase& phase) const;
    bool matters(double error, std::size_t row, const FlatForces& flat) const;
    QString whyNotFollowed(std::size_t row) const;

    const LawSetting& setting_;
    std::vector<Metric> metrics_;
    std::vector<AppliedForce*> others_;

    const Particles* particles_ = nullptr;
    std::vector<Place> places_;
    Amount gain_;
    VectorBuffer flat_, local_, withheld_;
    std::vector<double> psi_;
};

} // namespace corpuscle
