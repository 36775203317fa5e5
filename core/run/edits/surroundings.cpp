#include "core/run/edits/surroundings.h"

#include "core/model/particles/particle_fields.h"
#include "core/model/scene/placement.h"

namespace corpuscle {

Surroundings surroundingsOf(const Settings& settings) {
    Surroundings around{worldOf(settings), settings.camera.vector("target"), settings.camera.number("height"),
                        paceOf(settings)};
    around.size = around.size > 0 ? around.size : around.world.size[1];
    around.centre = around.world.flattened(around.centre);
    around.typical = particleFrom(settings.placement, around.world);
    around.typical.fixed = false;
    // Without an energy of its own, it crosses the view in three seconds of play, or nearly at light's speed.
    const double speed = std::min(around.size / (3 * around.pace), 3 * around.world.lightSpeed);
    const double momentum = placedMomentum(settings);
    around.typical.momentum = {momentum > 0 ? momentum : around.typical.mass * speed, 0, 0};
    return around;
}

double tellingSize(Dimension dimension, const Surroundings& around) {
    const Particle& typical = around.typical;
    const double inertia = around.world.kinematics.inertia(typical.mass, typical.momentum);
    const double crossing = around.size * inertia / length(typical.momentum);
    const double size = std::pow(around.size, dimension.length) * std::pow(inertia, dimension.mass) *
                        std::pow(crossing, dimension.time) *
                        std::pow(std::abs(typical.charge), dimension.charge);
    return std::isfinite(size) && size > 0 ? roundAbove(size / 2, dimension, UnitSystem::Si) : 0;
}

} // namespace corpuscle
