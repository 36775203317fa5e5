#include "core/model/scene_edit.h"

#include "core/model/error.h"
#include "core/model/particle_fields.h"

namespace corpuscle {
namespace {

void flatten(Particles& particles) {
    std::ranges::fill(particles.position[2].edit(), 0);
    std::ranges::fill(particles.momentum[2].edit(), 0);
}

/// Calls `visit` with the rows at which a particle stands in each of the three, for those that are in all.
template <class Visit>
void forCommonRows(const Particles& before, const Particles& after, const Particles& start,
                   const Visit& visit) {
    std::size_t was = 0;
    std::size_t first = 0;
    for (std::size_t now = 0; now < after.size(); ++now) {
        const ParticleId id = after.id[now];
        while (was < before.size() && before.id[was] < id)
            ++was;
        while (first < start.size() && start.id[first] < id)
            ++first;
        if (was < before.size() && first < start.size() && before.id[was] == id && start.id[first] == id)
            visit(was, now, first);
    }
}

void carryProperties(const Particles& before, const Particles& after, Particles& start) {
    const Particles former = start;
    forEachProperty(
        [&](const auto& old, const auto& changed, auto& original) {
            if (!old.sharesWith(changed))
                forCommonRows(before, after, former,
                              [&](std::size_t was, std::size_t now, std::size_t first) {
                                  if (old[was] != changed[now])
                                      original.set(first, changed[now]);
                              });
        },
        before, after, start);
    if (start.mass.sharesWith(former.mass) && start.fixed.sharesWith(former.fixed))
        return;
    // A new mass keeps the starting velocity, and a pin stops it.
    for (std::size_t i = 0; i < start.size(); ++i) {
        const double ratio = former.mass[i] > 0 && start.mass[i] > 0 ? start.mass[i] / former.mass[i] : 1;
        for (Column<double>& axis : start.momentum)
            axis.set(i, start.fixed[i] != 0 ? 0 : axis[i] * ratio);
    }
}

} // namespace

bool samePhysics(const Settings& a, const Settings& b) {
    return a.general["seed"] == b.general["seed"] && a.general["relativity"] == b.general["relativity"] &&
           a.catalogue == b.catalogue && a.world == b.world && a.constants == b.constants &&
           a.softening == b.softening && a.integrator == b.integrator && a.solver == b.solver &&
           a.forces == b.forces && a.processes == b.processes;
}

Scene edited(const Scene& scene, const Edit& edit) {
    Scene result = scene;
    edit(result);
    if (samePhysics(scene.settings, result.settings) && scene.present == result.present)
        return result;

    const World world = worldOf(result.settings);
    if (world.dimensions < worldOf(scene.settings).dimensions) {
        flatten(result.present.particles);
        flatten(result.start.particles);
    }
    checkParticles(result.present.particles, world);
    wrapParticles(result.present.particles, world);
    result.present.memory = {};
    if (result.atStart()) {
        result.beginHere();
    } else {
        carryProperties(scene.present.particles, result.present.particles, result.start.particles);
        within(Text::tr("at the start"), [&] { checkParticles(result.start.particles, world); });
    }
    return result;
}

} // namespace corpuscle
