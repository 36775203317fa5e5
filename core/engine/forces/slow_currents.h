#pragma once

#include "core/engine/forces/relativistic_terms.h"

namespace corpuscle {

/// Finds where the magnetism of slow charges matters although β² is below the solver's tolerance. Charges
/// that move at random, or all together, change the net electric force by no more than about β² of it. But
/// the magnetic fields of an ordered current add up where the electric fields cancel, as beside a neutral
/// wire or amid a ring.
class SlowCurrents {
public:
    /// The setting must outlive it.
    explicit SlowCurrents(const LawSetting& setting) : setting_(setting) {}

    /// `charges` are all that Coulomb's force acts on, and `sources` those of them that are not tracers. The
    /// particles must last until the next call.
    void bind(const Particles& particles, std::span<const std::uint32_t> charges,
              std::span<const std::uint32_t> sources);

    /// The charges on which the electric forces may cancel: test charges, or all in a scene of conductors.
    const Subset& targets() const { return targets_; }
    /// How far the fields of all sources act on them, from 0 to 1. It is smooth in the state. `fastest` is
    /// the largest β² of a source.
    double share(const Phase& phase, double fastest) const;

private:
    double order(const Phase& phase) const;

    struct Carrier {
        std::uint32_t row = 0;
        double charge = 0, inverseMass = 0;
    };

    const LawSetting& setting_;
    /// The free members of the kinds that make up the bulk of the charge, in the order of their rows.
    std::vector<Carrier> carriers_;
    /// Σ|q| of them, and of all that are pinned.
    double freeCharge_ = 0, pinnedCharge_ = 0;
    Subset targets_;
};

} // namespace corpuscle
