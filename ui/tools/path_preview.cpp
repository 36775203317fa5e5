#include "ui/tools/path_preview.h"

#include "core/base/periodic.h"
#include "core/engine/simulation.h"
#include "ui/viewport/viewport.h"

#include <QDeadlineTimer>

namespace corpuscle {
namespace {

/// In seconds of play.
constexpr double foresight = 5;
/// A large scene is followed only as far as this many milliseconds reach.
constexpr int patience = 80;
constexpr double mostPoints = 2000;

std::vector<Vec3> pathOf(const Scene& scene, ParticleId id, const Registry& registry,
                         const std::stop_token& stop) {
    std::vector<Vec3> path;
    const QDeadlineTimer deadline(patience);
    const double start = scene.present.clock.time, span = foresight * paceOf(scene.settings);
    try {
        Simulation simulation(scene.settings, scene.present, registry, {stop});
        for (double due = start; simulation.clock().time < start + span && !deadline.hasExpired();
             simulation.advance(1)) {
            const auto index = simulation.properties().indexOf(id);
            if (!index)
                break;
            if (simulation.clock().time >= due) {
                path.push_back(vectorAt(simulation.phase().position, *index));
                due += span / mostPoints;
            }
        }
    } catch (const std::exception&) {
        // The path ends where the run would.
    }
    return path;
}

} // namespace

void PathPreview::predict(const Scene& scene, ParticleId id) {
    period_ = worldOf(scene.settings).period();
    job_.submit([this, scene, id](const std::stop_token& stop) {
        return [this, path = pathOf(scene, id, registry_, stop)] {
            path_ = path;
            viewport_.redraw();
        };
    });
}

void PathPreview::clear() {
    job_.cancel();
    path_.clear();
}

void PathPreview::draw(Primitives& out) const {
    addDashes(path_, 6 * viewport_.frame().metresPerPixel, period_, withOpacity(viewport_.ink(), 0.7), out);
}

void addDashes(std::span<const Vec3> path, double dash, const Vec3& period, Color color, Primitives& out) {
    bool inked = true;
    for (std::size_t from = 0, to = 1; to < path.size(); ++to) {
        const Vec3 step = separation(path[to], path[from]);
        if (length(step) < dash)
            continue;
        if (std::exchange(inked, !inked) && wrapped(step, period) == step)
            out.addLine(path[from], path[to], color, 1.6F);
        from = to;
    }
}

} // namespace corpuscle
