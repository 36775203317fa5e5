#include "plugins/fields/electrodes/solution.h"

#include "core/base/display_units.h"
#include "core/base/progress.h"
#include "plugins/fields/electrodes/panels/meshing.h"

#include <QScopeGuard>

#include <numeric>

namespace corpuscle::bem {
namespace {

/// Up to so many unknowns are factorised for each right side, and at most.
constexpr std::size_t mostForOneUse = 1500, mostForManyUses = 6000;
constexpr std::size_t mostRings = 5000, mostUnknowns = 600'000;
constexpr int mostRounds = 16;
/// The last term of a panel's series overstates the error of the field by about these factors, and that of
/// the whole charge by far more. Rings cost so little that they are not given the benefit.
constexpr double overstatement = 4, overstatementAtEdge = 8;

/// The last term of the Legendre series of the charge along one side. The term before it counts a little,
/// since symmetry may make the last vanish.
double lastTerm(const Mesh& mesh, std::size_t index, std::size_t side, const double* charges) {
    const Panel& panel = mesh.panels()[index];
    const std::size_t order = panel.spans[side].order;
    std::array<std::array<double, 2>, GaussRule::most> terms{};
    for (std::size_t node = 0; node < panel.nodes(); ++node) {
        const double share = panel.sharesOf(node)[side], x = 2 * share - 1;
        const double q = charges[node] * panel.spans[side].taperAt(0.5) / panel.spans[side].taperAt(share);
        auto& line = terms[side == 0 ? node % panel.spans[1].order : node / panel.spans[1].order];
        line[0] += q * (order == 2 ? 3 * x : 7 * x * (5 * x * x - 3) / 2);
        line[1] += q * (order == 2 ? 0 : 5 * (3 * x * x - 1) / 2);
    }
    double sum = 0;
    for (const auto& [last, before] : terms)
        sum += std::max(std::abs(last), std::abs(before) / 10);
    return sum;
}

/// Along each side, an estimate of the panel's error in volts. It is weighed by the root of its share of the
/// feature, as in the norm of energy, so that refining towards a singular line comes to an end.
std::array<double, 2> errorsOf(const Mesh& mesh, std::size_t index, const Charges& charges) {
    const Panel& panel = mesh.panels()[index];
    const std::array lengths = mesh.extentOf(index).lengths;
    std::array<double, 2> errors{};
    const double longest = std::ranges::max(lengths);
    const bool atEdge = panel.spans[0].power > 1 || panel.spans[1].power > 1;
    for (std::size_t side = 0; side < (panel.isRing() ? 1U : 2U); ++side) {
        // The potential of a strip, for its charge and its length, grows with the logarithm of its
        // slenderness.
        const double volts = lastTerm(mesh, index, side, &charges[mesh.firstNodeOf(index)]) / longest *
                             (1 + std::log(longest / lengths[side]));
        errors[side] = volts * std::sqrt(std::min(1.0, lengths[side] / panel.feature[side])) /
                       (panel.isRing() ? 1
                        : atEdge       ? overstatementAtEdge
                                       : overstatement);
    }
    return errors;
}

/// In a strong dielectric or a narrow gap, a potential is a small difference of large ones, which magnifies
/// the error of quadrature by about this. `answers` are for a volt, and may be none.
double magnificationOf(const Layout& layout, std::span<const Charges> answers) {
    double most = 1;
    for (const Body& body : layout.bodies())
        most = std::max(most, body.permittivity.value_or(1) / 3);
    for (const Charges& charges : answers)
        most = std::max(most, std::transform_reduce(charges.begin(), charges.end(), 0.0, std::plus(),
                                                    [](double q) { return std::abs(q); }) /
                                  (4 * layout.size()));
    return std::min(most, 100.0);
}

} // namespace

Solution::Solution(std::shared_ptr<const Layout> layout, std::vector<Panel> panels, double tolerance,
                   const Context& context)
    : layout_(std::move(layout)), tolerance_(tolerance), magnification_(magnificationOf(*layout_, {})) {
    solveOn(std::move(panels), nullptr, mostForManyUses, context);
}

Solution::Solution(std::shared_ptr<const Layout> layout, const Request& request, const Context& context)
    : layout_(std::move(layout)),
      tolerance_(request.tolerance),
      magnification_(magnificationOf(*layout_, {})) {
    const QString task = Text::tr("Solving for the electrodes");
    const auto done = qScopeGuard([&] { context.reportProgress(task, 1); });
    const bool rings = request.mayUseRings && layout_->axis() && request.applied == nullptr;
    std::vector<Panel> panels = firstPanels(*layout_, rings);
    double worst = HUGE_VAL;
    std::size_t worstBody = panels.back().body;
    for (int round = 0; round < mostRounds && countNodes(panels) <= (rings ? mostRings : mostUnknowns);
         ++round) {
        context.reportProgress(task, std::min(0.9, 1 / (1 + std::log(worst / tolerance_))));
        throwIfStopped(context.host().stop);
        const double appliedVolts =
            solveOn(std::exchange(panels, {}), request.applied,
                    std::min(mostForManyUses, mostForOneUse * (1 + layout_->conductors())), context);
        equations_.reset();
        worst = 0;
        for (std::size_t index = 0; index < mesh_->panels().size(); ++index) {
            std::array<bool, 2> coarse{};
            for (const Charges& charges : answers_) {
                const std::array errors = errorsOf(*mesh_, index, charges);
                for (std::size_t side = 0; side < 2; ++side) {
                    const double error = errors[side] / (&charges == &applied() ? appliedVolts : 1);
                    coarse[side] |= error > tolerance_;
                    if (!(error <= worst))
                        std::tie(worst, worstBody) = std::pair(error, mesh_->panels()[index].body);
                }
            }
            mesh_->panels()[index].refine(coarse, panels);
        }
        const double used = std::exchange(
            magnification_, magnificationOf(*layout_, std::span(answers_).first(layout_->conductors())));
        if (worst <= tolerance_ && magnification_ < 3 * used)
            return;
    }
    const QString& name = layout_->bodies()[worstBody].name;
    if (!mesh_)
        throw RunError(
            Text::tr("the electrodes have too many faces: they need %1 unknowns, and the limit is %2")
                .arg(countNodes(panels))
                .arg(rings ? mostRings : mostUnknowns));
    throw RunError(
        Text::tr("the field of “%1” could be found only to %2; raise solver.field_tolerance, or widen "
                 "the narrowest gap")
            .arg(name, formatNumber(worst, 1)));
}

double Solution::solveOn(std::vector<Panel> panels, const FieldSource* applied, std::size_t mostFactorised,
                         const Context& context) {
    equations_.reset();
    mesh_ = std::make_unique<Mesh>(*layout_, std::move(panels), separationFor(tolerance_ / magnification_));
    const std::vector<Node>& nodes = mesh_->nodes();
    equations_ = nodes.size() <= mostFactorised || mesh_->panels()[0].isRing()
                     ? factorised(*mesh_)
                     : iterated(*mesh_, tolerance_, context);

    fluxes_ = FluxBalance(*layout_, *mesh_, *equations_);
    answers_.assign(layout_->conductors() + 1, Charges(nodes.size()));
    std::vector<double> sides(nodes.size());
    for (std::size_t conductor = 0; conductor < layout_->conductors(); ++conductor) {
        for (std::size_t i = 0; i < nodes.size(); ++i)
            sides[i] =
                !nodes[i].covered && layout_->conductorOf(mesh_->panels()[nodes[i].panel].body) == conductor
                    ? 1
                    : 0;
        answers_[conductor] = answerTo(sides);
    }
    if (applied == nullptr)
        return 1;
    sides = sidesFor(*applied, 0, *layout_, *mesh_);
    answers_.back() = answerTo(sides);
    return std::max(std::numeric_limits<double>::min(), voltsOf(sides, *layout_, *mesh_));
}

Charges Solution::answerTo(std::span<const double> sides, std::span<const double> enclosed) const {
    Charges charges = equations_->solve(sides);
    fluxes_.restore(charges, enclosed);
    return charges;
}

std::vector<double> Solution::freeCharges(const Charges& charges) const {
    std::vector<double> sums(layout_->bodies().size());
    for (std::size_t i = 0; const Node& node : mesh_->nodes()) {
        sums[mesh_->panels()[node.panel].body] += node.contrast ? 0 : charges[i] * node.permittivity;
        ++i;
    }
    return sums;
}

void Solution::addVoltages(std::span<const double> voltages, Charges& charges) const {
    for (std::size_t conductor = 0; conductor < voltages.size(); ++conductor)
        for (std::size_t i = 0; i < charges.size() && voltages[conductor] != 0; ++i)
            charges[i] += voltages[conductor] * perVolt(conductor)[i];
}

double voltsOf(std::span<const double> sides, const Layout& layout, const Mesh& mesh) {
    double volts = 0;
    for (std::size_t i = 0; const Node& node : mesh.nodes()) {
        const double size = layout.sizeOf(mesh.panels()[node.panel].body);
        volts =
            std::max(volts, std::abs(sides[i++]) * (node.contrast ? size / (4 * std::sqrt(node.area)) : 1));
    }
    return volts;
}

/// A field without a potential is integrated along a straight way from the centre of each body.
std::vector<double> sidesFor(const FieldSource& applied, double time, const Layout& layout,
                             const Mesh& mesh) {
    const std::size_t count = mesh.nodes().size();
    VectorBuffer points(count), field(count);
    std::vector<double> potential(count);
    const auto wayTo = [&](const Node& node) {
        return node.position + layout.origin() -
               layout.bodies()[mesh.panels()[node.panel].body].shape->centre();
    };
    const auto sample = [&](double share, std::span<double> potentials) {
        for (std::size_t i = 0; const Node& node : mesh.nodes())
            setVectorAt(points.columns(), i++, node.position + layout.origin() - wayTo(node) * (1 - share));
        applied.addFields(readOnly(points.columns()), time,
                          {.electric = field.cleared(count), .potential = potentials});
    };

    const bool integrates = applied.fieldTraits().nonconservative;
    if (integrates) {
        constexpr int parts = 4;
        const GaussRule& rule = gaussRule(GaussRule::most);
        sample(0, potential);
        for (int part = 0; part < parts; ++part)
            for (std::size_t k = 0; k < rule.order; ++k) {
                sample((part + rule.nodes[k]) / parts, {});
                for (std::size_t i = 0; i < count; ++i)
                    potential[i] -=
                        dot(vectorAt(field.columns(), i), wayTo(mesh.nodes()[i])) * rule.weights[k] / parts;
            }
    }
    sample(1, integrates ? std::span<double>() : potential);
    std::vector<double> sides(count);
    for (std::size_t i = 0; i < count; ++i)
        sides[i] =
            sideFor(mesh.nodes()[i], potential[i], dot(vectorAt(field.columns(), i), mesh.nodes()[i].normal));
    return sides;
}

} // namespace corpuscle::bem
