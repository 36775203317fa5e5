#include "core/numerics/branches.h"

namespace corpuscle {

namespace {

using Node = Expression::Node;
using enum Expression::Operation;

bool isSwitch(const Expression::Step& step) {
    return step.operation == Less ||
           (step.operation == Function &&
            Expression::functions()[step.index()].shape == Expression::Function::Shape::Stairs);
}

} // namespace

Branches::Branches(const Expression& expression, std::span<const Node> formulas) {
    const std::vector<bool> needed = expression.neededFor(formulas);
    std::vector<Node> wanted;
    for (Node node = 0; node < needed.size(); ++node) {
        const Expression::Step& step = expression[node];
        if (needed[node] && isSwitch(step))
            switchNodes_.push_back(node);
        const bool byConstant =
            step.operation == Divide && expression[step.operands[1]].operation == Constant;
        if (needed[node] && canBeSteep(step) && !byConstant) {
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
}

const std::vector<Interval>& Branches::boundsFor(std::span<const Interval> inputs) const {
    thread_local std::vector<Interval> bounds;
    bounds.resize(std::max(bounds.size(), steps_.size()));
    for (std::size_t node = 0; const Expression::Step& step : steps_) {
        const auto [a, b, c] = step.operands;
        bounds[node++] =
            step.operation == Input ? inputs[step.index()] : boundsOf(step, bounds[a], bounds[b], bounds[c]);
    }
    return bounds;
}

Branches::Survey Branches::survey(std::span<const Interval> inputs) const {
    const std::vector<Interval>& bounds = boundsFor(inputs);
    Survey survey;
    for (const Node node : switches_)
        survey.switches |= bounds[node].low != bounds[node].high;
    for (const Expression::Step& step : steep_) {
        const Interval &a = bounds[step.operands[0]], &b = bounds[step.operands[1]];
        // Bounds are lost beyond a pole, which has its own step to speak for it, and where a branch that is
        // not taken has no value.
        if (std::isfinite(a.width() + b.width()))
            survey.steepness = std::max(survey.steepness, steepnessOf(step, a, b));
    }
    return survey;
}

std::span<const double> Branches::positionsAt(std::span<const Interval> inputs) const {
    const std::vector<Interval>& bounds = boundsFor(inputs);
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
