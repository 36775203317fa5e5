#pragma once

#include "core/numerics/cell_tree.h"

// Cartesian Taylor series, which unlike spherical harmonics also hold for the softened law. With n a
// multi-index, and x measured from the centre of a cell of radius r:
//   a multipole holds  Σ strength · (−x/r)ⁿ / n!,
//   a local holds the potential at the centre, and then its derivatives ∂ⁿφ · r^(|n| − 1).
// So the coefficients of either have one dimension, and floats can hold them at any scale.
//
// Without softening the potential is harmonic: ∂x² = −∂y² − ∂z². The terms with a power of x above 1 then
// follow from the others, and only those others are kept and translated.

namespace corpuscle::tree {

constexpr std::size_t highestOrder = 8;

/// How many terms have a lower degree.
constexpr std::size_t termsBelow(std::size_t degree) {
    return degree * (degree + 1) * (degree + 2) / 6;
}

constexpr std::size_t mostTerms = termsBelow(highestOrder + 1);
using Expansion = std::array<double, mostTerms>;

constexpr std::size_t termOf(std::size_t x, std::size_t y, std::size_t z) {
    return termsBelow(x + y + z) + (y + z) * (y + z + 1) / 2 + z;
}

struct Term {
    std::array<std::uint8_t, 3> power{};
    std::uint8_t degree = 0;
    /// An axis on which it has a power, and the terms with one and two less there.
    std::uint8_t axis = 0, lower = 0, lowest = 0;
    /// The terms with one more along each axis.
    std::array<std::uint8_t, 3> higher{};
    /// If it has x², the terms that have y² or z² instead.
    std::array<std::uint8_t, 2> traded{};
};

constexpr std::array<Term, mostTerms> terms = [] {
    std::array<Term, mostTerms> table{};
    const auto byte = [](std::size_t value) { return static_cast<std::uint8_t>(value); };
    for (std::size_t x = 0; x <= highestOrder; ++x)
        for (std::size_t y = 0; x + y <= highestOrder; ++y)
            for (std::size_t z = 0; x + y + z <= highestOrder; ++z) {
                Term& term = table[termOf(x, y, z)];
                term = {.power = {byte(x), byte(y), byte(z)},
                        .degree = byte(x + y + z),
                        .higher = {byte(termOf(x + 1, y, z)), byte(termOf(x, y + 1, z)),
                                   byte(termOf(x, y, z + 1))}};
                if (x >= 2)
                    term.traded = {byte(termOf(x - 2, y + 2, z)), byte(termOf(x - 2, y, z + 2))};
                // Along the least power, a recurrence most often needs only one term.
                for (std::size_t axis = 1; axis < 3; ++axis)
                    if (term.power[axis] != 0 &&
                        (term.power[term.axis] == 0 || term.power[axis] < term.power[term.axis]))
                        term.axis = byte(axis);
                std::array<std::size_t, 3> less{x, y, z};
                for (std::uint8_t* target : {&term.lower, &term.lowest})
                    if (less[term.axis] > 0) {
                        --less[term.axis];
                        *target = byte(termOf(less[0], less[1], less[2]));
                    }
            }
    return table;
}();

/// How many of the kept terms have a lower degree.
constexpr std::size_t keptBelow(std::size_t degree, bool harmonic) {
    return harmonic ? degree * degree : termsBelow(degree);
}

/// The number of each kept term among all, without and with `harmonic`.
constexpr auto keptTerms = [] {
    std::array<std::array<std::uint8_t, mostTerms>, 2> table{};
    for (std::size_t n = 0, kept = 0; n < mostTerms; ++n) {
        table[0][n] = static_cast<std::uint8_t>(n);
        if (terms[n].power[0] < 2)
            table[1][kept++] = table[0][n];
    }
    return table;
}();

/// Moves all of a harmonic multipole into its kept terms. The others are then void.
inline void reduce(Expansion& multipole, std::size_t order) {
    for (std::size_t n = 0; n < termsBelow(order + 1); ++n)
        if (terms[n].power[0] >= 2)
            for (const std::size_t other : terms[n].traded)
                multipole[other] -= multipole[n];
}

/// 1 / radius, where a cell of one point has no offsets to scale.
inline double inverseRadiusOf(const Cell& cell) {
    return cell.radius > 0 ? 1 / cell.radius : 0;
}

/// Moves expansions of one order between a cell and a cell within it.
class Shifter {
public:
    explicit Shifter(std::size_t order);

    /// Uses up `multipole`.
    void addMultipole(const Cell& inner, Expansion& multipole, const Cell& outer, Expansion& sum) const;
    void moveLocal(const Cell& outer, const Expansion& local, const Cell& inner, Expansion& moved) const;

private:
    /// Two terms that differ by `power` along one axis.
    struct Link {
        std::uint8_t high, low, power;
    };

    template <bool Upwards>
    void shift(Expansion& values, const Vec3& from, const Vec3& to, double scale) const;

    std::size_t order_;
    std::array<std::vector<Link>, 3> links_;
};

} // namespace corpuscle::tree
