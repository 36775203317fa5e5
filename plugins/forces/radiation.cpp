#include "core/api/force.h"
#include "core/api/offer.h"
#include "core/base/error.h"

namespace corpuscle {
namespace {

/// A drag along the velocity that takes away Liénard's power, P = (2/3) k q² γ² (F² − (F·v/c)²) / (m²c³).
class Radiation : public Force {
public:
    static Description describe() {
        return {"radiation", Text::tr("Radiation"),
                Text::tr("An accelerated charge loses the energy that it radiates.")};
    }

    Radiation(const Values& /*values*/, const World& world)
        : kinematics_(world.kinematics),
          coupling_(2 * world.coulombConstant / (3 * std::pow(world.lightSpeed, 3))) {}

    Traits traits() const override { return {.dependsOn = {.velocity = true, .forces = true}}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            const Vec3 p = vectorAt(bodies.momentum, i), force = vectorAt(rates.otherForces, i);
            if (bodies.charge[i] == 0 || p == Vec3{} || force == Vec3{})
                continue;
            if (bodies.mass[i] == 0)
                throw RunError(Text::tr("a charge without mass would radiate without limit; give it a mass, "
                                        "or switch off Radiation"));
            const double inertia = kinematics_.inertia(bodies.mass[i], p), gamma = inertia / bodies.mass[i];
            const Vec3 velocity = p * (1 / inertia);
            // Split along and across the motion, nothing cancels at a large γ.
            const Vec3 along = p * (dot(force, p) / squaredLength(p));
            const double yield = coupling_ * std::pow(bodies.charge[i] / bodies.mass[i], 2);
            const double power =
                yield * (squaredLength(along) + gamma * gamma * squaredLength(force - along));
            // A charge that is turning round has no kinetic energy to pay with. Below the speed that it gains
            // while light crosses its classical radius, the drag fades instead of growing without limit.
            const double drag = power / (squaredLength(velocity) + yield * yield * squaredLength(force));
            setVectorAt(rates.force, i, velocity * -drag);
            rates.power -= drag * squaredLength(velocity);
        }
    }

private:
    Kinematics kinematics_;
    double coupling_;
};

const Offer<Radiation> offer;

} // namespace
} // namespace corpuscle
