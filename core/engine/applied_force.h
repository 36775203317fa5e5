#pragma once

#include "core/api/force.h"
#include "core/engine/subset.h"
#include "core/model/particles.h"

namespace corpuscle {

/// Where all particles are and how they move, in padded columns.
struct Phase {
    double time = 0;
    ConstVectors position;
    ConstVectors momentum;
    std::span<const double> properTime;
};

/// A force plugin at work in a scene. It sees only its group, and what it returns is checked.
class AppliedForce {
public:
    AppliedForce(std::unique_ptr<Force> force, QString name, QString group, std::stop_token stop);

    void bind(const Particles& particles);

    struct Effect {
        /// The sum of the forces on the particles that can move.
        Vec3 impulse{};
        double power = 0;
    };

    /// Adds to the rates of all particles. `steady` is for a varying force.
    Effect addRates(const Phase& phase, const ConstVectors& steady, const Rates& total);
    double potentialEnergy(const Phase& phase);
    /// The field that each particle would feel at `position`.
    void addMagneticField(const ConstVectors& position, double time, const Vectors& field);

    const Force::Traits& traits() const { return traits_; }
    const QString& name() const { return name_; }
    const QString& group() const { return group_; }
    Force& plugin() const { return *force_; }

private:
    Bodies bodies(const Phase& phase);

    std::unique_ptr<Force> force_;
    QString name_;
    QString group_;
    std::stop_token stop_;
    Force::Traits traits_;

    Particles particles_;
    Subset members_;
    AlignedDoubles mass_, charge_, radius_;
    std::vector<std::uint8_t, BlockAllocator<std::uint8_t>> tracer_;
    std::vector<std::int32_t, BlockAllocator<std::int32_t>> species_;
    std::vector<ParticleId, BlockAllocator<ParticleId>> brood_;
    std::vector<double> clock_;
    VectorBuffer position_, momentum_, steady_, result_, velocity_;
};

/// The first particle with a component that is not finite.
std::optional<std::size_t> firstNonFinite(const ConstVectors& vectors);

} // namespace corpuscle
