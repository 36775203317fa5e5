#include "core/run/extent.h"

#include "core/api/registry.h"
#include "core/base/error.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

QString obstacleIn(const Physics& physics) {
    if (physics.world["boundary"] != "unsupported")
        return {};
    return Text::tr("the scene came from a file whose cell is not an orthogonal box that is periodic along "
                    "every axis, and no other lattice can be run; choose another boundary for the world, as "
                    "with --set world.boundary=open");
}

void checkCanRun(const Scene& scene, const Extent& extent, const Registry& registry) {
    if (const QStringList missing = registry.missing(scene.settings); !missing.isEmpty())
        throw InputError(
            Text::tr("%1. If it comes from a plugin, load that with --plugin").arg(missing.join("; ")));
    // Without a step, forces would still give the energies of open space.
    if (const QString obstacle = obstacleIn(scene.settings);
        !obstacle.isEmpty() && (extent.steps > 0 || !enabledAmong(scene.settings.forces).isEmpty()))
        throw InputError(obstacle);
    if (const double now = scene.present.clock.time; extent.until < now)
        throw InputError(Text::tr("--until: the scene's clock already shows %1")
                             .arg(formatQuantity(now, dimension::time, UnitSystem::Si, 15)));
}

} // namespace corpuscle
