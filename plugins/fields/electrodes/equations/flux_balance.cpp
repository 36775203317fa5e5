#include "plugins/fields/electrodes/equations/flux_balance.h"

#include <Eigen/LU>

#include <numeric>

namespace corpuscle::bem {
namespace {

/// From this contrast on, which is a ratio of 9, the balance is worth a solution of its own.
constexpr double strong = 0.8;

/// Just inside, E·n = 4πσ ÷ (ε inside ÷ ε outside − 1). None if another surface passes through this one,
/// since its nodes would not tell exactly what is enclosed.
std::optional<std::vector<double>> weightsFor(std::size_t body, const Layout& layout, const Mesh& mesh) {
    std::vector<double> weights;
    std::vector<std::optional<bool>> enclosed(layout.bodies().size());
    for (const Node& node : mesh.nodes()) {
        const std::size_t owner = mesh.panels()[node.panel].body;
        const double contrast = node.contrast.value_or(0);
        if (owner == body) {
            if (node.covered || contrast < strong)
                return std::nullopt;
            weights.push_back((1 - contrast) / (2 * contrast));
            continue;
        }
        const bool inside = layout.distance(body, node.position) < 0 && !layout.isOn(body, node.position);
        if (node.atJunction || std::exchange(enclosed[owner], inside).value_or(inside) != inside)
            return std::nullopt;
        weights.push_back(inside ? -1 : 0);
    }
    return weights;
}

double dotOf(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

FluxBalance::FluxBalance(const Layout& layout, const Mesh& mesh, const Equations& equations) {
    for (std::size_t body = 0; body < layout.bodies().size(); ++body)
        if (auto weights =
                layout.bodies()[body].permittivity ? weightsFor(body, layout, mesh) : std::nullopt) {
            std::vector<double> sides;
            for (const Node& node : mesh.nodes())
                sides.push_back(mesh.panels()[node.panel].body == body ? sideFor(node, 0, 1) : 0);
            balances_.push_back({body, std::move(*weights), equations.solve(sides)});
        }
}

void FluxBalance::restore(Charges& charges, std::span<const double> enclosed) const {
    if (balances_.empty())
        return;
    Eigen::MatrixXd matrix(balances_.size(), balances_.size());
    Eigen::VectorXd missing(balances_.size());
    for (Eigen::Index row = 0; const Balance& balance : balances_) {
        for (Eigen::Index column = 0; const Balance& other : balances_)
            matrix(row, column++) = dotOf(balance.weights, other.answer);
        missing[row++] = (enclosed.empty() ? 0 : enclosed[balance.body]) - dotOf(balance.weights, charges);
    }
    const Eigen::VectorXd shares = matrix.partialPivLu().solve(missing);
    for (Eigen::Index k = 0; const Balance& balance : balances_) {
        for (std::size_t i = 0; i < charges.size(); ++i)
            charges[i] += shares[k] * balance.answer[i];
        ++k;
    }
}

} // namespace corpuscle::bem
