#include "plugins/forces/formula/directions.h"

#include <algorithm>
#include <optional>

namespace corpuscle {

namespace {

using Node = Expression::Node;
using enum Expression::Operation;

/// Shared factors, as in a square of a square, could make the list grow without bounds.
constexpr std::size_t mostFactors = 64;

struct Factor {
    Node node;
    bool divides;
};

void addFactors(const Expression& e, Node node, bool divides, std::vector<Factor>& factors) {
    const Expression::Step& step = e[node];
    const bool splits = step.operation == Multiply || step.operation == Divide;
    if (factors.size() < mostFactors && splits) {
        addFactors(e, step.operands[0], divides, factors);
        addFactors(e, step.operands[1], divides != (step.operation == Divide), factors);
    } else if (step.operation == Inverse) {
        addFactors(e, step.operands[0], !divides, factors);
    } else {
        factors.push_back({node, divides});
    }
}

bool isSquareOf(const Expression::Step& step, Node u) {
    return step.operands[0] == u && ((step.operation == WholePower && step.value == 2) ||
                                     (step.operation == Multiply && step.operands[1] == u));
}

bool sumHoldsSquareOf(const Expression& e, Node sum, Node u) {
    const Expression::Step& step = e[sum];
    return step.operation == Add
               ? sumHoldsSquareOf(e, step.operands[0], u) || sumHoldsSquareOf(e, step.operands[1], u)
               : isSquareOf(step, u);
}

/// Whether it is a sum of squares and nothing else. One with a constant in it is already rounded off.
bool isSumOfSquares(const Expression& e, Node sum) {
    const Expression::Step& step = e[sum];
    return step.operation == Add ? isSumOfSquares(e, step.operands[0]) && isSumOfSquares(e, step.operands[1])
                                 : isSquareOf(step, step.operands[0]);
}

bool isSizeOf(const Expression& e, Node size, Node u) {
    const Expression::Step& step = e[size];
    if (step.operation == SquareRoot)
        return isSquareOf(e[step.operands[0]], u);
    return step.operation == Function && Expression::functions()[step.index()].name == "abs" &&
           step.operands[0] == u;
}

/// What takes the place of the quotient, if that is a direction.
std::optional<Node> directionOf(Expression& e, Node above, Node below) {
    if (isSizeOf(e, below, above))
        return e.call("sign", above);
    if (isSizeOf(e, above, below))
        return e.call("sign", below);
    const Node sum = e[below].operands[0];
    if (e[below].operation != SquareRoot || !isSumOfSquares(e, sum) || !sumHoldsSquareOf(e, sum, above))
        return std::nullopt;
    return e.apply(Select, e.apply(Less, Expression::zero, sum), e.quotient(above, below), Expression::zero);
}

Node withDirection(Expression& e, Node product, std::span<const std::size_t> velocities) {
    std::vector<Factor> factors;
    addFactors(e, product, false, factors);
    for (const Factor& below : factors) {
        const auto moves = [&](std::size_t input) { return e.dependsOn(below.node, input); };
        if (!below.divides || std::ranges::none_of(velocities, moves))
            continue;
        for (const Factor& above : factors)
            if (std::optional result =
                    above.divides ? std::nullopt : directionOf(e, above.node, below.node)) {
                for (const Factor& other : factors)
                    if (&other != &above && &other != &below)
                        result = e.apply(other.divides ? Divide : Multiply, *result, other.node);
                return *result;
            }
    }
    return product;
}

Node nodeOf(Expression& e, const Expression::Step& step) {
    const auto [a, b, c] = step.operands;
    if (step.operation == Function)
        return e.call(Expression::functions()[step.index()].name, a);
    return step.operation == WholePower ? e.power(a, step.value) : e.apply(step.operation, a, b, c);
}

} // namespace

Node withDirectionsAtRest(Expression& expression, Node formula, std::span<const std::size_t> velocities) {
    const std::vector<bool> needed = expression.neededFor({&formula, 1});
    std::vector<Node> renewed(needed.size());
    for (Node node = 0; node < needed.size(); ++node) {
        if (!needed[node])
            continue;
        Expression::Step step = expression[node];
        for (Node& operand : step.operands)
            operand = renewed[operand];
        renewed[node] = step.operands == expression[node].operands ? node : nodeOf(expression, step);
        if (step.operation == Multiply || step.operation == Divide)
            renewed[node] = withDirection(expression, renewed[node], velocities);
    }
    return renewed[formula];
}

} // namespace corpuscle
