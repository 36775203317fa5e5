// The steps of a formula that are more than arithmetic, on columns.

#include "core/numerics/blocks/listing.h"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/numerics/blocks/functions.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// Highway's functions are right to a few ulps within a range. Values outside it are left to the C library
/// one by one, so that none depends on its neighbours.
template <class Function>
HWY_INLINE void applyWithin(double low, double high, const Function& function, double (*exactly)(double),
                            const double* x, double* result, std::size_t count) {
    for (std::size_t i = 0; i < count; i += lanesOf<double>) {
        const Doubles argument = LoadU(Tag(), x + i);
        const auto inside = And(argument >= all(low), argument <= all(high));
        StoreU(function(IfThenElse(inside, argument, all(high))), Tag(), result + i);
        for (std::size_t k = i; k < i + lanesOf<double> && !AllTrue(Tag(), inside); ++k)
            result[k] = x[k] >= low && x[k] <= high ? result[k] : exactly(x[k]);
    }
}

void applyToColumns(const Expression::Step& step, const std::array<const double*, 3>& operands,
                    double* result, std::size_t count) {
    using enum Expression::Operation;
    const double *a = operands[0], *b = operands[1], *c = operands[2];
    const auto each = [&](const auto& function) HWY_ATTR {
        for (std::size_t i = 0; i < count; i += lanesOf<double>)
            StoreU(function(LoadU(Tag(), a + i), LoadU(Tag(), b + i), LoadU(Tag(), c + i)), Tag(),
                   result + i);
    };
    if (step.operation == Less)
        return each([](Doubles x, Doubles y, Doubles) HWY_ATTR { return IfThenElseZero(x < y, all(1)); });
    if (step.operation == Equal)
        return each([](Doubles x, Doubles y, Doubles) HWY_ATTR { return IfThenElseZero(x == y, all(1)); });
    if (step.operation == Select)
        return each([](Doubles x, Doubles y, Doubles z) HWY_ATTR { return IfThenElse(x == all(0), z, y); });

    if (step.operation == Function) {
        const Expression::Function& function = Expression::functions()[step.index()];
        const auto within = [&](double low, double high, const auto& inVectors) HWY_ATTR {
            applyWithin(low, high, inVectors, function.value, a, result, count);
        };
        constexpr double mostRadians = 39000;
        if (function.name == "exp")
            return within(-700, 700, [](Doubles x) HWY_ATTR { return hn::Exp(Tag(), x); });
        if (function.name == "sin")
            return within(-mostRadians, mostRadians, [](Doubles x) HWY_ATTR { return hn::Sin(Tag(), x); });
        if (function.name == "cos")
            return within(-mostRadians, mostRadians, [](Doubles x) HWY_ATTR { return hn::Cos(Tag(), x); });
        if (function.name == "ln")
            return within(1e-300, 1e300, [](Doubles x) HWY_ATTR { return hn::Log(Tag(), x); });
        if (function.name == "abs")
            return each([](Doubles x, Doubles, Doubles) HWY_ATTR { return Abs(x); });
    }
    // Padding repeats the last value, so a single particle costs one call and not eight.
    const auto repeats = [](const double* x) {
        return std::bit_cast<std::uint64_t>(x[0]) == std::bit_cast<std::uint64_t>(x[-1]);
    };
    for (std::size_t i = 0; i < count; ++i)
        result[i] = i > 0 && repeats(a + i) && repeats(b + i) ? result[i - 1]
                                                              : Expression::evaluate(step, a[i], b[i], c[i]);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(applyToColumns);

void applyToColumns(const Expression::Step& step, const std::array<const double*, 3>& operands,
                    double* result, std::size_t count) {
    HWY_DYNAMIC_DISPATCH(applyToColumns)(step, operands, result, count);
}

} // namespace corpuscle
#endif
