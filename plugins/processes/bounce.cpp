#include "plugins/processes/bounce.h"

namespace corpuscle {

namespace {

/// Half the impulse that reverses both momenta in the frame in which they are opposite along the normal.
/// With I = γm and p along the normal, J = (I₁ + I₂)(p₂I₁ − p₁I₂) / s, where s = (I₁ + I₂)² − (p₁ + p₂)²/c².
double stoppingImpulse(const Particle& a, const Particle& b, const Vec3& normal,
                       const Kinematics& kinematics) {
    const Vec3 n = normal;
    const double p1 = dot(a.momentum, n), p2 = dot(b.momentum, n);
    if (a.fixed || b.fixed)
        return p2 - p1;
    const double i1 = kinematics.inertia(a.mass, a.momentum), i2 = kinematics.inertia(b.mass, b.momentum);

    // s is written with transverse masses, since at a large γ its two terms would cancel.
    const auto transverseSquared = [&](const Particle& body) {
        return body.mass * body.mass + squaredLength(cross(body.momentum, n) * kinematics.inverseLightSpeed);
    };
    const double t1 = transverseSquared(a), t2 = transverseSquared(b);
    const double q1 = p1 * kinematics.inverseLightSpeed, q2 = p2 * kinematics.inverseLightSpeed;
    const double product =
        q1 * q2 > 0 ? (t1 * t2 + t1 * q2 * q2 + t2 * q1 * q1) / (i1 * i2 + q1 * q2) : i1 * i2 - q1 * q2;
    return (i1 + i2) * (p2 * i1 - p1 * i2) / (t1 + t2 + 2 * product);
}

double speedAlong(const Particle& body, const Vec3& normal, double impulse, const Kinematics& kinematics) {
    return body.fixed ? 0 : dot(kinematics.velocity(body.mass, body.momentum + normal * impulse), normal);
}

} // namespace

double bounceImpulse(const Particle& a, const Particle& b, const Vec3& normal, double restitution,
                     const Kinematics& kinematics) {
    const double half = stoppingImpulse(a, b, normal, kinematics);
    if (restitution == 1 || a.mass == 0 || b.mass == 0)
        return 2 * half;
    const auto isSlow = [&](const Particle& body) {
        return kinematics.inertia(body.mass, body.momentum) == body.mass;
    };
    if (half <= 0 || (isSlow(a) && isSlow(b)))
        return (1 + restitution) * half;
    // At speed, the two are at one speed somewhere else than halfway.
    double low = 0, high = 2 * half;
    for (double middle = half; low < middle && middle < high; middle = (low + high) / 2)
        (speedAlong(a, normal, middle, kinematics) < speedAlong(b, normal, -middle, kinematics) ? low
                                                                                                : high) =
            middle;
    return std::lerp(high, 2 * half, restitution);
}

} // namespace corpuscle
