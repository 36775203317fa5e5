#pragma once

#include "core/numerics/neighbours/neighbour_list.h"

namespace corpuscle {

/// A law of pairs as polynomials in r², so that its cost does not depend on what it is. Each piece is checked
/// against the law, which is itself used wherever a piece misses, and for very close pairs.
class PairTable {
public:
    struct Law {
        /// Sets the force over r for each distance. The first kind is that of the lower row. Any thread may
        /// call it.
        std::function<void(std::size_t first, std::size_t second, std::span<const double> r, double* value)>
            evaluate;
        /// False if there may be something between the two distances that samples would not show.
        std::function<bool(std::size_t first, std::size_t second, double low, double high)> isSmooth;
    };

    /// Each halving of r² has 2 to the power of `pieceBits` pieces.
    static constexpr int pieceBits = 6, halvings = 16;
    /// They include one that is never valid, for all that is closer than the others.
    static constexpr std::size_t pieces = (halvings << pieceBits) + 1, terms = 8;
    /// Of the largest value within a piece.
    static constexpr double tolerance = 5e-13;

    PairTable(Law law, std::size_t kinds, double cutoff);

    /// Whether enough of the pieces are valid for it to be quicker than the law.
    bool pays() const { return pays_; }

    /// Adds to the force on each centre. Their reach must be the cutoff.
    void addForces(const Neighbourhoods& near, const Vectors& force) const;

    const Law& law() const { return law_; }
    std::size_t kinds() const { return kinds_; }
    /// For each two kinds, from the cutoff inwards. A piece has the coefficients of the powers of
    /// (r/cutoff)² less its middle, from the constant on, or NaN if it is not valid.
    const double* coefficients() const { return coefficients_.data(); }

private:
    bool fit(std::size_t first, std::size_t second, double low, double high, double* piece) const;

    Law law_;
    std::size_t kinds_;
    double cutoff_;
    AlignedDoubles coefficients_;
    bool pays_ = false;
};

} // namespace corpuscle
