#pragma once

#include "core/model/geometry/shape.h"
#include "plugins/fields/electrodes/panels/gauss_rule.h"

namespace corpuscle::bem {

/// A smooth part of a surface, as a map of the unit square. It is exact, so refining never changes the shape.
struct Patch {
    /// Of a flat one, its corners, anticlockwise from outside; the last two coincide in a triangle. Of a
    /// round one, its centre, its axis, and two unit vectors across that.
    std::array<Vec3, 4> frame;
    /// A round one is swept by this: u runs along it, and v once around.
    std::optional<Profile::Arc> arc;

    /// The line of one u, whose point at v is origin + first·w₀ + second·w₁ with the weights of v.
    struct Line {
        Vec3 origin, first, second;

        Vec3 at(const std::array<double, 2>& w) const { return origin + first * w[0] + second * w[1]; }
    };
    Line lineAt(double u) const;
    std::array<double, 2> weightsAt(double v) const;

    /// ∂x/∂u × ∂x/∂v, which points outwards.
    Vec3 areaElement(double u, double v) const;
};

/// How one side of a panel runs over its patch. At a sharp edge the density of charge is singular, as
/// d^(−1/2) on a sheet and d^(−1/3) at a right angle. With d = t² or t³ the charge for each unit of t is
/// smooth, so a polynomial of low degree fits it (Kress, Numer. Math. 58, 145, 1990).
struct Span {
    /// The patch's parameter is edge + (other − edge)·t^power.
    double edge = 0, other = 1;
    int power = 1;
    /// The panel's range of t.
    double begin = 0, end = 1;
    /// How many nodes it has. A ring has one around.
    std::size_t order = GaussRule::most;
    /// The share of the side, 0 or 1, at which the panel narrows to a point, if it does.
    std::optional<double> tip;

    /// For a share `s` of the panel's side.
    double parameterAt(double s) const {
        const double t = begin + (end - begin) * s;
        return edge + (other - edge) * (power == 1 ? t : power == 2 ? t * t : t * t * t);
    }
    /// The size of its derivative.
    double stretchAt(double s) const;

    /// The charge vanishes at a tip as the width does, or else its density would be infinite there.
    double taperAt(double s) const { return tip ? std::abs(s - *tip) : 1; }
    /// That of a unit charge on one node, for each unit of the side.
    double densityAt(std::size_t node, double s) const {
        const GaussRule& rule = gaussRule(order);
        return rule.densityAt(node, s) * (tip ? taperAt(s) / taperAt(rule.nodes[node]) : 1);
    }
};

/// A rectangle in a panel, by the shares of its two sides.
struct Window {
    std::array<double, 2> begin{0, 0}, end{1, 1};

    std::array<Window, 2> cut(std::size_t side, double at) const {
        std::array parts{*this, *this};
        parts[0].end[side] = parts[1].begin[side] = at;
        return parts;
    }
    double middle(std::size_t side) const { return (begin[side] + end[side]) / 2; }
};

struct Extent {
    Vec3 centre;
    /// Along each side. They are longer where the map is uneven, since a rule of quadrature then does worse.
    std::array<double, 2> lengths{};
    double radius = 0;

    std::size_t longerSide() const { return lengths[1] > lengths[0] ? 1 : 0; }
};

/// A boundary element. Its charge is a polynomial over the unit square, given by the charges of its Gauss
/// nodes.
struct Panel {
    Patch patch;
    std::array<Span, 2> spans;
    /// The body that it belongs to.
    std::size_t body = 0;
    /// The sides of the panel of the first mesh that it was cut from.
    std::array<double, 2> feature{};

    /// Added to a squared distance, it keeps a point that rounding has put on a target from counting as
    /// infinite.
    double leastSquare() const { return 1e-24 * feature[0] * feature[0]; }
    bool isRing() const { return spans[1].order == 1; }
    /// They run along the second side first.
    std::size_t nodes() const { return spans[0].order * spans[1].order; }
    std::array<double, 2> sharesOf(std::size_t node) const;
    double weightOf(std::size_t node) const;

    Vec3 pointAt(const std::array<double, 2>& shares) const;
    /// The outward normal times the area for each unit of the square.
    Vec3 areaElement(const std::array<double, 2>& shares) const;
    /// The charge for each unit of the square.
    double chargeAt(const std::array<double, 2>& shares, const double* charges) const;
    Extent extentOf(const Window& window = {}) const;

    /// Appends the panels that resolve these sides better: by more nodes, or else by halves.
    void refine(const std::array<bool, 2>& sides, std::vector<Panel>& finer) const;
};

} // namespace corpuscle::bem
