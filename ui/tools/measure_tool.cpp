#include "ui/tools/measure_tool.h"

#include "core/base/text.h"
#include "ui/common/workspace.h"
#include "ui/viewport/viewport.h"

namespace corpuscle {

QString MeasureTool::hint() const {
    return kind_ == Kind::Probe
               ? Text::tr("Click to put down a probe · drag one to move it · Shift-click removes it")
               : Text::tr("Drag to measure · drag an end to move it · Shift-click removes it");
}

Vec3 MeasureTool::placeAt(QPointF point) const {
    const Particles& particles = workspace_.document.particles();
    if (const auto index = particles.indexOf(viewport_.drawList().pick(point)); index && kind_ == Kind::Ruler)
        return vectorAt(particles.position, *index);
    return viewport_.snapped(viewport_.camera().unproject(point));
}

void MeasureTool::press(QPointF point, Qt::KeyboardModifiers keys) {
    if (const auto movable = select_.movableAt(point); movable && movable->remove)
        return select_.press(point, keys);
    const Settings& settings = workspace_.document.settings();
    pressed_ = point;
    start_ = placeAt(point);
    before_ = kind_ == Kind::Probe ? settings.probes : settings.rulers;
    workspace_.document.beginGesture(kind_ == Kind::Probe ? Text::tr("Add a probe")
                                                          : Text::tr("Add a ruler"));
    move(point, keys);
}

void MeasureTool::move(QPointF point, Qt::KeyboardModifiers keys) {
    if (!pressed_)
        return select_.move(point, keys);
    if (kind_ == Kind::Probe)
        workspace_.document.updateGesture(
            [all = before_ + QList{placeAt(point)}](Scene& scene) { scene.settings.probes = all; });
    else if (isDrag(*pressed_, point))
        workspace_.document.updateGesture(
            [all = before_ + QList{start_, placeAt(point)}](Scene& scene) { scene.settings.rulers = all; });
}

void MeasureTool::release(QPointF point, Qt::KeyboardModifiers keys) {
    pressed_.reset();
    select_.release(point, keys);
}

bool MeasureTool::cancel() {
    const bool moving = select_.cancel();
    return std::exchange(pressed_, {}).has_value() || moving;
}

} // namespace corpuscle
