#include "core/numerics/four_momentum.h"

namespace corpuscle {
namespace {

/// E₁E₂ − p₁·p₂ − m₁m₂, as a sum of two terms that are never negative.
double excessOf(const FourMomentum& a, const FourMomentum& b) {
    const double p = std::sqrt(squaredLength(a.momentum)), q = std::sqrt(squaredLength(b.momentum));
    const double lag = a.mass * q - b.mass * p;
    const double alongside = lag == 0 ? 0 : lag * lag / (a.energy() * b.energy() + p * q + a.mass * b.mass);
    if (p == 0 || q == 0)
        return alongside;
    return alongside + p * q * squaredLength(a.momentum * (1 / p) - b.momentum * (1 / q)) / 2;
}

} // namespace

double product(const FourMomentum& a, const FourMomentum& b) {
    return excessOf(a, b) + a.mass * b.mass;
}

double freeEnergy(const FourMomentum& a, const FourMomentum& b) {
    const double excess = 2 * excessOf(a, b), rest = a.mass + b.mass;
    return excess == 0 ? 0 : excess / (std::sqrt(rest * rest + excess) + rest);
}

FourMomentum operator+(const FourMomentum& a, const FourMomentum& b) {
    return {a.mass + b.mass + freeEnergy(a, b), a.momentum + b.momentum};
}

} // namespace corpuscle
