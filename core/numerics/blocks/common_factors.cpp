#include "core/numerics/blocks/common_factors.h"

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

using Node = Expression::Node;
using enum Expression::Operation;

/// number · common · rest
struct Factors {
    double number = 1;
    Node common = 0, rest = 0;
    bool isCommon = false;
};

class Gatherer {
public:
    Gatherer(Expression& e, std::size_t common) : e_(e), one_(e.constant(1)), common_(common) {}

    /// The nodes must come in rising order.
    void add(Node node) {
        factors_.resize(node + 1);
        factors_[node] = factorsOf(node);
    }

    Node whole(Node node) {
        const Factors& f = factors_[node];
        return f.isCommon ? node : chain(f.rest, e_.product(e_.constant(f.number), f.common));
    }

private:
    /// An input is finite, so a plain product with it is 0 wherever the chain rule's is.
    Node chain(Node outer, Node inner) {
        return e_.apply(e_[outer].operation == Input ? Multiply : Chain, outer, inner);
    }

    Factors factorsOf(Node node) {
        const Expression::Step step = e_[node];
        if (step.operation == Constant)
            return {step.value, one_, one_, true};
        if (step.operation == Input ? step.index() == common_
                                    : std::ranges::all_of(step.operands, [this](Node operand) {
                                          return factors_[operand].isCommon;
                                      }))
            return {1, node, one_, true};

        const Node first = step.operands[0], second = step.operands[1];
        const Factors a = factors_[first], b = factors_[second];
        if (step.operation == Subtract && first == Expression::zero)
            return {-b.number, b.common, b.rest};
        if (step.operation == Add || step.operation == Subtract)
            return {1, one_, e_.apply(step.operation, whole(first), whole(second))};
        // Far from 1, the numbers may be what keeps the rest within range.
        constexpr double range = 1e30;
        const double number = a.number * b.number;
        if ((step.operation == Multiply || step.operation == Chain) && std::abs(number) < range &&
            std::abs(number) > 1 / range)
            return {number, e_.product(a.common, b.common),
                    step.operation == Chain ? chain(a.rest, b.rest) : e_.product(a.rest, b.rest)};
        return {1, one_, node};
    }

    Expression& e_;
    Node one_;
    std::size_t common_;
    std::vector<Factors> factors_;
};

} // namespace

void gatherCommonFactors(Expression& expression, std::span<Node> nodes, std::size_t common) {
    const std::vector<bool> needed = expression.neededFor(nodes);
    Gatherer gatherer(expression, common);
    for (Node node = 0; node < needed.size(); ++node)
        if (needed[node])
            gatherer.add(node);
    for (Node& node : nodes)
        node = gatherer.whole(node);
}

} // namespace corpuscle
