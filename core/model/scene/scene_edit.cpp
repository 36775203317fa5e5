#include "core/model/scene/scene_edit.h"

#include "core/base/error.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/generated_sets.h"
#include "core/model/scene/links.h"

namespace corpuscle {
namespace {

void flatten(Particles& particles) {
    // Light cannot be left at rest.
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (particles.mass[i] == 0 && particles.momentum[0][i] == 0 && particles.momentum[1][i] == 0)
            particles.momentum[1].set(i, particles.momentum[2][i]);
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
    forEachBuiltInColumn([&](auto column, auto /*member*/, ColumnRole role, const auto& /*declare*/) {
        if constexpr (!std::is_same_v<decltype(column), VectorColumn Particles::*>)
            if (role == ColumnRole::Property && !(before.*column).sharesWith(after.*column))
                forCommonRows(before, after, former,
                              [&](std::size_t was, std::size_t now, std::size_t first) {
                                  if ((before.*column)[was] != (after.*column)[now])
                                      (start.*column).set(first, (after.*column)[now]);
                              });
    });
    if (start.mass.sharesWith(former.mass) && start.fixed.sharesWith(former.fixed))
        return;
    // A new mass keeps the starting velocity, and a pin stops it.
    for (std::size_t i = 0; i < start.size(); ++i) {
        const double ratio = former.mass[i] > 0 && start.mass[i] > 0 ? start.mass[i] / former.mass[i] : 1;
        for (Column<double>& axis : start.momentum)
            axis.set(i, start.fixed[i] != 0 ? 0 : axis[i] * ratio);
    }
}

void dropUnusedFiles(Physics& physics) {
    if (const auto used = physics.files.isEmpty() ? std::nullopt : fileNamesIn(physics))
        physics.files.removeIf([&](const auto& file) { return !used->contains(file.key()); });
}

} // namespace

Settings withPhysicsOf(Settings shown, const Physics& physics) {
    // A species that is chosen for placing or counting may not be defined there.
    for (Values* chooser : {&shown.placement, &shown.charts})
        if (shown.catalogue != physics.catalogue &&
            physics.catalogue.find(shown.catalogue.codeOf((*chooser)["species"])) == nullptr)
            chooser->set("species", 0);
    static_cast<Physics&>(shown) = physics;
    return shown;
}

Scene edited(const Scene& scene, const Edit& edit) {
    Scene result = scene;
    edit(result);
    if (samePhysics(scene.settings, result.settings) && scene.present == result.present &&
        scene.start == result.start)
        return result;

    noteEditsOfGenerated(result.settings, scene.present, result.present);
    // A world that becomes periodic starts with all images.
    if (const bool periodic = result.settings.world["boundary"] == "periodic";
        periodic != (scene.settings.world["boundary"] == "periodic"))
        result.settings.world.set("images", periodic ? "all" : "nearest");
    const World world = worldOf(result.settings);
    if (world.dimensions < worldOf(scene.settings).dimensions) {
        flatten(result.present.particles);
        flatten(result.start.particles);
    }
    checkParticles(result.present.particles, world);
    wrapParticles(result.present.particles, world);
    result.present.memory = {};
    if (result.atStart()) {
        adoptHeirs(result.settings, result.present.particles);
        result.beginHere();
    } else {
        const State former = result.start;
        carryProperties(scene.present.particles, result.present.particles, result.start.particles);
        noteEditsOfGenerated(result.settings, former, result.start);
        within(Text::tr("at the start"), [&] { checkParticles(result.start.particles, world); });
    }
    setGeneratedSets(result.settings, liveGeneratedSets(result));
    dropBrokenLinks(result, scene.settings);
    dropUnusedFiles(result.settings);
    return result;
}

} // namespace corpuscle
