#pragma once

#include "core/api/context.h"
#include "plugins/fields/electrodes/panels/mesh.h"

// At a node of an electrode, the potential is that of the electrode. At a node of a dielectric, the normal
// component of εE is the same on both sides, so that 2πσ = contrast · E·n with the mean field of the two.
// Each equation is scaled to be in volts.

namespace corpuscle::bem {

/// The equations of a mesh, ready to be solved. Any thread may use them.
class Equations {
public:
    virtual ~Equations() = default;
    /// `sides` has a value for each node. Throws RunError.
    virtual Charges solve(std::span<const double> sides) const = 0;
};

/// A whole matrix and its LU factors, which take N² memory but then serve any number of sides quickly.
std::unique_ptr<Equations> factorised(const Mesh& mesh);
/// GMRES, with the far panels summed by the tree. The mesh must outlive the result, and have no rings.
std::unique_ptr<Equations> iterated(const Mesh& mesh, double tolerance, const Context& context);

/// What a potential and a normal field from elsewhere put on the right side of a node's equation.
inline double sideFor(const Node& node, double potential, double normalField) {
    if (node.covered)
        return 0;
    return node.contrast ? *node.contrast * normalField * std::sqrt(node.area) : -potential;
}

/// What the charges of one panel's nodes are multiplied by in a node's equation.
Piece::Column coefficientsOf(const Mesh& mesh, std::size_t node, std::size_t panel);

} // namespace corpuscle::bem
