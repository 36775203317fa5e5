#pragma once

#include "core/numerics/expression.h"

namespace corpuscle {

/// Works out some nodes of an expression for many sets of inputs, a block of them at a time. Any thread may
/// run it.
class Program {
public:
    Program() = default;
    Program(const Expression& expression, std::span<const Expression::Node> outputs)
        : outputs_(outputs.begin(), outputs.end()), steps_(expression.extract(outputs_)) {}

    /// Each column has `count` values. An input that is null is 0 throughout.
    void run(std::span<const double* const> inputs, std::span<double* const> outputs,
             std::size_t count) const;

private:
    std::vector<Expression::Node> outputs_;
    std::vector<Expression::Step> steps_;
};

} // namespace corpuscle
