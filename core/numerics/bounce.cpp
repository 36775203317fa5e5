#include "core/numerics/bounce.h"

#include "core/numerics/linear.h"

namespace corpuscle {

/// With I = γm and p along the normal, J = (I₁ + I₂)(p₂I₁ − p₁I₂) / s, where s = (I₁ + I₂)² − (p₁ + p₂)²/c².
double stoppingImpulse(const BouncingBody& a, const BouncingBody& b, const Vec3& normal,
                       const Kinematics& kinematics) {
    const Vector3d n = toEigen(normal);
    const double p1 = toEigen(a.momentum).dot(n), p2 = toEigen(b.momentum).dot(n);
    if (a.pinned || b.pinned)
        return p2 - p1;
    const double i1 = kinematics.inertia(a.mass, a.momentum), i2 = kinematics.inertia(b.mass, b.momentum);

    // s is written with transverse masses, since at a large γ its two terms would cancel.
    const auto transverseSquared = [&](const BouncingBody& body) {
        return body.mass * body.mass +
               (toEigen(body.momentum).cross(n) * kinematics.inverseLightSpeed).squaredNorm();
    };
    const double t1 = transverseSquared(a), t2 = transverseSquared(b);
    const double q1 = p1 * kinematics.inverseLightSpeed, q2 = p2 * kinematics.inverseLightSpeed;
    const double product =
        q1 * q2 > 0 ? (t1 * t2 + t1 * q2 * q2 + t2 * q1 * q1) / (i1 * i2 + q1 * q2) : i1 * i2 - q1 * q2;
    return (i1 + i2) * (p2 * i1 - p1 * i2) / (t1 + t2 + 2 * product);
}

} // namespace corpuscle
