#pragma once

#include "plugins/fields/electrodes/panels/lazy.h"
#include "plugins/fields/electrodes/panels/panel.h"

// Integrals over a panel, which is cut into pieces that are small against their distance from the target.
// Charges are times Coulomb's constant throughout, so that a potential is Σ q/r.

namespace corpuscle::bem {

/// A window of a panel, as the points of a Gauss rule.
struct Piece {
    static constexpr std::size_t side = GaussRule::most, points = side * side;
    using Column = std::array<double, points>;

    Piece(const Panel& panel, const Window& window);

    /// The charges of the points, from those of the panel's nodes.
    Column chargesFrom(const double* charges) const;
    /// The transpose: adds to each node the sum of the points' values, by the shares of its charge.
    void addToNodes(const Column& values, double* sums) const;

    alignas(64) std::array<Column, 3> position;
    std::array<std::size_t, 2> orders;
    /// Along each side, the share of each node's charge that each point has.
    std::array<std::array<GaussRule::Values, side>, 2> shares;
};

/// The ball in which an integral is wanted.
struct Target {
    Vec3 centre;
    /// A piece is at least so many of its radii from the ball. The error falls with the eighth power of this.
    double separation = 2;
    double radius = 0;
};

/// The separation that keeps the error of quadrature well below a tolerance.
double separationFor(double tolerance);

/// What a unit charge on each node of a panel gives at one point.
struct Influence {
    Piece::Column potential{};
    /// For the field along one direction.
    Piece::Column field{};
};

/// A panel is halved in the same way for every target, so this keeps the pieces that have been needed.
class Pieces {
public:
    /// It keeps those of so many halvings. The panel must outlive it.
    void reset(const Panel& panel, int depthKept) {
        panel_ = &panel;
        depthKept_ = depthKept;
    }

    /// The target may lie on the panel, but a ball must not touch it.
    void forEach(const Target& target, const std::function<void(const Piece&)>& visit) const;
    /// A `direction` of zero asks for the potential alone. If the point is one of the panel's nodes, that is
    /// `own`, and the field is the mean of those on both sides.
    Influence influenceAt(const Target& target, const Vec3& direction,
                          std::optional<std::size_t> own = {}) const;

private:
    struct Kept {
        Extent extent;
        Lazy<Piece> piece;
        std::array<Lazy<Kept>, 2> halves;
    };
    struct Cutter;

    const Panel* panel_ = nullptr;
    int depthKept_ = 0;
    Lazy<Kept> whole_;
};

} // namespace corpuscle::bem
