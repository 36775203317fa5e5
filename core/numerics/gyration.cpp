#include "core/numerics/gyration.h"

#include "core/numerics/linear.h"

namespace corpuscle {

Vec3 gyrate(const Vec3& momentum, const Vec3& field, double factor) {
    const Vector3d p = toEigen(momentum);
    const Vector3d t = toEigen(field) * factor;
    const Vector3d halfway = p + p.cross(t);
    return toVec3(p + halfway.cross(t) * (2 / (1 + t.squaredNorm())));
}

Vec3 lorentzForce(double charge, const Vec3& velocity, const Vec3& field) {
    return toVec3(charge * toEigen(velocity).cross(toEigen(field)));
}

} // namespace corpuscle
