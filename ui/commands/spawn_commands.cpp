#include "ui/commands/spawn_commands.h"

#include "core/api/view/visualization.h"
#include "core/run/edits/spawning.h"
#include "ui/commands/apparatus_commands.h"
#include "ui/commands/particle_commands.h"
#include "ui/common/workspace.h"

namespace corpuscle {
namespace {

constexpr std::size_t burstSize = 24;

QString textFor(std::size_t count) {
    return Text::tr("Add %n particle(s)", nullptr, static_cast<int>(count));
}

bool spawn(Workspace& workspace, const QString& text, const std::function<Particles()>& make) {
    try {
        return addParticles(workspace, text, make());
    } catch (const Error& error) {
        Q_EMIT workspace.noticed({messageOf(error)});
        return false;
    }
}

} // namespace

void spawnOne(Workspace& workspace) {
    spawn(workspace, textFor(1), [&] { return burstOf(workspace.document.scene(), 1); });
}

void spawnBurst(Workspace& workspace) {
    spawn(workspace, textFor(burstSize), [&] { return burstOf(workspace.document.scene(), burstSize); });
    workspace.document.select({});
}

void spawnCollision(Workspace& workspace) {
    Particles pair;
    if (!spawn(workspace, Text::tr("Add a collision"),
               [&] { return pair = collidingPair(workspace.document.settings()); }))
        return;
    if (const Extension* process = processToReact(pair, workspace.document.settings(), workspace.registry))
        Q_EMIT workspace.noticed({Text::tr("Nothing in this scene lets the two annihilate"),
                                  Text::tr("Use %1").arg(process->label),
                                  [&workspace, process] { toggleApparatus(workspace, *process); }});
}

void addRandomParticles(Workspace& workspace, std::size_t count, const ViewFrame& view) {
    spawn(workspace, textFor(count), [&] {
        return strewnParticles(workspace.document.scene(), count, view.target,
                               {view.width, view.height, view.height});
    });
    workspace.document.select({});
}

} // namespace corpuscle
