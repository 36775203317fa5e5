#pragma once

#include "core/engine/forces/relativistic_terms.h"
#include "core/numerics/weak_gravity.h"

namespace corpuscle {

/// How far a body's speed has faded in its relativistic terms.
double swiftnessOf(const Pace& pace);
/// What relativity adds to the force of masses at rest that accelerate a slow body by `pull`.
Vec3 bendingOf(double mass, const Pace& pace, const Vec3& pull);
/// Gives a source what gravity::addForces() needs, from its row among the targets.
void setMotion(gravity::Source& source, const gravity::Targets& targets, const Kinematics& kinematics);

/// How a crowd of slow masses bends and delays light and fast particles. The solver gives its field, which is
/// taken as that of masses at rest.
class CrowdGravity {
public:
    /// The setting must outlive it.
    CrowdGravity(const LawSetting& setting, SourceSum::Term term)
        : setting_(setting), term_(std::move(term)) {}

    /// The particles must last until the next call. `members` are the sources.
    void bind(const Particles& particles, std::vector<std::uint32_t> members);
    bool empty() const { return members_.empty(); }

    /// The mean of |x| + |y| + |z| from their centre, which a few that escape change little.
    double spread(const ConstVectors& position) const;
    /// Whether its own field is too strong to leave its slow members and their clocks to Newton.
    bool tooCompact(double spread) const;

    /// Adds to `shift` what dx/dt gains.
    Amount addRates(const Phase& phase, Rates& rates, const Vectors& shift);

private:
    void updateField(const Phase& phase, std::span<const std::uint32_t> rows);
    void updatePotential(const Phase& phase, std::span<const std::uint32_t> rows);
    bool tooFast(const Phase& phase) const;

    const LawSetting& setting_;
    SourceSum::Term term_;
    const Particles* particles_ = nullptr;
    std::vector<std::uint32_t> members_;
    /// GM/c² of all.
    double length_ = 0;

    std::optional<SourceSum> sum_;
    /// The acceleration and φ at each of these rows, as of these positions. φ is 0 at the members.
    VectorBuffer field_;
    std::vector<double> potential_;
    std::vector<std::uint32_t> rows_;
    std::uint64_t revision_ = 0;
};

} // namespace corpuscle
