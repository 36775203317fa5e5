#pragma once

#include "core/engine/stepping/edge_finder.h"

#include <map>

namespace corpuscle {

/// The distances at which the energy of each pair jumps. They depend on its masses and charges, and are found
/// once for each such kind of pair.
class PairShells {
public:
    struct Shell {
        /// The least distance that lies outside.
        double radius = 0;
        /// Of the energy, on the way out.
        double rise = 0;
    };
    /// From the inside out.
    using Shells = std::vector<Shell>;

    /// Both must last until the next call, as does what of() returns.
    void bind(const EdgeFinder& edges, const ForceModel& forces);

    /// Throws RunError if a pair could be within a shell of two periodic images at once.
    void checkFit(const World& world) const;

    /// No pair has a shell beyond it.
    double reach() const { return reach_; }
    /// The first is the lower row.
    const Shells& of(std::size_t first, std::size_t second);

private:
    struct Kind {
        double mass = 0, charge = 0;
        /// A bit for each term that acts on it.
        std::uint64_t terms = 0;

        auto operator<=>(const Kind&) const = default;
    };

    const Shells& between(const Kind& first, const Kind& second);

    std::vector<const EdgeFinder::Term*> terms_;
    double reach_ = 0;
    std::vector<Kind> kinds_;
    std::vector<std::uint32_t> kindOf_;
    /// For each two kinds, if there are few.
    std::vector<const Shells*> table_;
    std::map<std::pair<Kind, Kind>, Shells> known_;
};

} // namespace corpuscle
