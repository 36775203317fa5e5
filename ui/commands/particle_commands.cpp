#include "ui/commands/particle_commands.h"

#include "core/model/particles/particle_fields.h"
#include "core/model/scene/particle_edits.h"
#include "core/run/edits/circular_orbit.h"
#include "core/run/edits/spawning.h"
#include "ui/common/workspace.h"

namespace corpuscle {
namespace {

int countOf(const Selection& ids) {
    return static_cast<int>(ids.size());
}

bool addAndSelect(Document& document, const QString& text, const std::function<Selection(Scene&)>& add) {
    Selection ids;
    const bool accepted = document.edit(text, [&](Scene& scene) { ids = add(scene); });
    if (accepted)
        document.select(ids);
    return accepted;
}

void removeParticles(Document& document, const Selection& ids) {
    document.edit(Text::tr("Delete %n particle(s)", nullptr, countOf(ids)),
                  [&](Scene& scene) { scene.present.particles.remove(ids); });
}

} // namespace

bool addParticles(Workspace& workspace, const QString& text, const Particles& added, const Physics& links) {
    return addAndSelect(workspace.document, text,
                        [&](Scene& scene) { return addCopies(scene, added, links); });
}

void duplicateSelected(Workspace& workspace, const Vec3& offset) {
    const Selection& ids = workspace.document.selection();
    addAndSelect(workspace.document, Text::tr("Duplicate %n particle(s)", nullptr, countOf(ids)),
                 [&](Scene& scene) { return duplicateParticles(scene, ids, offset); });
}

void removeSelected(Workspace& workspace) {
    removeParticles(workspace.document, workspace.document.selection());
}

void removeRandomParticles(Workspace& workspace, std::size_t count) {
    removeParticles(workspace.document, pickAtRandom(workspace.document.scene(), count));
}

void togglePins(Workspace& workspace) {
    Document& document = workspace.document;
    const Selection& ids = document.selection();
    const bool pin = std::ranges::any_of(
        document.selectedRows(), [&](std::size_t row) { return document.particles().fixed[row] == 0; });
    document.edit(pin ? Text::tr("Pin %n particle(s)", nullptr, countOf(ids))
                      : Text::tr("Unpin %n particle(s)", nullptr, countOf(ids)),
                  [&](Scene& scene) { setPinned(scene, ids, pin); });
}

void stepSelected(Workspace& workspace, const QString& key, int direction) {
    Document& document = workspace.document;
    document.edit(Text::tr("Change “%1”").arg(findParameter(particleParameters(), key).label),
                  [&](Scene& scene) { stepProperty(scene, document.selection(), key, direction); });
}

void orbitSelected(Workspace& workspace) {
    workspace.document.edit(Text::tr("Circular orbit"), [&](Scene& scene) {
        putIntoOrbit(scene, workspace.document.selection(), workspace.registry);
    });
}

} // namespace corpuscle
