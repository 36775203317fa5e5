#pragma once

#include "core/engine/forces/crowd_gravity.h"
#include "core/numerics/weak_gravity.h"

namespace corpuscle {

/// Completes Newton's gravity by the terms in weak_gravity.h. Only dominant masses are their sources; the
/// others are a crowd.
class PostNewtonian final : public RelativisticTerms {
public:
    /// The setting must outlive it.
    PostNewtonian(const LawSetting& setting, const SourceSum::Term& term)
        : setting_(setting), term_(term), law_(setting.pairLaw()), crowd_(setting, term) {}

    void bind(const Particles& particles) override;
    bool prepare(const Phase& phase) override;
    Amount addRates(const Phase& phase, const ConstVectors& summed, Rates& rates) override;
    double share() const override;

private:
    void bindTargets(const Subset& members);
    void findPotentials(const Phase& phase);
    void chooseActingSources(const Phase& phase);
    QString whyTooStrong() const;

    const LawSetting& setting_;
    SourceSum::Term term_;
    PairLaw law_;
    CrowdGravity crowd_;

    const Particles* particles_ = nullptr;
    std::vector<gravity::Source> dominant_, acting_;
    SpeedGauge speeds_;
    gravity::Targets targets_;
    AlignedDoubles mass_, radius_, family_, member_, mobility_, potential_, clock_;
    VectorBuffer acceleration_;

    /// As of these positions.
    gravity::Survey survey_;
    std::uint64_t revision_ = 0;
    /// As of prepare().
    double fastestSquared_ = 0;
    bool anySwift_ = false;
};

} // namespace corpuscle
