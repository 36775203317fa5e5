#include "core/run/extent.h"

#include "core/api/registry.h"
#include "core/base/error.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

void checkCanRun(const Scene& scene, const Extent& extent, const Registry& registry) {
    if (const QStringList missing = registry.missing(scene.settings); !missing.isEmpty())
        throw InputError(
            Text::tr("%1. If it comes from a plugin, load that with --plugin").arg(missing.join("; ")));
    if (const double now = scene.present.clock.time; extent.until < now)
        throw InputError(Text::tr("--until: the scene's clock already shows %1")
                             .arg(formatQuantity(now, dimension::time, UnitSystem::Si, 15)));
}

} // namespace corpuscle
