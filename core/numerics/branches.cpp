#include "core/numerics/branches.h"

namespace corpuscle {

namespace {

using Node = Expression::Node;
using enum Expression::Operation;

/// Nothing comes of so little steepness, so it is not worth asking in which branch it lies.
constexpr double negligible = 1e-6;

bool isSwitch(const Expression::Step& step) {
    return step.operation == Less ||
           (step.operation == Function &&
            Expression::functions()[step.index()].shape == Expression::Function::Shape::Stairs);
}

bool isSteep(const Expression::Step& step, const Expression::Step& second) {
    return canBeSteep(step) && (step.operation != Divide || second.operation != Constant);
}

/// They last until the next call.
const std::vector<Interval>& boundsFor(std::span<const Expression::Step> steps,
                                       std::span<const Interval> inputs) {
    thread_local std::vector<Interval> bounds;
    bounds.resize(std::max(bounds.size(), steps.size()));
    Interval* all = bounds.data();
    for (std::size_t node = 0; const Expression::Step& step : steps) {
        const auto [a, b, c] = step.operands;
        all[node++] = step.operation == Input ? inputs[step.index()] : boundsOf(step, all[a], all[b], all[c]);
    }
    return bounds;
}

/// Bounds are lost beyond a pole, which has its own step to speak for it, and where a branch has no value.
double steepnessWithin(const Expression::Step& step, std::span<const Interval> bounds) {
    const Interval a = step.operation == Divide ? Interval() : bounds[step.operands[0]],
                   b = bounds[step.operands[1]];
    return std::isfinite(a.width() + b.width()) ? steepnessOf(step, a, b) : 0;
}

} // namespace

Branches::Branches(const Expression& expression, std::span<const Node> formulas) {
    const std::vector<bool> needed = expression.neededFor(formulas);
    std::vector<Node> wanted;
    for (Node node = 0; node < needed.size(); ++node) {
        const Expression::Step& step = expression[node];
        if (needed[node] && isSwitch(step))
            switchNodes_.push_back(node);
        if (needed[node] && isSteep(step, expression[step.operands[1]])) {
            steep_.push_back(step);
            wanted.push_back(step.operation == Divide ? Expression::zero : step.operands[0]);
            wanted.push_back(step.operands[1]);
        }
    }
    wanted.insert(wanted.end(), switchNodes_.begin(), switchNodes_.end());
    steps_ = expression.extract(wanted);
    auto next = wanted.begin();
    for (Expression::Step& step : steep_)
        step.operands = {*next++, *next++};
    switches_.assign(next, wanted.end());
    if (!switches_.empty() && !steep_.empty()) {
        results_.assign(formulas.begin(), formulas.end());
        whole_ = expression.extract(results_);
    }
}

Branches::Survey Branches::survey(std::span<const Interval> inputs) const {
    const std::vector<Interval>& bounds = boundsFor(steps_, inputs);
    Survey survey;
    for (const Node node : switches_)
        survey.switches |= bounds[node].low != bounds[node].high;
    for (const Expression::Step& step : steep_)
        survey.steepness = std::max(survey.steepness, steepnessWithin(step, bounds));
    if (survey.steepness > negligible && !whole_.empty())
        survey.steepness = steepnessOfTakenBranches(inputs);
    return survey;
}

double Branches::steepnessOfTakenBranches(std::span<const Interval> inputs) const {
    const std::vector<Interval>& bounds = boundsFor(whole_, inputs);
    const auto vanishes = [&](Node node) { return bounds[node].low == 0 && bounds[node].high == 0; };
    thread_local std::vector<std::uint8_t> taken;
    taken.assign(whole_.size(), 0);
    for (const Node node : results_)
        taken[node] = 1;
    double steepness = 0;
    for (std::size_t node = whole_.size(); node-- > 0;) {
        const Expression::Step& step = whole_[node];
        const auto [a, b, c] = step.operands;
        const bool product = step.operation == Multiply || step.operation == Chain;
        if (taken[node] == 0)
            continue;
        // A factor of 0, as in (t < 1) * x, switches the other off.
        if ((product || step.operation == Divide || step.operation == Select) && vanishes(a)) {
            taken[a] = taken[c] = 1;
        } else if (product && vanishes(b)) {
            taken[b] = 1;
        } else if (step.operation == Select && !bounds[a].holds(0)) {
            taken[a] = taken[b] = 1;
        } else {
            taken[a] = taken[b] = taken[c] = 1;
            if (isSteep(step, whole_[b]))
                steepness = std::max(steepness, steepnessWithin(step, bounds));
        }
    }
    return steepness;
}

std::span<const double> Branches::positionsAt(std::span<const Interval> inputs) const {
    const std::vector<Interval>& bounds = boundsFor(steps_, inputs);
    thread_local std::vector<double> positions;
    positions.clear();
    for (const Node node : switches_)
        positions.push_back(bounds[node].low);
    return positions;
}

Node switchingFunctionOf(Expression& expression, Node node) {
    const Expression::Step step = expression[node];
    return step.operation == Less ? expression.difference(step.operands[1], step.operands[0])
                                  : step.operands[0];
}

} // namespace corpuscle
