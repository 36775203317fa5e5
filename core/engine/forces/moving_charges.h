#pragma once

#include "core/engine/forces/charge_streams.h"
#include "core/engine/forces/slow_currents.h"
#include "core/numerics/uniform_motion.h"

namespace corpuscle {

/// Turns Coulomb's force into Lorentz's force in the fields of charges in uniform motion. A crowd that moves
/// together is a stream. Other charges, and those that stray from their stream, are summed pair by pair. So
/// is what slow currents do to the charges for which they matter.
class MovingCharges final : public RelativisticTerms {
public:
    /// The setting must outlive it.
    MovingCharges(const LawSetting& setting, const SourceSum::Term& term, std::vector<SourceSum::Term> others)
        : setting_(setting), term_(term), streams_(setting, term, std::move(others)), currents_(setting) {}

    void bind(const Particles& particles) override;
    bool prepare(const Phase& phase) override;
    Amount addRates(const Phase& phase, const ConstVectors& summed, Rates& rates) override;
    bool needsSummed() const override { return streams_.enough(sources_.size()); }

    /// After prepare(). Adds what the motion changes in Coulomb's fields at some points.
    void addFields(const Phase& phase, const ConstVectors& points, const Fields& fields);

private:
    Pace paceOf(std::size_t row, const Phase& phase) const {
        return Pace::of(particles_->mass[row], vectorAt(phase.momentum, row), setting_.world.kinematics);
    }
    double inverseEnergyOf(const Pace& pace) const;
    bool prepareFast(const Phase& phase, double fastestSource);
    void addSource(const Phase& phase, std::size_t row, const Pace& pace, double share);
    void collectSources(const Phase& phase);
    void collectCurrents(const Phase& phase);
    /// Of the sources that were collected last.
    void addPairs(const Phase& phase, const Subset& charges, double tolerance, const Vectors& force,
                  QString& breakdown);
    void addFieldsOfPairs(const ConstVectors& points, const Fields& fields) const;

    const LawSetting& setting_;
    SourceSum::Term term_;
    ChargeStreams streams_;
    SlowCurrents currents_;

    const Particles* particles_ = nullptr;
    Subset charges_;
    std::vector<std::uint32_t> sources_;
    SpeedGauge sourceSpeeds_, tracerSpeeds_;
    std::optional<std::size_t> massless_;
    /// The streams are sorted out only when something first moves fast.
    bool streamsBound_ = false;

    /// As of prepare().
    double fastest_ = 0;
    bool fast_ = false, streamsMove_ = false;
    /// The share of the sum over all moving sources, which takes the place of the usual terms.
    double currentShare_ = 0;

    std::vector<MovingCharge> moving_;
    VectorBuffer position_, velocity_, field_, force_;
    AlignedDoubles inverseGammaSquared_, radius_, family_, inverseEnergy_, coupling_;
};

} // namespace corpuscle
