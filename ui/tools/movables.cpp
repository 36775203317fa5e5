#include "ui/tools/movables.h"

#include "core/base/text.h"
#include "ui/editors/apparatus.h"
#include "ui/workspace.h"

namespace corpuscle {

std::vector<Movable> movablesIn(const Workspace& workspace, double metresPerPixel) {
    constexpr double aimPixels = 45;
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
    for (const Apparatus& part : apparatusIn(now, workspace.registry)) {
        Vec3 anchor{};
        for (const Parameter& parameter : part.extension->parameters) {
            const Vec3 value = part.in(now).values.vector(parameter.key);
            const auto set = [part, key = parameter.key](Settings& settings, const Vec3& to) {
                part.in(settings).values.set(key, toJson(to));
            };
            if (parameter.movable)
                movables.push_back({anchor = value, part.extension->label, set});
            if (parameter.aims && value != Vec3{})
                movables.push_back({anchor + value * (aimPixels * metresPerPixel / length(value)),
                                    part.extension->label,
                                    [set, anchor, value](Settings& settings, const Vec3& to) {
                                        if (const Vec3 aim = to - anchor; aim != Vec3{})
                                            set(settings, aim * (length(value) / length(aim)));
                                    }});
        }
    }
    return movables;
}

} // namespace corpuscle
