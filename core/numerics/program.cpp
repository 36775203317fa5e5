#include "core/numerics/program.h"

#include "core/numerics/wide_range.h"

#include <cfenv>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/program.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using Operation = Expression::Operation;

template <Operation Which>
HWY_INLINE Doubles operate(const Expression::Step& step, Doubles a, Doubles b) {
    if constexpr (Which == Operation::Add)
        return a + b;
    if constexpr (Which == Operation::Subtract)
        return a - b;
    if constexpr (Which == Operation::Multiply)
        return a * b;
    if constexpr (Which == Operation::Chain)
        return IfThenZeroElse(b == all(0), a * b);
    if constexpr (Which == Operation::Divide)
        return a / b;
    if constexpr (Which == Operation::Inverse)
        return all(1) / a;
    if constexpr (Which == Operation::SquareRoot)
        return Sqrt(a);
    Doubles power = all(1);
    for (std::size_t bits = step.index(); bits > 1; bits /= 2, a *= a)
        power = bits % 2 == 1 ? power * a : power;
    return Which == Operation::Constant ? all(step.value) : power * a;
}

/// False unless the step is one of these.
template <Operation... Which>
HWY_INLINE bool operateOnVectors(const Expression::Step step, const double* a, const double* b,
                                 double* result, std::size_t count) {
    const auto attempt = [&]<Operation One>() HWY_ATTR {
        for (std::size_t i = 0; i < count; i += lanesOf<double>)
            Store(operate<One>(step, Load(Tag(), a + i), Load(Tag(), b + i)), Tag(), result + i);
        return true;
    };
    return ((step.operation == Which && attempt.template operator()<Which>()) || ...);
}

/// `values` has a row of `width` for each step, and those of the inputs are filled.
void runSteps(std::span<const Expression::Step> steps, double* values, std::size_t width, std::size_t count) {
    using enum Expression::Operation;
    for (double* result = values; const Expression::Step& step : steps) {
        const double *a = values + step.operands[0] * width, *b = values + step.operands[1] * width,
                     *c = values + step.operands[2] * width;
        if (step.operation != Input &&
            !operateOnVectors<Multiply, Constant, Chain, Add, Subtract, WholePower, Divide, Inverse,
                              SquareRoot>(step, a, b, result, count))
            for (std::size_t i = 0; i < count; ++i)
                result[i] = Expression::evaluate(step, a[i], b[i], c[i]);
        result += width;
    }
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(runSteps);

void Program::run(std::span<const double* const> inputs, std::span<double* const> outputs,
                  std::size_t count) const {
    // The values of some dozens of steps stay in the first-level cache.
    constexpr std::size_t width = 96;
    thread_local AlignedDoubles values;
    values.resize(std::max(values.size(), steps_.size() * width));
    for (std::size_t first = 0; first < count; first += width) {
        const std::size_t size = std::min(width, count - first);
        for (std::size_t row = 0; row < steps_.size(); ++row)
            if (const Expression::Step& step = steps_[row]; step.operation == Expression::Operation::Input)
                inputs[step.index()] != nullptr
                    ? std::copy_n(inputs[step.index()] + first, size, &values[row * width])
                    : std::fill_n(&values[row * width], size, 0.0);
        HWY_DYNAMIC_DISPATCH(runSteps)(steps_, values.data(), width, size);
        if (std::fetestexcept(FE_OVERFLOW) != 0) {
            for (std::size_t i = 0; i < size; ++i)
                redoIfOverflowed(steps_, &values[i], width);
            std::feclearexcept(FE_OVERFLOW);
        }
        for (std::size_t output = 0; output < outputs_.size(); ++output)
            std::copy_n(&values[outputs_[output] * width], size, outputs[output] + first);
    }
}

} // namespace corpuscle
#endif
