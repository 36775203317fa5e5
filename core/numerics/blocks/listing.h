#pragma once

#include "core/numerics/expression.h"

#include <optional>

namespace corpuscle {

/// Formulas as code for a machine with one accumulator, which holds a whole block of values in registers.
/// Memory is written only for what is needed twice.
struct Listing {
    using Node = Expression::Node;

    /// The most values in a block, and the length of each spare column.
    static constexpr std::size_t width = 128;

    /// With the accumulator a and the operand b.
    enum class Code : std::uint8_t {
        Load,
        Store,
        Add,
        Subtract,
        /// b − a.
        SubtractFrom,
        Multiply,
        Divide,
        /// b ÷ a.
        DivideInto,
        Chain,
        /// The chain product of b and a.
        ChainTo,
        Square,
        SquareRoot,
        /// Makes the call whose number is the operand, and loads its result.
        Call
    };

    struct Instruction {
        Code code = Code::Load;
        /// The operand numbers a scalar, and not a column.
        bool scalar = false;
        std::uint32_t operand = 0;
    };

    /// A step that works from columns into a column.
    struct Call {
        Expression::Step step;
        std::uint32_t result = 0;
    };

    Listing(const Expression& expression, std::span<const Node> wanted, std::optional<std::size_t> common);

    /// The formulas, numbered from 0. Scalar k is the value of step k, if that is the same in all sets.
    std::vector<Node> outputs;
    std::vector<Expression::Step> steps;
    /// With the constants in place, and 1 at the end.
    std::vector<double> scalars;
    /// The steps that follow from the common input alone.
    std::vector<Node> commonSteps;

    /// The columns are the inputs of these numbers, then the outputs, and then so many spare ones.
    std::vector<std::size_t> inputs;
    std::size_t spareColumns = 0;
    std::vector<Instruction> code;
    std::vector<Call> calls;
};

/// By the products that a listing forms, so that whatever else works a formula out rounds alike.
inline double wholePower(double base, std::size_t exponent) {
    double power = 1;
    for (; exponent > 1; exponent /= 2, base *= base)
        power *= exponent % 2 == 1 ? base : 1;
    return power * base;
}

/// Runs the code on `count` values, which is a whole number of vector blocks. `columns` has the inputs and
/// the outputs, and `spare` room for the others.
void execute(const Listing& listing, const double* scalars, double* const* columns, double* spare,
             std::size_t count);

/// result = step(a, b, c), for a whole number of vector blocks.
void applyToColumns(const Expression::Step& step, const std::array<const double*, 3>& operands,
                    double* result, std::size_t count);

} // namespace corpuscle
