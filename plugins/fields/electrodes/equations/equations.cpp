#include "plugins/fields/electrodes/equations/equations.h"

#include "core/base/parallel.h"
#include "plugins/fields/electrodes/equations/lu_factors.h"

#include <numbers>

namespace corpuscle::bem {
namespace {

class Factorised final : public Equations {
public:
    explicit Factorised(const Mesh& mesh) : factors_(mesh.nodes().size()) {
        parallelFor(mesh.panels().size(), [&](std::size_t panel) {
            for (std::size_t node = 0; node < mesh.nodes().size(); ++node) {
                const Piece::Column row = coefficientsOf(mesh, node, panel);
                for (std::size_t j = 0; j < mesh.panels()[panel].nodes(); ++j)
                    factors_.column(mesh.firstNodeOf(panel) + j)[node] = row[j];
            }
        });
        factors_.factorise();
    }

    Charges solve(std::span<const double> sides) const override { return factors_.solve(sides); }

private:
    LuFactors factors_;
};

} // namespace

Piece::Column coefficientsOf(const Mesh& mesh, std::size_t node, std::size_t panel) {
    const Node& at = mesh.nodes()[node];
    const std::optional<std::size_t> own =
        at.panel == panel ? std::optional(node - mesh.firstNodeOf(panel)) : std::nullopt;
    Piece::Column row{};
    if (!at.covered) {
        const Vec3 direction = at.contrast ? at.normal : Vec3{};
        const bool foreign = mesh.panels()[panel].body != mesh.panels()[at.panel].body;
        const Influence influence =
            mesh.influenceOf(panel, at.position - at.normal * (foreign ? at.inset : 0), direction, own);
        if (!at.contrast)
            return influence.potential;
        for (std::size_t j = 0; j < row.size(); ++j)
            row[j] = -sideFor(at, 0, influence.field[j]);
    }
    if (own)
        row[*own] += 2 * std::numbers::pi / std::sqrt(at.area);
    return row;
}

std::unique_ptr<Equations> factorised(const Mesh& mesh) {
    return std::make_unique<Factorised>(mesh);
}

} // namespace corpuscle::bem
