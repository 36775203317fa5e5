// The equations of a large mesh: all nodes as point charges, which a solver sums, plus a sparse correction
// for the panels that are near.

#include "core/api/registry.h"
#include "core/api/solver.h"
#include "core/base/parallel.h"
#include "core/numerics/box_grid.h"
#include "plugins/fields/electrodes/equations/equations.h"

#include <Eigen/Jacobi>
#include <Eigen/LU>

namespace corpuscle::bem {
namespace {

using Vector = Eigen::VectorXd;

/// The sum is softened by this share of each panel's size, so that a node's own term is finite.
constexpr double softening = 1e-3;

/// Saad and Schultz's GMRES (SIAM J. Sci. Stat. Comput. 7, 856, 1986), without restarts. Returns the x that
/// brings |apply(x) − b| below `goal`, or the best after so many products.
Vector gmres(const std::function<Vector(const Vector&)>& apply, const Vector& b, double goal, int most) {
    std::vector<Vector> basis{b.normalized()};
    std::vector<Eigen::JacobiRotation<double>> rotations;
    Eigen::MatrixXd hessenberg = Eigen::MatrixXd::Zero(most + 1, most);
    Vector residual = Vector::Unit(most + 1, 0) * b.norm();
    int size = 0;
    for (; size < most && std::abs(residual[size]) > goal; ++size) {
        Vector next = apply(basis.back());
        auto column = hessenberg.col(size);
        for (int k = 0; k <= size; ++k)
            next -= (column[k] = next.dot(basis[static_cast<std::size_t>(k)])) *
                    basis[static_cast<std::size_t>(k)];
        column[size + 1] = next.norm();
        basis.push_back(next.normalized());
        for (int k = 0; k < size; ++k)
            column.applyOnTheLeft(k, k + 1, rotations[static_cast<std::size_t>(k)].adjoint());
        rotations.emplace_back().makeGivens(column[size], column[size + 1]);
        column.applyOnTheLeft(size, size + 1, rotations.back().adjoint());
        residual.applyOnTheLeft(size, size + 1, rotations.back().adjoint());
    }
    const Vector weights =
        hessenberg.topLeftCorner(size, size).triangularView<Eigen::Upper>().solve(residual.head(size));
    Vector x = Vector::Zero(b.size());
    for (int k = 0; k < size; ++k)
        x += weights[k] * basis[static_cast<std::size_t>(k)];
    return x;
}

class Iterated final : public Equations {
public:
    Iterated(const Mesh& mesh, double tolerance, const Context& context)
        : mesh_(mesh),
          tolerance_(tolerance),
          context_(context),
          position_(mesh.nodes().size()),
          radius_(padded(mesh.nodes().size())),
          rows_(mesh.nodes().size()),
          blocks_(mesh.panels().size()) {
        for (std::size_t i = 0; const Node& node : mesh.nodes()) {
            setVectorAt(position_.columns(), i, node.position);
            radius_[i++] = mesh.extentOf(node.panel).radius;
            anyDielectric_ |= node.contrast.has_value();
        }
        points_ = {readOnly(position_.columns()), radius_.data()};
        BoxGrid grid(3, {});
        grid.assign(mesh.panels().size(), [&](BoxGrid::Item k) {
            return Box{mesh.extentOf(k).centre, mesh.reachOf(k)};
        });
        parallelFor(mesh.panels().size(), [&](std::size_t panel) {
            std::vector<BoxGrid::Item> near{static_cast<BoxGrid::Item>(panel)};
            grid.forEachNeighbour(near[0], [&](BoxGrid::Item other) { near.push_back(other); });
            std::ranges::sort(near);
            addRows(panel, near);
        });
    }

    /// The tree's error differs from sum to sum, so the true residual is found after each run of GMRES.
    Charges solve(std::span<const double> sides) const override {
        constexpr int mostRuns = 6, mostProducts = 120;
        Component settings = context_.registry().defaultSettings().solver;
        settings.values.set("tolerance", tolerance_ / 30);
        const auto solver = context_.registry().create<Solver>(settings, worldOf(Physics()));
        const Eigen::Map<const Vector> b(sides.data(), std::ssize(sides));
        const double goal = tolerance_ / 30 * b.norm();
        Vector x = Vector::Zero(b.size()), residual = b;
        for (int run = 0; residual.norm() > 3 * goal; ++run) {
            if (run == mostRuns || !residual.allFinite())
                throw RunError(
                    Text::tr("the charges of the electrodes cannot be found; look for surfaces that "
                             "cross or lie on each other"));
            x += preconditioned(gmres([&](const Vector& v) { return product(preconditioned(v), *solver); },
                                      residual, goal, mostProducts));
            residual = b - product(x, *solver);
        }
        return {x.begin(), x.end()};
    }

private:
    struct Row {
        std::vector<std::uint32_t> panels;
        /// For each node of each of those, the true coefficient less what the sum gives.
        std::vector<double> corrections;
    };

