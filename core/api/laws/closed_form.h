#pragma once

#include "core/api/part.h"
#include "core/numerics/expression.h"

namespace corpuscle {

/// A force from outside or a field that can say what it is in formulas. The engine then works them out within
/// its own loops, which is the quickest way for particles that do not act on each other. The formulas must
/// give what the plugin's other methods give. One with edges or narrow features must also be Piecewise.
class ClosedForm : public virtual Interaction {
public:
    /// The numbers of the inputs.
    enum Variable : std::size_t { X, Y, Z, T, M, Q, Vx, Vy, Vz, Variables };

    /// What is not set is 0.
    struct Formulas {
        Expression expression;
        /// As in Rates.
        std::array<Expression::Node, 3> force{};
        Expression::Node power{};
        /// As in FieldValue.
        std::array<Expression::Node, 3> electric{}, magnetic{};
        Expression::Node potentialRate{};
    };

    virtual Formulas formulas() const = 0;
};

} // namespace corpuscle
