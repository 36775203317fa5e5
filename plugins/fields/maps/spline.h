#pragma once

#include "plugins/fields/maps/field_table.h"

namespace corpuscle::maps {

/// The four cubic B-splines that reach a place along one coordinate.
struct Basis {
    Basis(const Ticks& ticks, double place);

    std::size_t first = 0, count = 1;
    std::array<double, 4> weight{1}, slope{};
};

using Stencil = std::array<Basis, 3>;

/// The cubic spline through values on a grid. It has two continuous derivatives, and its not-a-knot ends make
/// it exact for cubics (de Boor, A Practical Guide to Splines, chapter IV).
class Spline {
public:
    /// How a quantity goes on through the axis of a round map.
    enum class Parity { Even, Odd };

    /// Without values, it is 0.
    Spline() = default;
    Spline(const Grid& grid, std::vector<double> values, Parity parity);

    bool empty() const { return coefficients_.empty(); }
    double value(const Stencil& stencil) const;
    Vec3 gradient(const Stencil& stencil) const;

private:
    double sum(const Stencil& stencil, std::size_t slopeAlong) const;

    std::array<std::size_t, 3> counts_{};
    std::vector<double> coefficients_;
};

/// Whether a round grid begins on its axis or half a spacing from it, and so has no hole.
bool reachesAxis(const Grid& grid);

} // namespace corpuscle::maps