    void addRows(std::size_t panel, std::span<const BoxGrid::Item> near) {
        const auto count = static_cast<Eigen::Index>(mesh_.panels()[panel].nodes());
        Eigen::MatrixXd block(count, count);
        for (Eigen::Index k = 0; k < count; ++k) {
            const std::size_t i = mesh_.firstNodeOf(panel) + static_cast<std::size_t>(k);
            const Node& node = mesh_.nodes()[i];
            for (const BoxGrid::Item other : near) {
                if (mesh_.isFar(other, {node.position, mesh_.separation()}))
                    continue;
                const Piece::Column exact = coefficientsOf(mesh_, i, other);
                if (other == panel)
                    block.row(k) = Eigen::Map<const Vector>(exact.data(), count);
                rows_[i].panels.push_back(other);
                for (std::size_t j = 0; j < mesh_.panels()[other].nodes(); ++j)
                    rows_[i].corrections.push_back(exact[j] - summed(i, mesh_.firstNodeOf(other) + j));
            }
            rows_[i].corrections.shrink_to_fit();
        }
        blocks_[panel] = block.inverse();
    }

    /// The coefficient that the sum over points gives.
    double summed(std::size_t i, std::size_t j) const {
        const Node& node = mesh_.nodes()[i];
        const Vec3 apart = node.position - mesh_.nodes()[j].position;
        const double soft = softening * (radius_[i] + radius_[j]),
                     inverse = 1 / std::sqrt(squaredLength(apart) + soft * soft);
        return -sideFor(node, inverse, dot(apart, node.normal) * inverse * inverse * inverse);
    }

    /// By the inverse of each panel's own block.
    Vector preconditioned(const Vector& v) const {
        Vector result(v.size());
        for (std::size_t panel = 0; panel < blocks_.size(); ++panel) {
            const auto first = static_cast<Eigen::Index>(mesh_.firstNodeOf(panel)),
                       count = blocks_[panel].rows();
            result.segment(first, count).noalias() = blocks_[panel] * v.segment(first, count);
        }
        return result;
    }

    Vector product(const Vector& x, Solver& solver) const {
        const std::size_t count = rows_.size();
        AlignedDoubles charge(padded(count)), unit(padded(count)), potential(padded(count));
        std::ranges::copy(x, charge.begin());
        std::fill_n(unit.begin(), count, 1.0);
        const PairLaw law{.coupling = {1}, .contactFraction = softening};
        const Sources sources{points_.position, points_.radius, {charge.data()}},
            targets{points_.position, points_.radius, {unit.data()}};
        VectorBuffer field(count);
        solver.addPotentialsAt(law, sources, targets, potential, {});
        if (anyDielectric_)
            solver.addForcesOn(law, sources, targets, field.columns(), {});

        Vector result(x.size());
        constexpr std::size_t share = 256;
        parallelFor((count + share - 1) / share, [&](std::size_t part) {
            for (std::size_t i = part * share; i < std::min(count, (part + 1) * share); ++i) {
                const Node& node = mesh_.nodes()[i];
                double sum = -sideFor(node, potential[i], dot(vectorAt(field.columns(), i), node.normal));
                const double* correction = rows_[i].corrections.data();
                for (const std::uint32_t panel : rows_[i].panels)
                    for (const double q :
                         std::span(&charge[mesh_.firstNodeOf(panel)], mesh_.panels()[panel].nodes()))
                        sum += *correction++ * q;
                result[static_cast<Eigen::Index>(i)] = sum;
            }
        });
        return result;
    }

    const Mesh& mesh_;
    double tolerance_;
    Context context_;
    VectorBuffer position_;
    AlignedDoubles radius_;
    Sources points_;
    bool anyDielectric_ = false;
    std::vector<Row> rows_;
    std::vector<Eigen::MatrixXd> blocks_;
};

} // namespace

std::unique_ptr<Equations> iterated(const Mesh& mesh, double tolerance, const Context& context) {
    return std::make_unique<Iterated>(mesh, tolerance, context);
}

} // namespace corpuscle::bem
