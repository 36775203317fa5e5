#pragma once

#include "plugins/fields/electrodes/panels/layout.h"
#include "plugins/fields/electrodes/panels/quadrature.h"

namespace corpuscle::bem {

/// One for each node, times Coulomb's constant.
using Charges = std::vector<double>;

struct PointField {
    double potential = 0;
    Vec3 field;
};

/// Where one equation of the surface must hold.
struct Node {
    Vec3 position, normal;
    double area = 0;
    std::size_t panel = 0;
    /// On an electrode: the mean permittivity around it, by which its free charge is more than its whole
    /// charge.
    double permittivity = 1;
    /// On a dielectric: (ε inside − ε outside) ÷ (ε inside + ε outside).
    std::optional<double> contrast;
    /// The surface of a dielectric passes through its panel.
    bool atJunction = false;
    /// Another body's surface stands in for it here, so it has no charge.
    bool covered = false;
    /// On a dielectric that lies against another body: how far inside it that body's field is taken.
    double inset = 0;
};

/// Panels with their nodes.
class Mesh {
public:
    /// `separation` is as in Target.
    Mesh(const Layout& layout, std::vector<Panel> panels, double separation);

    const std::vector<Panel>& panels() const { return panels_; }
    const std::vector<Node>& nodes() const { return nodes_; }
    std::size_t firstNodeOf(std::size_t panel) const { return places_[panel].first; }
    const Extent& extentOf(std::size_t panel) const { return places_[panel].extent; }
    double separation() const { return separation_; }

    /// Beyond so far from its centre, a panel acts as its nodes would if they were points.
    double reachOf(std::size_t panel) const { return places_[panel].reach; }
    bool isFar(std::size_t panel, const Target& target) const {
        const double reach = reachOf(panel) * target.separation / separation_ + target.radius;
        return squaredLength(target.centre - extentOf(panel).centre) > reach * reach;
    }

    /// Of each node of one panel, as in quadrature.h.
    Influence influenceOf(std::size_t panel, const Vec3& point, const Vec3& direction,
                          std::optional<std::size_t> own = {}) const;

    /// Point charges that give the same field within the target, sixteen at a time. Those of one batch are
    /// near each other, and some may be 0.
    using Batch =
        std::function<void(const std::array<Piece::Column, 3>& position, const Piece::Column& charge)>;
    void forEachBatch(const Charges& charges, const Target& target, const Batch& visit) const;
    PointField fieldAt(const Charges& charges, const Vec3& point) const;

private:
    struct Place {
        std::size_t first = 0;
        Extent extent;
        double reach = 0;
        Pieces pieces;
        /// Of its nodes. The first stands in for those that it lacks.
        std::array<Piece::Column, 3> position{};
    };

    std::vector<Panel> panels_;
    std::vector<Place> places_;
    std::vector<Node> nodes_;
    double separation_;
};

std::size_t countNodes(std::span<const Panel> panels);

} // namespace corpuscle::bem
