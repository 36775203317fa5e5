#include "ui/editors/apparatus.h"

#include "core/api/force.h"
#include "core/api/guard.h"
#include "core/api/integrator.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/placement.h"
#include "ui/workspace.h"

namespace corpuscle {
namespace {

void makeIntegratorAble(Settings& settings, const Component& force, const Registry& registry) {
    const World world = worldOf(settings);
    const auto isGeneral = [&](const QString& name) {
        return registry.create<Integrator>({name}, world)->traits().general;
    };
    if (!forceTraitsOf(*registry.create<Interaction>(force, world)).curvesSpace ||
        isGeneral(settings.integrator.type))
        return;
    for (const Extension* integrator : registry.extensions(Family::Integrator))
        if (isGeneral(integrator->name)) {
            settings.integrator = {integrator->name, readValues(integrator->parameters,
                                                                {{"dt", settings.integrator.values["dt"]}})};
            return;
        }
}

} // namespace

QList<Component> Settings::*listOf(Family family) {
    return family == Family::Force ? &Settings::forces : &Settings::processes;
}

std::vector<Apparatus> apparatusIn(const Settings& settings, const Registry& registry) {
    std::vector<Apparatus> all;
    for (const Family family : {Family::Force, Family::Process}) {
        const QList<Component>& list = settings.*listOf(family);
        for (qsizetype i = 0; i < list.size(); ++i)
            if (const Extension* extension = registry.find(family, list[i].type);
                extension != nullptr && list[i].enabled())
                all.push_back({extension, i});
    }
    return all;
}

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

void addApparatus(Workspace& workspace, const Extension& extension) {
    workspace.document.edit(Text::tr("Add %1").arg(extension.label), [&](Scene& scene) {
        Component fresh = workspace.registry.component(extension.family, extension.name);
        if (extension.adaptDefaults)
            guarded(extension.name,
                    [&] { extension.adaptDefaults(fresh.values, surroundingsOf(scene.settings)); });
        QList<Component>& list = scene.settings.*listOf(extension.family);
        // What has a name is told apart by it.
        const auto isTaken = [&](const Component& other) {
            return other.values["name"] == fresh.values["name"];
        };
        const QString name = fresh.values["name"].toString();
        for (int number = 2; !name.isEmpty() && std::ranges::any_of(std::as_const(list), isTaken); ++number)
            fresh.values.set("name", name + ' ' + QString::number(number));
        list << fresh;
        workspace.registry.addColumns(scene.present.particles, scene.settings);
        if (extension.family == Family::Force)
            makeIntegratorAble(scene.settings, fresh, workspace.registry);
    });
}

void toggleApparatus(Workspace& workspace, const Extension& extension) {
    const QList<Component> list = workspace.document.settings().*listOf(extension.family);
    if (std::ranges::count(list, extension.name, &Component::type) == 0)
        return addApparatus(workspace, extension);
    const bool on = std::ranges::count(enabledAmong(list), extension.name, &Component::type) == 0;
    workspace.document.edit((on ? Text::tr("Switch on %1") : Text::tr("Switch off %1")).arg(extension.label),
                            [&](Scene& scene) {
                                for (Component& component : scene.settings.*listOf(extension.family))
                                    if (component.type == extension.name) {
                                        component.values.set("enabled", on);
                                        if (on && extension.family == Family::Force)
                                            makeIntegratorAble(scene.settings, component, workspace.registry);
                                    }
                            });
}

} // namespace corpuscle
