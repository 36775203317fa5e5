#include "core/numerics/expression.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <tuple>

namespace corpuscle {
namespace {

using Node = Expression::Node;
using enum Expression::Operation;

/// (one + sign · x²)^exponent
Node quadratic(Expression& e, double one, double sign, Node x, double exponent) {
    return e.power(e.sum(e.constant(one), e.product(e.constant(sign), e.power(x, 2))), exponent);
}

Node negated(Expression& e, Node x) {
    return e.difference(Expression::zero, x);
}

Node flat(Expression& /*e*/, Node /*x*/, Node /*y*/) {
    return Expression::zero;
}

} // namespace

std::span<const Expression::Function> Expression::functions() {
    using E = Expression;
    using enum Function::Shape;
    static constexpr auto all = std::to_array<Function>(
        {{"exp", Exponential, [](double x) { return std::exp(x); }, [](E&, Node, Node y) { return y; }},
         {"ln", Gentle, [](double x) { return std::log(x); },
          [](E& e, Node x, Node) { return e.power(x, -1); }},
         {"sin", Wave, [](double x) { return std::sin(x); },
          [](E& e, Node x, Node) { return e.call("cos", x); }},
         {"cos", Wave, [](double x) { return std::cos(x); },
          [](E& e, Node x, Node) { return negated(e, e.call("sin", x)); }},
         {"tan", Tangent, [](double x) { return std::tan(x); },
          [](E& e, Node, Node y) { return quadratic(e, 1, 1, y, 1); }},
         {"asin", Gentle, [](double x) { return std::asin(x); },
          [](E& e, Node x, Node) { return quadratic(e, 1, -1, x, -0.5); }},
         {"acos", Gentle, [](double x) { return std::acos(x); },
          [](E& e, Node x, Node) { return negated(e, quadratic(e, 1, -1, x, -0.5)); }},
         {"atan", Arctangent, [](double x) { return std::atan(x); },
          [](E& e, Node x, Node) { return quadratic(e, 1, 1, x, -1); }},
         {"sinh", Exponential, [](double x) { return std::sinh(x); },
          [](E& e, Node x, Node) { return e.call("cosh", x); }},
         {"cosh", EvenExponential, [](double x) { return std::cosh(x); },
          [](E& e, Node x, Node) { return e.call("sinh", x); }},
         {"tanh", Sigmoid, [](double x) { return std::tanh(x); },
          [](E& e, Node, Node y) { return quadratic(e, 1, -1, y, 1); }},
         {"erf", Sigmoid, [](double x) { return std::erf(x); },
          [](E& e, Node x, Node) {
              return e.product(e.constant(2 * std::numbers::inv_sqrtpi),
                               e.call("exp", negated(e, e.power(x, 2))));
          }},
         {"erfc", Sigmoid, [](double x) { return std::erfc(x); },
          [](E& e, Node x, Node) {
              return e.product(e.constant(-2 * std::numbers::inv_sqrtpi),
                               e.call("exp", negated(e, e.power(x, 2))));
          }},
         {"abs", Kink, [](double x) { return std::abs(x); },
          [](E& e, Node x, Node) { return e.call("sign", x); }},
         {"sign", Stairs, [](double x) { return x == 0 ? 0 : x / std::abs(x); }, flat},
         {"floor", Stairs, [](double x) { return std::floor(x); }, flat}});
    return all;
}

bool Expression::Step::operator<(const Step& other) const {
    return std::tuple(operation, operands, std::bit_cast<std::uint64_t>(value)) <
           std::tuple(other.operation, other.operands, std::bit_cast<std::uint64_t>(other.value));
}

double Expression::evaluate(const Step& step, double a, double b, double c) {
    switch (step.operation) {
    case Add:
        return a + b;
    case Subtract:
        return a - b;
    case Multiply:
        return a * b;
    case Chain:
        return b == 0 ? 0 : a * b;
    case Divide:
        return a / b;
    case Inverse:
        return 1 / a;
    case SquareRoot:
        return std::sqrt(a);
    case WholePower:
        return std::pow(a, step.value);
    case Power:
        return std::pow(a, b);
    case Angle:
        return std::atan2(a, b);
    case Less:
        return a < b ? 1 : 0;
    case Equal:
        return a == b ? 1 : 0;
    case Select:
        return a != 0 ? b : c;
    case Operation::Function:
        return functions()[step.index()].value(a);
    default:
        return step.value;
    }
}

Node Expression::intern(const Step& step) {
    Step plain = step;
    // −0 is 0 too.
    plain.value += 0.0;
    const auto [entry, isNew] = known_.try_emplace(plain, static_cast<Node>(steps_.size()));
    if (isNew)
        steps_.push_back(plain);
    return entry->second;
}

Node Expression::folded(const Step& step) {
    const auto [a, b, c] = step.operands;
    if (std::ranges::all_of(step.operands,
                            [this](Node operand) { return steps_[operand].operation == Constant; }))
        return constant(evaluate(step, steps_[a].value, steps_[b].value, steps_[c].value));
    return intern(step);
}

/// By products, roots and at most one division where it can, since pow() is twenty times as slow.
Node Expression::raised(Node base, double exponent) {
    const Step inner = steps_[base];
    const bool whole = exponent == std::trunc(exponent);
    if (exponent == 0 || exponent == 1)
        return exponent == 0 ? constant(1) : base;
    if (!(std::abs(exponent) <= 1024) || 2 * exponent != std::trunc(2 * exponent))
        return folded({Power, {base, constant(exponent)}});
    if (!whole)
        return raised(folded({SquareRoot, {base}}), 2 * exponent);
    if (inner.operation == WholePower)
        return raised(inner.operands[0], inner.value * exponent);
    if (exponent < 0)
        return raised(inner.operation == Inverse ? inner.operands[0] : folded({Inverse, {base}}), -exponent);
    return folded({WholePower, {base}, exponent});
}

Node Expression::apply(Operation operation, Node a, Node b, Node c) {
    const Node one = constant(1);
    if ((operation == Add || operation == Subtract) && b == zero)
        return a;
    if (operation == Add && a == zero)
        return b;
    if ((operation == Multiply || operation == Chain) && (a == zero || b == zero))
        return zero;
    if ((operation == Multiply || operation == Chain) && (a == one || b == one))
        return a == one ? b : a;
    if (operation == Divide && (a == zero || b == one))
        return a;
    // The reciprocal of a power of two is exact.
    if (int exponent = 0; operation == Divide && steps_[b].operation == Constant &&
                          std::isnormal(steps_[b].value) &&
                          std::abs(std::frexp(steps_[b].value, &exponent)) == 0.5)
        return product(a, constant(1 / steps_[b].value));
    if (operation == Power && steps_[b].operation == Constant)
        return raised(a, steps_[b].value);
    if (operation == Select && b == c)
        return b;
    return folded({operation, {a, b, c}});
}

Node Expression::call(std::string_view function, Node x) {
    const auto number = std::ranges::find(functions(), function, &Function::name) - functions().begin();
    return folded({Operation::Function, {x}, static_cast<double>(number)});
}

Node Expression::slopeOf(Node node, const std::vector<Node>& slopes) {
    const Step step = steps_[node];
    const auto [a, b, c] = step.operands;
    const Node da = slopes[a], db = slopes[b];
    const auto chain = [this](Node outer, Node inner) { return apply(Chain, outer, inner); };
    switch (step.operation) {
    case Add:
    case Subtract:
        return apply(step.operation, da, db);
    case Multiply:
    case Chain:
        return sum(chain(b, da), chain(a, db));
    case Divide:
        if (const Step divisor = steps_[b]; divisor.operation == WholePower && db != zero) {
            // The slope of a/uⁿ needs no further power of u.
            const Node base = divisor.operands[0];
            const Node growth = product(constant(divisor.value), product(power(base, -1), slopes[base]));
            return difference(quotient(da, b), product(node, growth));
        }
        // A plain product, so that a pole such as that of 1/x² does not pass for a slope of 0.
        return db == zero ? quotient(da, b) : chain(power(b, -1), difference(da, product(node, db)));
    case Inverse:
        return chain(negated(*this, power(node, 2)), da);
    case SquareRoot:
        return chain(product(constant(0.5), power(node, -1)), da);
    case WholePower:
        return chain(product(constant(step.value), power(a, step.value - 1)), da);
    case Power:
        return sum(chain(product(b, apply(Power, a, difference(b, constant(1)))), da),
                   chain(product(node, call("ln", a)), db));
    case Angle:
        return chain(power(sum(power(a, 2), power(b, 2)), -1), difference(product(b, da), product(a, db)));
    case Select:
        return apply(Select, a, db, slopes[c]);
    case Operation::Function:
        return chain(functions()[step.index()].slope(*this, a, node), da);
    default:
        return zero;
    }
}

Node Expression::derivative(Node node, std::size_t input) {
    const std::vector<bool> needed = neededFor({&node, 1});
    std::vector<Node> slopes(needed.size(), zero);
    for (Node each = 0; each <= node; ++each)
        if (needed[each])
            slopes[each] = steps_[each].operation == Input ? constant(steps_[each].index() == input ? 1 : 0)
                                                           : slopeOf(each, slopes);
    return slopes[node];
}

bool Expression::dependsOn(Node node, std::size_t input) const {
    const auto found = known_.find({Input, {}, static_cast<double>(input)});
    return found != known_.end() && found->second <= node && neededFor({&node, 1})[found->second];
}

std::vector<bool> Expression::neededFor(std::span<const Node> nodes) const {
    std::vector<bool> needed(nodes.empty() ? 0 : std::ranges::max(nodes) + 1);
    for (const Node node : nodes)
        needed[node] = true;
    for (std::size_t node = needed.size(); node-- > 0;)
        for (const Node operand : steps_[node].operands)
            needed[operand] = needed[operand] || needed[node];
    return needed;
}

std::vector<Expression::Step> Expression::extract(std::span<Node> nodes) const {
    const std::vector<bool> needed = neededFor(nodes);
    std::vector<Node> renumbered(needed.size());
    std::vector<Step> steps;
    for (Node node = 0; node < needed.size(); ++node)
        if (needed[node]) {
            renumbered[node] = static_cast<Node>(steps.size());
            for (Node& operand : steps.emplace_back(steps_[node]).operands)
                operand = renumbered[operand];
        }
    for (Node& node : nodes)
        node = renumbered[node];
    return steps;
}

} // namespace corpuscle
