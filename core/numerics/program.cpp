#include "core/numerics/program.h"

#include "core/base/vectors.h"
#include "core/numerics/blocks/listing.h"
#include "core/numerics/wide_range.h"

#include <cfenv>

namespace corpuscle {
namespace {

using Inputs = std::span<const double* const>;
using Outputs = std::span<double* const>;
using enum Expression::Operation;

/// What a thread needs to run any program.
struct Scratch {
    std::vector<double> scalars;
    std::vector<double*> columns;
    AlignedDoubles spare, zeros, tail;
};

template <class Values>
auto* atLeast(Values& values, std::size_t count) {
    if (values.size() < count)
        values.resize(count);
    return values.data();
}

double valueOf(const Expression::Step& step, const double* values, Inputs inputs, std::size_t row) {
    const auto [a, b, c] = step.operands;
    if (step.operation == Input)
        return inputs[step.index()] != nullptr ? inputs[step.index()][row] : 0;
    return step.operation == WholePower ? wholePower(values[a], step.index())
                                        : Expression::evaluate(step, values[a], values[b], values[c]);
}

/// The values from `first` on fill only part of a vector block, so they are padded in a copy.
void runTail(const Listing& listing, const double* scalars, Scratch& scratch, std::size_t first,
             std::size_t count) {
    const std::size_t read = listing.inputs.size(), given = read + listing.outputs.size();
    double* tail = atLeast(scratch.tail, given * simdBlock);
    double **columns = scratch.columns.data(), **copies = columns + given;
    for (std::size_t k = 0; k < given; ++k) {
        copies[k] = tail + k * simdBlock;
        for (std::size_t i = 0; i < simdBlock && k < read; ++i)
            copies[k][i] = columns[k][std::min(first + i, count - 1)];
    }
    execute(listing, scalars, copies, scratch.spare.data(), simdBlock);
    for (std::size_t k = read; k < given; ++k)
        for (std::size_t i = first; i < count; ++i)
            columns[k][i] = copies[k][i - first];
}

/// Only the sets that did overflow change, since the flag may have been raised by anything before.
void mendOverflows(const Listing& listing, Inputs inputs, Outputs outputs, std::size_t count) {
    std::vector<double> values(listing.steps.size());
    for (std::size_t row = 0; row < count; ++row) {
        for (std::size_t k = 0; k < values.size(); ++k) {
            const Expression::Step& step = listing.steps[k];
            const bool common =
                step.operation == Input && std::ranges::count(listing.inputs, step.index()) == 0;
            values[k] = valueOf(step, values.data(), inputs, common ? 0 : row);
        }
        if (redoIfOverflowed(listing.steps, values.data()))
            for (std::size_t k = 0; k < listing.outputs.size(); ++k)
                outputs[k][row] = values[listing.outputs[k]];
    }
    std::feclearexcept(FE_OVERFLOW);
}

} // namespace

Program::Program(const Expression& expression, std::span<const Expression::Node> outputs,
                 std::optional<std::size_t> common)
    : listing_(std::make_shared<Listing>(expression, outputs, common)) {}

void Program::run(Inputs inputs, Outputs outputs, std::size_t count) const {
    if (!listing_ || count == 0)
        return;
    const Listing& listing = *listing_;
    thread_local Scratch ofThread;
    Scratch& scratch = ofThread;

    const double* scalars = listing.scalars.data();
    if (!listing.commonSteps.empty()) {
        double* values = atLeast(scratch.scalars, listing.scalars.size());
        std::ranges::copy(listing.scalars, values);
        for (const Expression::Node node : listing.commonSteps)
            values[node] = valueOf(listing.steps[node], values, inputs, 0);
        scalars = values;
    }

    double** column = atLeast(scratch.columns, 2 * (listing.inputs.size() + listing.outputs.size()));
    for (const std::size_t input : listing.inputs)
        *column++ =
            inputs[input] != nullptr ? const_cast<double*>(inputs[input]) : atLeast(scratch.zeros, count);
    for (std::size_t k = 0; k < listing.outputs.size(); ++k)
        *column++ = outputs[k];
    double* spare = atLeast(scratch.spare, listing.spareColumns * Listing::width);

    const std::size_t whole = count / simdBlock * simdBlock;
    if (whole > 0)
        execute(listing, scalars, scratch.columns.data(), spare, whole);
    if (whole < count)
        runTail(listing, scalars, scratch, whole, count);
    if (std::fetestexcept(FE_OVERFLOW) != 0)
        mendOverflows(listing, inputs, outputs, count);
}

} // namespace corpuscle
