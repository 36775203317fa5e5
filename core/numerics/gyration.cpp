#include "core/numerics/gyration.h"

namespace corpuscle {

Vec3 gyrate(const Vec3& momentum, const Vec3& field, double factor) {
    const Vec3 p = momentum;
    const Vec3 t = field * factor;
    const Vec3 halfway = p + cross(p, t);
    return p + cross(halfway, t) * (2 / (1 + squaredLength(t)));
}

Vec3 lorentzForce(double charge, const Vec3& velocity, const Vec3& field) {
    return charge * cross(velocity, field);
}

} // namespace corpuscle
