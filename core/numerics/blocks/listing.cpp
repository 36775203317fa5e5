#include "core/numerics/blocks/listing.h"

#include <algorithm>
#include <cmath>

namespace corpuscle {
namespace {

using Node = Expression::Node;
using Code = Listing::Code;
using Operation = Expression::Operation;

std::size_t arityOf(Operation operation) {
    using enum Expression::Operation;
    if (operation == Constant || operation == Input)
        return 0;
    if (operation == Inverse || operation == SquareRoot || operation == WholePower || operation == Function)
        return 1;
    return operation == Select ? 3 : 2;
}

/// Walks each formula's tree, and stores only what is shared or must wait for a second operand.
class Compiler {
public:
    Compiler(Listing& listing, std::optional<std::size_t> common)
        : listing_(listing), values_(listing.steps.size()) {
        for (Node node = 0; node < values_.size(); ++node)
            classify(node, common);
        listing.scalars.push_back(1);
        firstSpare_ = static_cast<std::uint32_t>(listing.inputs.size() + listing.outputs.size());
        for (const Node node : listing.outputs)
            ++values_[node].uses;
        for (auto column = static_cast<std::uint32_t>(listing.inputs.size());
             const Node node : listing.outputs) {
            load(node);
            listing.code.push_back({Code::Store, false, column++});
            release(node);
        }
    }

private:
    struct Value {
        bool scalar = false;
        std::optional<std::uint32_t> column;
        /// Those that are still to come.
        int uses = 0;
    };

    std::span<const Node> operandsOf(Node node) const {
        const Expression::Step& step = listing_.steps[node];
        return std::span(step.operands).first(arityOf(step.operation));
    }

    void classify(Node node, std::optional<std::size_t> common) {
        const Expression::Step& step = listing_.steps[node];
        Value& value = values_[node];
        value.scalar =
            step.operation == Operation::Input
                ? step.index() == common
                : std::ranges::all_of(operandsOf(node), [this](Node n) { return values_[n].scalar; });
        listing_.scalars.push_back(step.value);
        if (value.scalar && step.operation != Operation::Constant)
            listing_.commonSteps.push_back(node);
        if (!value.scalar && step.operation == Operation::Input) {
            value.column = static_cast<std::uint32_t>(listing_.inputs.size());
            listing_.inputs.push_back(step.index());
        }
        for (const Node operand : operandsOf(node))
            ++values_[operand].uses;
    }

    bool inMemory(Node node) const { return values_[node].scalar || values_[node].column; }

    void emit(Code code, Node operand) {
        const Value& value = values_[operand];
        listing_.code.push_back({code, value.scalar, value.scalar ? operand : *value.column});
    }

    std::uint32_t takeSpare() {
        if (free_.empty())
            return firstSpare_ + static_cast<std::uint32_t>(listing_.spareColumns++);
        const std::uint32_t column = free_.back();
        free_.pop_back();
        return column;
    }

    std::uint32_t storeSpare() {
        listing_.code.push_back({Code::Store, false, takeSpare()});
        return listing_.code.back().operand;
    }

    void release(Node node) {
        if (Value& value = values_[node]; --value.uses == 0 && value.column >= firstSpare_)
            free_.push_back(*value.column);
    }

    /// Brings it into the accumulator.
    void load(Node node) {
        if (held_ == node)
            return;
        if (inMemory(node)) {
            emit(Code::Load, node);
        } else {
            compute(node);
            for (const Node operand : operandsOf(node))
                release(operand);
            if (values_[node].uses > 1 && !values_[node].column)
                values_[node].column = storeSpare();
        }
        held_ = node;
    }

    /// Brings it into a column, even if it is a scalar.
    std::uint32_t columnOf(Node node) {
        if (!values_[node].column)
            load(node);
        if (!values_[node].column)
            values_[node].column = storeSpare();
        return *values_[node].column;
    }

    void compute(Node node) {
        const Expression::Step& step = listing_.steps[node];
        const auto [a, b, c] = step.operands;
        switch (step.operation) {
        case Operation::Add:
            return combine(a, b, Code::Add, Code::Add);
        case Operation::Subtract:
            return combine(a, b, Code::Subtract, Code::SubtractFrom);
        case Operation::Divide:
            return combine(a, b, Code::Divide, Code::DivideInto);
        case Operation::Chain:
            if (!isOrdinaryConstant(a) && !isOrdinaryConstant(b))
                return combine(a, b, Code::Chain, Code::ChainTo);
            [[fallthrough]];
        case Operation::Multiply:
            return combine(a, b, Code::Multiply, Code::Multiply);
        case Operation::Inverse:
            load(a);
            return listing_.code.push_back(
                {Code::DivideInto, true, static_cast<std::uint32_t>(listing_.steps.size())});
        case Operation::SquareRoot:
            load(a);
            return listing_.code.push_back({Code::SquareRoot});
        case Operation::WholePower:
            return raise(a, step.index());
        default:
            return call(node);
        }
    }

    bool isOrdinaryConstant(Node node) const {
        const Expression::Step& step = listing_.steps[node];
        return step.operation == Operation::Constant && std::isnormal(step.value);
    }

    void combine(Node a, Node b, Code forwards, Code backwards) {
        if (!inMemory(a) && !inMemory(b))
            columnOf(b);
        const bool turned = inMemory(a) && (!inMemory(b) || held_ == b);
        load(turned ? b : a);
        emit(turned ? backwards : forwards, turned ? a : b);
    }

    /// By the products of wholePower().
    void raise(Node base, std::size_t exponent) {
        load(base);
        std::optional<std::uint32_t> power;
        for (; exponent > 1; exponent /= 2) {
            if (exponent % 2 == 1 && !power) {
                power = storeSpare();
            } else if (exponent % 2 == 1) {
                const std::uint32_t square = storeSpare();
                listing_.code.insert(listing_.code.end(), {{Code::Multiply, false, *power},
                                                           {Code::Store, false, *power},
                                                           {Code::Load, false, square}});
                free_.push_back(square);
            }
            listing_.code.push_back({Code::Square});
        }
        if (power) {
            listing_.code.push_back({Code::Multiply, false, *power});
            free_.push_back(*power);
        }
    }

    void call(Node node) {
        Listing::Call made{listing_.steps[node]};
        for (std::size_t k = 0; k < 3; ++k)
            made.step.operands.at(k) =
                k < operandsOf(node).size() ? columnOf(operandsOf(node)[k]) : made.step.operands[0];
        values_[node].column = made.result = takeSpare();
        listing_.code.push_back({Code::Call, false, static_cast<std::uint32_t>(listing_.calls.size())});
        listing_.calls.push_back(made);
    }

    Listing& listing_;
    std::vector<Value> values_;
    std::uint32_t firstSpare_ = 0;
    std::vector<std::uint32_t> free_;
    /// What the accumulator holds.
    std::optional<Node> held_;
};

} // namespace

Listing::Listing(const Expression& expression, std::span<const Node> wanted,
                 std::optional<std::size_t> common)
    : outputs(wanted.begin(), wanted.end()), steps(expression.extract(outputs)) {
    const Compiler compiler(*this, common);
}

} // namespace corpuscle
