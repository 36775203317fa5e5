#include "core/model/scene/placement.h"

#include "core/base/constants.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {
namespace {

/// Light cannot be at rest, so it gets this unless it has an energy.
constexpr double usualLightEnergy = 1e8 * si::elementaryCharge;

} // namespace

double placedMomentum(const Settings& settings) {
    const World world = worldOf(settings);
    return world.kinematics.momentumFor(particleFrom(settings.placement, world).mass,
                                        settings.placement.number("energy"));
}

Values shownPlacement(const Settings& settings) {
    const Particle particle = particleFrom(settings.placement, worldOf(settings));
    Values values = settings.placement;
    values.set("mass", particle.mass);
    values.set("charge", particle.charge);
    values.set("momentum", placedMomentum(settings));
    return values;
}

void changePlacement(Settings& settings, const QString& key, const QJsonValue& value) {
    Values& placement = settings.placement;
    const World world = worldOf(settings);
    const Particle former = particleFrom(placement, world);
    if (key == "momentum")
        return placement.set("energy", value.toDouble() == 0 ? 0
                                                             : world.kinematics.kineticEnergy(
                                                                   former.mass, {value.toDouble(), 0, 0}));
    if (key == "mass" || key == "charge") {
        placement.set("species", 0);
        placement.set("mass", former.mass);
        placement.set("charge", former.charge);
    }
    placement.set(key, value);
    if (particleFrom(placement, world).mass == 0 && placement.number("energy") == 0)
        placement.set("energy", usualLightEnergy);
}

} // namespace corpuscle
