#include "ui/window/spawning.h"

#include "core/engine/events/process_list.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/placement.h"
#include "ui/editors/apparatus.h"
#include "ui/window/particle_edits.h"
#include "ui/workspace.h"

namespace corpuscle {
namespace {

constexpr std::size_t burstSize = 24;

void spawn(Workspace& workspace, std::size_t count) {
    const Surroundings around = surroundingsOf(workspace.document.settings());
    RandomStream random(around.world.seed, workspace.document.particles().nextId,
                        RandomStream::Purpose::Arrangement);
    Particles added;
    for (Particle particle = around.typical; added.size() < count;
         conjugate(particle, around.world.catalogue)) {
        particle.position = around.centre;
        keepWithinWalls(particle, around.world);
        particle.momentum = random.direction(around.world.dimensions) * length(around.typical.momentum);
        particle.brood = count > 1 ? 1 : 0;
        added.add(particle);
    }
    addParticles(workspace, added);
}

/// Offers a process that would make the pair react, if the scene has none.
void adviseOnReaction(Workspace& workspace, const Particles& pair) {
    const auto reactsUnder = [&](const QList<Component>& processes) {
        Settings settings = workspace.document.settings();
        settings.processes = processes;
        try {
            return ProcessList(settings, workspace.registry, {}, {}).decide(pair, 0, 1).surelyReacts;
        } catch (const Error&) {
            return false;
        }
    };
    if (reactsUnder(workspace.document.settings().processes))
        return;
    for (const Extension* process : workspace.registry.extensions(Family::Process))
        if (reactsUnder({{process->name}}))
            Q_EMIT workspace.noticed({Text::tr("Nothing in this scene lets the two annihilate"),
                                      Text::tr("Use %1").arg(process->label),
                                      [&workspace, process] { toggleApparatus(workspace, *process); }});
}

} // namespace

void spawnOne(Workspace& workspace) {
    spawn(workspace, 1);
}

void spawnBurst(Workspace& workspace) {
    spawn(workspace, burstSize);
    workspace.document.select({});
}

void spawnCollision(Workspace& workspace) {
    Settings settings = workspace.document.settings();
    changePlacement(settings, "species", pdg::proton);
    const Surroundings around = surroundingsOf(settings);
    if (around.world.lightSpeed * around.pace > 1e5 * around.size) {
        Q_EMIT workspace.noticed({Text::tr(
            "The steps of this scene are far too long for protons; File → New has a collider scene")});
        return;
    }
    Particles pair;
    Particle particle = around.typical;
    particle.tracer = false;
    particle.radius = particle.radius > 0 ? particle.radius : around.size / 100;
    // From close by, so that a field has little room to bend them off their course.
    for (const double side : {-1, 1}) {
        particle.position =
            around.centre + Vec3{side * std::max(around.size / 12, 2 * particle.radius), 0, 0};
        keepWithinWalls(particle, around.world);
        particle.momentum = around.typical.momentum * -side;
        pair.add(particle);
        conjugate(particle, around.world.catalogue);
    }
    if (addParticles(workspace, Text::tr("Add a collision"), pair))
        adviseOnReaction(workspace, pair);
}

} // namespace corpuscle
