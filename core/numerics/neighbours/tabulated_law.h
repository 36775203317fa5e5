#pragma once

#include "core/numerics/neighbours/neighbour_list.h"

#include <memory>
#include <mutex>

namespace corpuscle {

class PairTable;

/// Sums a law from a table wherever the particles are many and of few kinds. Whether it does so follows from
/// the particles alone. Any thread may use it.
class TabulatedLaw {
public:
    /// The two numbers of a particle that the law may depend on, such as its mass and its charge.
    using Kind = std::array<double, 2>;
    /// Those of all particles. A column that the law does not read is empty, and counts as 1.
    using Properties = std::array<std::span<const double>, 2>;

    /// As for PairTable.
    struct Law {
        std::function<void(const Kind& first, const Kind& second, std::span<const double> r, double* value)>
            evaluate;
        std::function<bool(const Kind& first, const Kind& second, double low, double high)> isSmooth;
    };

    TabulatedLaw(Law law, double cutoff) : law_(std::move(law)), cutoff_(cutoff) {}

    /// False if it has added nothing, because the law itself is quicker. The list's reach is the cutoff.
    bool addForces(NeighbourList& list, NeighbourList::Request request, const Properties& properties,
                   const Vectors& force);

private:
    std::shared_ptr<const PairTable> tableFor(const std::vector<Kind>& kinds);

    Law law_;
    double cutoff_;
    std::mutex mutex_;
    std::vector<Kind> kinds_;
    std::shared_ptr<const PairTable> table_;
};

} // namespace corpuscle
