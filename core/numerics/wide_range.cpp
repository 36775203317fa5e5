#include "core/numerics/wide_range.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace corpuscle {

namespace {

using Operation = Expression::Operation;

/// fraction · 2^exponent, where the exponent is a whole number.
struct Wide {
    explicit Wide(double value, double scale = 0) {
        int own = 0;
        fraction = std::frexp(value, &own);
        exponent = value == 0 || !std::isfinite(value) ? 0 : scale + own;
    }

    /// Divided by 2^scale. It may be 0 or infinite.
    double narrow(double scale = 0) const {
        return std::ldexp(fraction, static_cast<int>(std::clamp(exponent - scale, -9999.0, 9999.0)));
    }
    bool fits() const { return std::abs(exponent) < 1000; }

    double fraction = 0, exponent = 0;
};

Wide add(const Wide& a, const Wide& b, double sign) {
    const double scale = a.fraction == 0   ? b.exponent
                         : b.fraction == 0 ? a.exponent
                                           : std::max(a.exponent, b.exponent);
    return Wide(a.narrow(scale) + sign * b.narrow(scale), scale);
}

Wide exponential(double x, double factor = 1) {
    // Beyond this, not one digit of the fraction is left.
    const double twos = std::clamp(x * std::numbers::log2e, -1e15, 1e15);
    return std::isnan(x) ? Wide(x) : Wide(factor * std::exp2(twos - std::floor(twos)), std::floor(twos));
}

double logarithm(const Wide& x) {
    return std::log(x.fraction) + x.exponent * std::numbers::ln2;
}

Wide power(const Wide& base, double exponent) {
    if (const double plain = std::pow(base.narrow(), exponent);
        base.fraction == 0 || !std::isfinite(base.fraction) || (base.fits() && std::isnormal(plain)))
        return Wide(plain);
    return exponential(exponent * logarithm(Wide(std::abs(base.fraction), base.exponent)),
                       std::pow(std::copysign(1.0, base.fraction), exponent));
}

Wide call(const Expression::Function& function, const Wide& argument) {
    const double x = argument.narrow();
    if (function.name == "abs")
        return Wide(std::abs(argument.fraction), argument.exponent);
    if (function.name == "sign")
        return Wide(function.value(argument.fraction));
    if (function.name == "ln" && !argument.fits())
        return Wide(logarithm(argument));
    if (std::abs(x) > 700 && function.name == "exp")
        return exponential(x);
    if (std::abs(x) > 700 && (function.name == "sinh" || function.name == "cosh"))
        return exponential(std::abs(x), function.name == "sinh" ? std::copysign(0.5, x) : 0.5);
    return Wide(function.value(x));
}

Wide evaluate(const Expression::Step& step, const Wide& a, const Wide& b, const Wide& c) {
    switch (step.operation) {
    case Operation::Add:
        return add(a, b, 1);
    case Operation::Subtract:
        return add(a, b, -1);
    case Operation::Multiply:
    case Operation::Chain:
        return Wide(Expression::evaluate(step, a.fraction, b.fraction, 0), a.exponent + b.exponent);
    case Operation::Divide:
        return Wide(a.fraction / b.fraction, a.exponent - b.exponent);
    case Operation::Inverse:
        return Wide(1 / a.fraction, -a.exponent);
    case Operation::SquareRoot:
        return power(a, 0.5);
    case Operation::WholePower:
        return power(a, step.value);
    case Operation::Power:
        return power(a, b.narrow());
    case Operation::Select:
        return a.fraction != 0 ? b : c;
    case Operation::Function:
        return call(Expression::functions()[step.index()], a);
    default:
        // Comparisons and angles depend only on the ratio of their operands.
        const double scale = std::max(a.exponent, b.exponent);
        return Wide(Expression::evaluate(step, a.narrow(scale), b.narrow(scale), 0));
    }
}

} // namespace

bool redoIfOverflowed(std::span<const Expression::Step> steps, double* values) {
    // The infinity at a pole, such as that of 1/0, is no overflow.
    const auto overflowed = [&](const Expression::Step& step) {
        const double a = values[step.operands[0]], b = values[step.operands[1]];
        return std::isinf(values[static_cast<std::size_t>(&step - steps.data())]) &&
               step.operation > Operation::Input && step.operation != Operation::Select && std::isfinite(a) &&
               std::isfinite(b) && a != 0 && (b != 0 || step.operation != Operation::Divide);
    };
    if (std::ranges::none_of(steps, overflowed))
        return false;

    std::vector<Wide> wide(steps.size(), Wide(0));
    for (std::size_t k = 0; k < steps.size(); ++k) {
        const auto [a, b, c] = steps[k].operands;
        wide[k] = steps[k].operation <= Operation::Input ? Wide(values[k])
                                                         : evaluate(steps[k], wide[a], wide[b], wide[c]);
        values[k] = wide[k].narrow();
    }
    return true;
}

} // namespace corpuscle
