#include "ui/viewport/link_lines.h"

#include "core/base/periodic.h"

#include <QJsonArray>

namespace corpuscle {

void LinkLines::draw(const Physics& physics, const Particles& particles, Color color, Primitives& out) {
    // More lines than this would slow the view, and hide the particles.
    constexpr std::size_t mostLines = 20'000;
    if (!forces_.isSharedWith(physics.forces) || !processes_.isSharedWith(physics.processes)) {
        forces_ = physics.forces;
        processes_ = physics.processes;
        pairs_.clear();
        for (const Component& component : enabledAmong(forces_ + processes_))
            forEachValue(component.declared, component.values, Parameter::Kind::Particles,
                         [this](const QJsonValue& ids) {
                             for (qsizetype k = 1; k < ids.toArray().size(); ++k)
                                 pairs_.emplace_back(ids[k - 1].toInteger(), ids[k].toInteger());
                         });
    }
    if (pairs_.empty() || pairs_.size() > mostLines)
        return;
    const Vec3 period = worldOf(physics).period();
    for (const auto& [first, second] : pairs_)
        if (const auto i = particles.indexOfHeir(first), j = particles.indexOfHeir(second); i && j) {
            const Vec3 from = vectorAt(particles.position, *i), to = vectorAt(particles.position, *j);
            // A link across the seam of a periodic world would be drawn the long way round.
            if (wrapped(to - from, period) == to - from)
                out.addLine(from, to, color, 1.5F);
        }
}

} // namespace corpuscle
