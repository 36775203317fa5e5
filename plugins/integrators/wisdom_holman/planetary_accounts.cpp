#include "plugins/integrators/wisdom_holman/planetary_accounts.h"

#include "core/model/scene/ledger.h"

namespace corpuscle {

void addPlanetaryAccounts(const Dynamics& system, const World& world, std::size_t central, std::size_t term,
                          double sign, std::span<double> y) {
    const Bodies bodies = system.bodies();
    const Kinematics& kinematics = world.kinematics;
    const std::size_t stride = system.layout().stride;
    const Vectors position = columnsAt(y.data(), bodies.size()),
                  momentum = columnsAt(y.data() + 3 * stride, bodies.size());
    std::vector<std::size_t> sources;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (bodies.tracer[i] == 0)
            sources.push_back(i);
    const bool pinned = bodies.fixed[central] != 0;
    const Vec3 centralVelocity = kinematics.velocity(bodies.mass[central], vectorAt(momentum, central));

    Amount pin, tracers, field;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const double mass = bodies.mass[i];
        const Vec3 own = vectorAt(momentum, i), velocity = kinematics.velocity(mass, own);
        const auto depthNear = [&](std::size_t j) {
            return world.gravitationalConstant * bodies.mass[j] /
                   std::sqrt(squaredLength(vectorAt(position, i) - vectorAt(position, j)));
        };
        // Of a light body in the central field: m (3φv² + φ²)/(2c²) (Landau and Lifshitz, §106).
        const double depth = kinematics.relativistic() && i != central ? depthNear(central) : 0;
        const double inField = mass * depth * (3 * squaredLength(velocity - centralVelocity) + depth) / 2 *
                               kinematics.inverseLightSpeed * kinematics.inverseLightSpeed;
        field.energy += inField;
        if (bodies.tracer[i] != 0) {
            tracers.momentum -= own;
            // About a lone pin they gain nothing, and any change is drift.
            if (pinned && sources.size() == 1)
                continue;
            tracers.energy -= kinematics.kineticEnergy(mass, own) + inField;
            for (const std::size_t j : sources)
                tracers.energy += mass * depthNear(j);
        } else if (pinned) {
            pin.momentum -= own;
        } else if (kinematics.relativistic()) {
            field.momentum -= own - velocity * mass;
        }
    }
    using enum Dynamics::Cause;
    for (const auto& [cause, amount] : {std::pair(Pins, pin), {Tracers, tracers}, {Term, field}}) {
        const std::span account = y.subspan(system.accountOf(cause, term), 4);
        account[0] += sign * amount.energy;
        for (std::size_t axis = 0; axis < 3; ++axis)
            account[1 + axis] += sign * amount.momentum[axis];
    }
}

} // namespace corpuscle
