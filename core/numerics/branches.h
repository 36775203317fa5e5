#pragma once

#include "core/numerics/interval.h"

namespace corpuscle {

/// Where some formulas switch from one branch to another, and where they are steep. Any thread may ask.
class Branches {
public:
    struct Survey {
        bool switches = false;
        double steepness = 0;
    };

    Branches() = default;
    Branches(const Expression& expression, std::span<const Expression::Node> formulas);

    /// The comparisons, signs and floors among the formulas' steps, as nodes of the expression.
    const std::vector<Expression::Node>& switches() const { return switchNodes_; }
    bool anySteep() const { return !steep_.empty(); }

    /// For all inputs within these bounds. A branch that none of them takes is not steep.
    Survey survey(std::span<const Interval> inputs) const;
    /// The value of each of switches(), for inputs whose bounds coincide. It lasts until the next call.
    std::span<const double> positionsAt(std::span<const Interval> inputs) const;

private:
    double steepnessOfTakenBranches(std::span<const Interval> inputs) const;

    std::vector<Expression::Node> switchNodes_;
    /// Only what the switches and the operands of the steep steps need.
    std::vector<Expression::Step> steps_;
    std::vector<Expression::Node> switches_;
    std::vector<Expression::Step> steep_;
    /// If some steep steps may lie in a branch that is not taken, all steps of the formulas, and their
    /// results.
    std::vector<Expression::Step> whole_;
    std::vector<Expression::Node> results_;
};

/// What passes through 0, or for a floor through a whole number, where this switch switches. The two rise
/// together.
Expression::Node switchingFunctionOf(Expression& expression, Expression::Node node);

} // namespace corpuscle
