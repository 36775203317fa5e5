#include "plugins/fields/electrodes/induction.h"

#include "core/base/parallel.h"

namespace corpuscle::bem {
namespace {

/// More than so many particles are a crowd.
constexpr std::size_t few = 16;
constexpr std::size_t nodesForCrowd = 1300, mostNodesForFew = 2000;
/// Panels follow a particle until it is this share of a body's size from its surface, or touches it.
constexpr double nearest = 1e-3;

/// How long a panel may be against its distance from one source.
struct Demand {
    Vec3 position;
    double ratio = 0;
    /// For each body.
    std::vector<double> gaps;
};

double distanceBetween(const Panel& panel, const Extent& extent, const Demand& demand) {
    const double gap = demand.gaps[panel.body],
                 beyond = length(demand.position - extent.centre) - extent.radius;
    if (beyond * demand.ratio > 2 * extent.radius)
        return beyond;
    double least = HUGE_VAL;
    for (const double u : {0.0, 0.25, 0.5, 0.75, 1.0})
        for (const double v : {0.0, 0.25, 0.5, 0.75, 1.0})
            least = std::min(least, squaredLength(panel.pointAt({u, v}) - demand.position));
    return std::max(gap, std::sqrt(least) - extent.radius / 4);
}

void refineFor(const Panel& panel, std::span<const Demand> demands, std::vector<Panel>& panels) {
    const Extent extent = panel.extentOf();
    double longest = HUGE_VAL;
    for (const Demand& demand : demands)
        longest = std::min(longest, demand.ratio * distanceBetween(panel, extent, demand));
    const auto isCoarse = [&](std::size_t side) {
        return extent.lengths[side] > longest / (panel.spans[side].order == 2 ? 4 : 1);
    };
    if (!isCoarse(0) && !isCoarse(1))
        return panels.push_back(panel);
    std::vector<Panel> finer;
    panel.refine({isCoarse(0), isCoarse(1)}, finer);
    for (const Panel& each : finer)
        refineFor(each, demands, panels);
}

double gapOf(const PointCharge& source, const Layout& layout, std::size_t body, double least) {
    return std::max(
        {std::abs(layout.distance(body, source.position)), source.radius, least * layout.sizeOf(body)});
}

} // namespace

bool imagesMatter(std::span<const PointCharge> sources, const Layout& layout, double volts,
                  double tolerance) {
    double sum = 0;
    for (const PointCharge& source : sources) {
        sum +=
            std::abs(source.charge) / gapOf(source, layout, layout.nearestTo(source.position).body, nearest);
        if (sum > 0.03 * tolerance * volts)
            return true;
    }
    return false;
}

std::vector<Panel> evenPanels(const Solution& coarse) {
    std::vector<Panel> panels = coarse.mesh().panels();
    for (double longest = coarse.layout().size();; longest /= 1.2) {
        std::vector<Panel> finer;
        for (const Panel& panel : panels) {
            const std::array lengths = panel.extentOf().lengths;
            panel.refine({lengths[0] > longest, lengths[1] > longest}, finer);
        }
        if (countNodes(finer) > nodesForCrowd)
            return panels;
        panels = std::move(finer);
    }
}

std::vector<Panel> panelsFor(std::span<const PointCharge> sources, const Solution& coarse, double volts,
                             double tolerance) {
    if (sources.size() > few)
        return evenPanels(coarse);
    const Layout& layout = coarse.layout();
    for (double least = nearest;; least *= 3) {
        std::vector<Demand> demands;
        for (const PointCharge& source : sources) {
            Demand demand{source.position};
            for (std::size_t body = 0; body < layout.bodies().size(); ++body)
                demand.gaps.push_back(gapOf(source, layout, body, least));
            // An image whose pull is faint beside the electrodes' own may be as much rougher.
            const double pull = std::abs(source.charge) / std::pow(2 * std::ranges::min(demand.gaps), 2);
            const double allowed = tolerance * (1 + volts / layout.size() / pull);
            demand.ratio = 2.2 * std::pow(allowed / 1e-3, 1.0 / 7);
            if (allowed < 1)
                demands.push_back(std::move(demand));
        }
        std::vector<Panel> panels;
        for (const Panel& panel : coarse.mesh().panels())
            refineFor(panel, demands, panels);
        if (countNodes(panels) <=
                std::max(mostNodesForFew, coarse.mesh().nodes().size() + mostNodesForFew / 2) ||
            least > 1)
            return panels;
    }
}

/// Each node's equation gets the mean of a particle's potential over that node's polynomial, which by
/// reciprocity is what the node gives at the particle. So the forces have an energy, and stay finite at the
/// surface.
Charges inducedBy(std::span<const PointCharge> sources, const Solution& solution) {
    const Mesh& mesh = solution.mesh();
    std::vector<double> charges(sources.size()), sides(mesh.nodes().size());
    for (std::size_t k = 0; k < sources.size(); ++k)
        charges[k] = sources[k].charge / solution.layout().permittivityAt(sources[k].position);
    const auto addPanel = [&](std::size_t panel) {
        const std::size_t first = mesh.firstNodeOf(panel);
        const bool dielectric = mesh.nodes()[first].contrast.has_value();
        for (std::size_t k = 0; k < sources.size(); ++k)
            for (std::size_t axis = 0; axis < (dielectric ? 3U : 1U); ++axis) {
                const Influence influence =
                    mesh.influenceOf(panel, sources[k].position, dielectric ? unitVector(axis) : Vec3{});
                for (std::size_t j = 0; j < mesh.panels()[panel].nodes(); ++j) {
                    const Node& node = mesh.nodes()[first + j];
                    sides[first + j] += charges[k] * sideFor(node, influence.potential[j],
                                                             -influence.field[j] * node.normal[axis]);
                }
            }
    };
    const std::size_t tasks = sources.size() > few ? mesh.panels().size() : 1;
    parallelFor(tasks, [&](std::size_t task) {
        for (std::size_t panel = task; panel < mesh.panels().size(); panel += tasks)
            addPanel(panel);
    });
    std::vector<double> enclosed(solution.layout().bodies().size());
    for (std::size_t body = 0; body < enclosed.size(); ++body)
        for (std::size_t k = 0; k < sources.size() && solution.layout().bodies()[body].permittivity; ++k)
            enclosed[body] += solution.layout().distance(body, sources[k].position) < 0 ? charges[k] : 0;
    return solution.answerTo(sides, enclosed);
}

} // namespace corpuscle::bem
