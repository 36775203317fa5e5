#pragma once

#include "core/engine/forces/crowd_gravity.h"
#include "core/engine/forces/pair_finder.h"

namespace corpuscle {

/// Gives the whole post-Newtonian terms of two bodies to each member of a crowd and whatever is close to it,
/// as in a binary within a cluster.
class ClosePairs {
public:
    /// The setting must outlive it. `lengthPerMass` is G/c².
    ClosePairs(const LawSetting& setting, double lengthPerMass)
        : setting_(setting), law_(setting.pairLaw()), lengthPerMass_(lengthPerMass) {}

    /// The particles must last until the next call. `others` feel the crowd, and are dominant or tracers.
    void bind(const Particles& particles, std::span<const std::uint32_t> crowd,
              std::vector<std::uint32_t> others);
    /// `spread` is that of the crowd.
    void find(const ConstVectors& position, double spread);

    bool empty() const { return pairs_.empty(); }
    /// The largest G(m₁ + m₂)/(rc²).
    double deepest() const { return deepest_; }
    /// After addRates(): a free particle that is too deep in its partner's field.
    std::optional<std::size_t> tooDeep() const { return tooDeep_; }

    /// After find() at the same positions.
    Amount addRates(const Phase& phase, Rates& rates);

private:
    struct Pair {
        /// The first is of the crowd.
        PairFinder::Pair rows;
        /// How far its terms have faded in.
        double share = 0;
    };

    Amount addTerms(const Phase& phase, const Pair& pair, bool ofFirst, Rates& rates);
    Amount takeBackBending(const Phase& phase, std::size_t source, std::size_t target, double share,
                           Rates& rates) const;

    const LawSetting& setting_;
    PairLaw law_;
    double lengthPerMass_;

    const Particles* particles_ = nullptr;
    std::vector<std::uint32_t> crowd_, others_;
    /// Gm/c² of each member of the crowd, and 0 for the rest.
    std::vector<double> lengths_;
    double reach_ = 0, spacingPerSpread_ = 0;

    PairFinder finder_;
    std::vector<Pair> pairs_;
    double deepest_ = 0;
    std::optional<std::size_t> tooDeep_;
};

} // namespace corpuscle
