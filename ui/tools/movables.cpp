#include "ui/tools/movables.h"

#include "core/model/text.h"
#include "ui/workspace.h"

namespace corpuscle {

std::vector<Movable> movablesIn(const Workspace& workspace) {
    const Settings& now = workspace.document.settings();
    std::vector<Movable> movables;
    for (qsizetype i = 0; i < now.probes.size(); ++i)
        movables.push_back({now.probes[i], Text::tr("probe"),
                            [i](Settings& settings, const Vec3& to) { settings.probes[i] = to; },
                            [i](Settings& settings) { settings.probes.remove(i); }});
    for (qsizetype i = 0; i < now.rulers.size(); ++i)
        movables.push_back({now.rulers[i], Text::tr("ruler"),
                            [i](Settings& settings, const Vec3& to) { settings.rulers[i] = to; },
                            [i](Settings& settings) { settings.rulers.remove(i - i % 2, 2); }});
    for (qsizetype i = 0; i < now.forces.size(); ++i)
        if (const Extension* extension = workspace.registry.find(Family::Force, now.forces[i].type))
            for (const Parameter& parameter : extension->parameters)
                if (parameter.movable)
                    movables.push_back({now.forces[i].values.vector(parameter.key), extension->label,
                                        [i, key = parameter.key](Settings& settings, const Vec3& to) {
                                            settings.forces[i].values.set(key, toJson(to));
                                        }});
    return movables;
}

} // namespace corpuscle
