#pragma once

#include "core/engine/forces/close_pairs.h"

namespace corpuscle {

/// Completes Newton's gravity by the terms in weak_gravity.h. Only dominant masses are their sources; the
/// others are a crowd, but for its close pairs.
class PostNewtonian final : public RelativisticTerms {
public:
    /// The setting must outlive it.
    PostNewtonian(const LawSetting& setting, const SourceSum::Term& term)
        : setting_(setting),
          term_(term),
          law_(setting.pairLaw()),
          lengthPerMass_(-term.law.coupling / (setting.world.lightSpeed * setting.world.lightSpeed)),
          crowd_(setting, term),
          pairs_(setting, lengthPerMass_) {}

    void bind(const Particles& particles) override;
    bool prepare(const Phase& phase) override;
    Amount addRates(const Phase& phase, const ConstVectors& summed, Rates& rates) override;
    double share() const override;

private:
    void bindTargets(const Subset& members);
    void findPotentials(const Phase& phase);
    void chooseActingSources();
    Amount addDominantTerms(const Phase& phase, Rates& rates);
    Amount addWaves(const Phase& phase, const Vectors& force) const;
    double addDelay(const ConstVectors& steady, const Vectors& velocity) const;
    QString whyTooStrong(const ConstVectors& position) const;

    const LawSetting& setting_;
    SourceSum::Term term_;
    PairLaw law_;
    /// G/c².
    double lengthPerMass_;
    CrowdGravity crowd_;
    ClosePairs pairs_;

    const Particles* particles_ = nullptr;
    std::vector<gravity::Source> dominant_, acting_;
    SpeedGauge speeds_;
    gravity::Targets targets_;
    AlignedDoubles mass_, radius_, family_, member_, mobility_, potential_, clock_;
    VectorBuffer acceleration_, shift_;

    /// As of these positions.
    gravity::Survey survey_;
    bool tooCompact_ = false;
    std::uint64_t revision_ = 0;
    /// As of prepare().
    double fastestSquared_ = 0;
    bool anySwift_ = false;
};

} // namespace corpuscle
