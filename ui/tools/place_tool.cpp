#include "ui/tools/place_tool.h"

#include "core/base/periodic.h"
#include "core/base/text.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/placement.h"
#include "ui/common/workspace.h"
#include "ui/tools/aim.h"
#include "ui/viewport/viewport.h"

namespace corpuscle {

PlaceTool::PlaceTool(Workspace& workspace, Viewport& viewport)
    : workspace_(workspace),
      viewport_(viewport),
      select_(workspace, viewport),
      path_(workspace.registry, viewport) {}

QString PlaceTool::hint() const {
    return Text::tr("Click to place, or drag to aim · Shift: opposite charge or antiparticle · Ctrl: pinned");
}

Particle PlaceTool::particleFor(QPointF point, Qt::KeyboardModifiers keys) const {
    const Settings& settings = workspace_.document.settings();
    Particle particle = particleFrom(settings.placement, workspace_.world());
    if (keys.testFlag(Qt::ShiftModifier))
        conjugate(particle, settings.catalogue);
    particle.fixed |= keys.testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
    const Camera& camera = viewport_.camera();
    particle.position = viewport_.snapped(camera.unproject(pressed_.value_or(point)));
    keepWithinWalls(particle, workspace_.world());
    const Vec3 tip = pressed_ && isDrag(*pressed_, point)
                         ? viewport_.snapped(camera.unproject(point, particle.position))
                         : particle.position;
    const Vec3 aim = tip != particle.position ? separation(tip, particle.position) : Vec3{1, 0, 0};
    // With a set energy, a drag only aims.
    if (const double momentum = placedMomentum(settings); !particle.fixed)
        particle.momentum =
            momentum > 0 ? aim * (momentum / length(aim)) : momentumForTip(particle, tip, workspace_);
    return particle;
}

void PlaceTool::press(QPointF point, Qt::KeyboardModifiers keys) {
    if (select_.wouldGrab(point))
        select_.press(point, keys);
    else
        pressed_ = point;
    move(point, keys);
}

void PlaceTool::move(QPointF point, Qt::KeyboardModifiers keys) {
    select_.move(point, keys);
    preview_.reset();
    if (pressed_ || (!select_.active() && !select_.wouldGrab(point)))
        preview_ = particleFor(point, keys);
    if (pressed_) {
        Scene trial = workspace_.document.scene();
        const ParticleId id = trial.present.particles.add(*preview_);
        path_.predict(trial, id);
    }
}

void PlaceTool::release(QPointF point, Qt::KeyboardModifiers keys) {
    if (!pressed_)
        return select_.release(point, keys);
    const Particle particle = particleFor(point, keys);
    cancel();
    ParticleId id = noParticle;
    if (workspace_.document.edit(Text::tr("Place a particle"),
                                 [&](Scene& scene) { id = scene.present.particles.add(particle); }))
        workspace_.document.select({id});
}

void PlaceTool::leave() {
    if (!pressed_)
        preview_.reset();
}

bool PlaceTool::cancel() {
    path_.clear();
    preview_.reset();
    return std::exchange(pressed_, {}).has_value() || select_.cancel();
}

void PlaceTool::draw(Primitives& out) const {
    select_.draw(out);
    path_.draw(out);
    if (!preview_)
        return;
    const Color ink = viewport_.ink();
    out.sprites.push_back(
        {preview_->position, preview_->radius, 6.5F,
         withOpacity(
             colorOf(0, workspace_.document.settings().catalogue.find(preview_->species), preview_->charge),
             pressed_ ? 0.9 : 0.5),
         preview_->fixed ? withOpacity(ink, 0.5) : 0, Sprite::markOf(preview_->charge)});
    drawHandle(*preview_, workspace_, viewport_, out);
}

} // namespace corpuscle
