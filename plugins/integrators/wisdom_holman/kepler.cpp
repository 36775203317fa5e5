#include "plugins/integrators/wisdom_holman/kepler.h"

#include <numbers>

namespace corpuscle {
namespace {

/// The extra digits pay for what cancels in a long or very eccentric arc.
using Real = long double;

struct Stumpff {
    Real c0, c1, c2, c3;
};

/// By their series at z/4ⁿ, and the formulas for a doubled angle.
Stumpff stumpff(Real z) {
    int quarterings = 0;
    for (; std::abs(z) > 0.25L && quarterings < 64; ++quarterings)
        z /= 4;
    Real c2 = 1, c3 = 1;
    for (int k = 8; k > 0; --k) {
        c2 = 1 - z * c2 / ((2 * k + 1) * (2 * k + 2));
        c3 = 1 - z * c3 / ((2 * k + 2) * (2 * k + 3));
    }
    Stumpff c{1 - z * c2 / 2, 1 - z * c3 / 6, c2 / 2, c3 / 6};
    for (; quarterings > 0; --quarterings) {
        z *= 4;
        c = {1 - z * c.c1 * c.c1 / 2, c.c0 * c.c1, c.c1 * c.c1 / 2, (c.c2 + c.c0 * c.c3) / 4};
    }
    return c;
}

Real wideDot(const Vec3& a, const Vec3& b) {
    return Real(a[0]) * b[0] + Real(a[1]) * b[1] + Real(a[2]) * b[2];
}

} // namespace

/// The time rises steadily with the universal anomaly, so Newton's method can be kept within a bracket.
void followConic(Vec3& position, Vec3& velocity, double mu, double time) {
    const Real r0 = std::sqrt(wideDot(position, position)), eta = wideDot(position, velocity);
    const Real beta = 2 * mu / r0 - wideDot(velocity, velocity), zeta = mu - beta * r0;
    const Real lap = beta > 0 ? 2 * std::numbers::pi_v<Real> / std::sqrt(beta) : HUGE_VALL;
    const Real t = beta > 0 ? std::remainder(Real(time), lap * mu / beta) : time;

    Real low = t < 0 ? -lap : 0, high = t < 0 ? 0 : lap;
    Real x = std::clamp(t / r0, low / 2, high / 2), lastMove = HUGE_VALL, g1 = 0, g2 = 0, r = r0;
    for (int round = 0; round < 400; ++round) {
        const Stumpff c = stumpff(beta * x * x);
        g1 = x * c.c1;
        g2 = x * x * c.c2;
        r = r0 + eta * g1 + zeta * g2;
        const Real excess = r0 * x + eta * g2 + zeta * x * x * x * c.c3 - t;
        // Far out on a hyperbola the functions overflow.
        ((std::isfinite(excess) ? excess : x) > 0 ? high : low) = x;
        Real next = x - excess / r;
        if (std::min(std::abs(next - x), high - low) <= 1e-18L * std::abs(x) && std::isfinite(excess))
            break;
        if (std::isfinite(high - low) && !(next > low && next < high && std::abs(next - x) < lastMove / 2))
            next = (low + high) / 2;
        lastMove = std::abs(next - x);
        x = next;
    }
    const Real f = 1 - mu * g2 / r0, g = r0 * g1 + eta * g2;
    const Real fRate = -mu * g1 / (r * r0), gRate = 1 - mu * g2 / r;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Real from = position[axis], speed = velocity[axis];
        position[axis] = static_cast<double>(f * from + g * speed);
        velocity[axis] = static_cast<double>(fRate * from + gRate * speed);
    }
}

} // namespace corpuscle
