#include "plugins/fields/electrodes/equations.h"

#include "core/base/cancellation.h"
#include "core/base/parallel.h"

#include <Eigen/LU>

#include <numbers>

namespace corpuscle::bem {
namespace {

class Factorised final : public Equations {
public:
    explicit Factorised(const Mesh& mesh) : matrix_(matrixOf(mesh)), factors_(matrix_) {}

    Charges solve(std::span<const double> sides) const override {
        Charges charges(sides.size());
        Eigen::Map<Eigen::VectorXd>(charges.data(), matrix_.rows()) =
            factors_.solve(Eigen::Map<const Eigen::VectorXd>(sides.data(), matrix_.rows()));
        return charges;
    }

private:
    static Eigen::MatrixXd matrixOf(const Mesh& mesh) {
        const std::size_t count = mesh.nodes().size();
        Eigen::MatrixXd matrix(count, count);
        parallelFor(mesh.panels().size(), [&](std::size_t panel) {
            double* columns = matrix.data() + mesh.firstNodeOf(panel) * count;
            for (std::size_t node = 0; node < count; ++node) {
                const Piece::Column row = coefficientsOf(mesh, node, panel);
                for (std::size_t j = 0; j < mesh.panels()[panel].nodes(); ++j)
                    columns[j * count + node] = row[j];
            }
        });
        throwIfCancelled();
        return matrix;
    }

    Eigen::MatrixXd matrix_;
    /// They take the matrix's place.
    Eigen::PartialPivLU<Eigen::Ref<Eigen::MatrixXd>> factors_;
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
            own ? influenceOf(mesh.panels()[panel], {at.position, mesh.separation()}, direction, own)
                : mesh.influenceOf(panel, at.position - at.normal * (foreign ? at.inset : 0), direction);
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
