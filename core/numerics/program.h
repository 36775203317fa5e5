#pragma once

#include "core/numerics/expression.h"

#include <memory>
#include <optional>

namespace corpuscle {

struct Listing;

/// Works out some nodes of an expression for many sets of inputs, a block of them at a time. Any thread may
/// run it.
class Program {
public:
    Program() = default;
    /// A `common` input, such as the time, is the same in all sets. What follows from it alone is worked out
    /// once a run.
    Program(const Expression& expression, std::span<const Expression::Node> outputs,
            std::optional<std::size_t> common = {});

    /// Each column has `count` values, but that of the common input has one. An input that is null is 0
    /// throughout. No output may be an input.
    void run(std::span<const double* const> inputs, std::span<double* const> outputs,
             std::size_t count) const;

private:
    std::shared_ptr<const Listing> listing_;
};

} // namespace corpuscle
