#pragma once

#include "core/engine/forces/relativistic_terms.h"

namespace corpuscle {

/// How far a body's speed has faded in its relativistic terms.
double swiftnessOf(const Pace& pace);

/// How a crowd of slow masses bends light and fast particles. The solver gives its field, which is taken as
/// that of masses at rest.
class CrowdGravity {
public:
    /// The setting must outlive it.
    CrowdGravity(const LawSetting& setting, SourceSum::Term term)
        : setting_(setting), term_(std::move(term)) {}

    /// The particles must last until the next call. `members` are the sources.
    void bind(const Particles& particles, std::vector<std::uint32_t> members);
    bool empty() const { return members_.empty(); }

    Amount addRates(const Phase& phase, Rates& rates);

private:
    void updateField(const Phase& phase, std::span<const std::uint32_t> rows);
    bool tooFast(const Phase& phase) const;

    const LawSetting& setting_;
    SourceSum::Term term_;
    const Particles* particles_ = nullptr;
    std::vector<std::uint32_t> members_;

    std::optional<SourceSum> sum_;
    /// The acceleration at each of these rows, as of these positions.
    VectorBuffer field_;
    std::vector<std::uint32_t> rows_;
    std::uint64_t revision_ = 0;
};

} // namespace corpuscle
