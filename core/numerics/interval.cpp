#include "core/numerics/interval.h"

#include "core/numerics/blocks/listing.h"

#include <numbers>

namespace corpuscle {

namespace {

using enum Expression::Operation;
using Shape = Expression::Function::Shape;

constexpr Interval everything{-HUGE_VAL, HUGE_VAL};
constexpr double pi = std::numbers::pi;

Interval spanning(std::initializer_list<double> values) {
    if (std::ranges::any_of(values, [](double x) { return std::isnan(x); }))
        return everything;
    return {std::min(values), std::max(values)};
}

Interval product(const Interval& a, const Interval& b) {
    // Nothing times anything is nothing.
    if (a.sizes().high == 0 || b.sizes().high == 0)
        return {};
    return spanning({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
}

Interval quotient(const Interval& a, const Interval& b) {
    return b.holds(0) ? everything
                      : spanning({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
}

/// Whether it holds `phase` plus a whole number of periods.
bool holdsPhase(const Interval& a, double phase, double period) {
    return !(std::ceil((a.low - phase) / period) > std::floor((a.high - phase) / period));
}

Interval boundsOf(const Expression::Function& function, const Interval& a) {
    const auto ofEnds = [&](const Interval& x) {
        return spanning({function.value(x.low), function.value(x.high)});
    };
    switch (function.shape) {
    case Shape::Kink:
    case Shape::EvenExponential:
        return ofEnds(a.sizes());
    case Shape::Wave: {
        const double peak = function.value(0) == 1 ? 0 : pi / 2;
        const Interval ends = ofEnds(a);
        return {holdsPhase(a, peak + pi, 2 * pi) ? -1 : ends.low,
                holdsPhase(a, peak, 2 * pi) ? 1 : ends.high};
    }
    case Shape::Tangent:
        return holdsPhase(a, pi / 2, pi) ? everything : ofEnds(a);
    default:
        return ofEnds(a);
    }
}

/// How much of it lies within ±`limit`, beyond which a function has died away or cannot be overlooked.
double widthWithin(const Interval& a, double limit) {
    return std::clamp(a.high, -limit, limit) - std::clamp(a.low, -limit, limit);
}

/// A power of a number changes its character when that number changes by a large factor.
double steepnessOfPower(const Interval& base) {
    constexpr double mostFactor = 8;
    const Interval size = base.sizes();
    return size.high > size.low ? (size.high / size.low - 1) / (mostFactor - 1) : 0;
}

} // namespace

Interval boundsOf(const Expression::Step& step, const Interval& a, const Interval& b, const Interval& c) {
    switch (step.operation) {
    case Add:
        return spanning({a.low + b.low, a.high + b.high});
    case Subtract:
        return spanning({a.low - b.high, a.high - b.low});
    case Multiply:
    case Chain:
        return step.operands[0] == step.operands[1] ? product(a.sizes(), a.sizes()) : product(a, b);
    case Divide:
        return quotient(a, b);
    case Inverse:
        return quotient({1, 1}, a);
    case SquareRoot:
        return {std::sqrt(std::max(a.low, 0.0)), std::sqrt(std::max(a.high, 0.0))};
    case WholePower: {
        const Interval base = step.index() % 2 == 0 ? a.sizes() : a;
        return {wholePower(base.low, step.index()), wholePower(base.high, step.index())};
    }
    case Power: {
        const double least = std::max(a.low, 0.0);
        return spanning({std::pow(least, b.low), std::pow(least, b.high), std::pow(a.high, b.low),
                         std::pow(a.high, b.high)});
    }
    case Angle:
        if (a.holds(0) && b.low <= 0 && a.width() + b.width() > 0)
            return {-pi, pi};
        return spanning({std::atan2(a.low, b.low), std::atan2(a.low, b.high), std::atan2(a.high, b.low),
                         std::atan2(a.high, b.high)});
    case Less:
        return {a.high < b.low ? 1.0 : 0, a.low >= b.high ? 0.0 : 1};
    case Equal:
        return {a.low == b.high && a.high == b.low ? 1.0 : 0, a.high < b.low || b.high < a.low ? 0.0 : 1};
    case Select:
        return !a.holds(0) ? b : a.width() == 0 ? c : spanning({b.low, b.high, c.low, c.high});
    case Function:
        return boundsOf(Expression::functions()[step.index()], a);
    default:
        return {step.value, step.value};
    }
}

bool canBeSteep(const Expression::Step& step) {
    if (step.operation != Function)
        return step.operation == Divide || step.operation == Inverse || step.operation == Power;
    const Shape shape = Expression::functions()[step.index()].shape;
    return shape != Shape::Gentle && shape != Shape::Kink && shape != Shape::Stairs;
}

double steepnessOf(const Expression::Step& step, const Interval& a, const Interval& b) {
    constexpr double mostFoldings = 4, mostRadians = 3;
    if (step.operation == Divide || step.operation == Inverse)
        return steepnessOfPower(step.operation == Divide ? b : a);
    if (step.operation == Power) {
        // aᵇ is exp(b·ln a).
        const Interval exponent = product(b, spanning({std::log(a.low), std::log(a.high)}));
        return b.width() > 0 ? widthWithin(exponent, 50) / mostFoldings : b.low < 0 ? steepnessOfPower(a) : 0;
    }
    switch (Expression::functions()[step.index()].shape) {
    case Shape::Exponential:
    case Shape::EvenExponential:
        return widthWithin(a, 50) / mostFoldings;
    case Shape::Sigmoid:
        return widthWithin(a, 20) / mostFoldings;
    case Shape::Arctangent:
        return a.width() / (1 + a.sizes().low) / mostFoldings;
    case Shape::Wave:
    case Shape::Tangent:
        return a.width() / mostRadians;
    default:
        return 0;
    }
}

} // namespace corpuscle
