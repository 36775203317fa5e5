#include "ui/tools/select_tool.h"

#include "core/base/periodic.h"
#include "core/base/text.h"
#include "core/model/particles/particle_fields.h"
#include "ui/common/workspace.h"
#include "ui/tools/aim.h"
#include "ui/viewport/viewport.h"

#include <QPainter>

namespace corpuscle {
namespace {

constexpr std::size_t mostHandles = 8;
constexpr double handleReach = 10;
/// For a selected part. It shows on a bright solid and on either background, which ink does not.
constexpr Color marked = 0xff22c55e;

/// An arrow to either side of the handle, along its way round.
void drawTurning(const Vec3& handle, const Vec3& centre, const Viewport& viewport, Primitives& out) {
    const Vec3 outwards = normalized(handle - centre) * viewport.frame().metresPerPixel,
               along = cross(unitVector(2), outwards);
    for (const double side : {-1, 1})
        out.arrows.push_back(
            {handle + along * (6 * side), handle + along * (20 * side) - outwards * 5, marked, 1.5F});
}

} // namespace

SelectTool::SelectTool(Workspace& workspace, Viewport& viewport)
    : workspace_(workspace), viewport_(viewport), path_(workspace.registry, viewport) {}

QString SelectTool::hint() const {
    return Text::tr("Click or box to select · drag to move · drag an arrow's tip to aim · wheel zooms");
}

std::vector<Particle> SelectTool::handled() const {
    const Document& document = workspace_.document;
    std::vector<Particle> particles;
    if (document.selection().size() <= mostHandles)
        for (const ParticleId id : document.selection())
            if (const auto index = document.particles().indexOf(id))
                particles.push_back(document.particles()[*index]);
    return particles;
}

std::optional<Particle> SelectTool::handleAt(QPointF point) const {
    for (const Particle& particle : handled()) {
        const QPointF tip = viewport_.camera().project(handleTip(particle, workspace_)).point;
        // A handle that ends within its particle must not keep that from being moved.
        const bool clear =
            QLineF(tip, viewport_.camera().project(particle.position).point).length() > handleReach;
        if (clear && QLineF(tip, point).length() <= handleReach)
            return particle;
    }
    return std::nullopt;
}

std::optional<Movable> SelectTool::movableAt(QPointF point) const {
    std::optional<Movable> nearest;
    double least = handleReach;
    for (const Movable& movable : movablesIn(workspace_, viewport_))
        if (const double gap = QLineF(viewport_.camera().project(movable.position).point, point).length();
            gap < least || (gap == least && !nearest)) {
            least = gap;
            nearest = movable;
        }
    return nearest;
}

void SelectTool::pickUp(const Movable& movable, bool removing) {
    if (removing && movable.remove) {
        workspace_.document.edit(Text::tr("Remove the %1").arg(movable.name),
                                 [&](Scene& scene) { movable.remove(scene.settings); });
        return;
    }
    carried_ = movable;
    grip_.reset();
    mode_ = Mode::Holding;
    if (movable.part)
        viewport_.selection().select(movable.part);
}

bool SelectTool::pickUpPart(QPointF point, const std::optional<Vec3>& particle) {
    const Camera& camera = viewport_.camera();
    const auto hit = viewport_.painter().solids().pick(point, camera);
    if (!hit ||
        (particle && !(hit->opaque && camera.project(hit->position).depth < camera.project(*particle).depth)))
        return false;
    pickUp(wholePart(hit->part, workspace_.document.settings()), false);
    grip_ = hit->position;
    return true;
}

void SelectTool::carry(QPointF point) {
    Document& document = workspace_.document;
    if (std::exchange(mode_, Mode::Carrying) == Mode::Holding) {
        const QString moving = carried_.turnsAbout ? Text::tr("Turn the %1") : Text::tr("Move the %1");
        document.beginGesture((carried_.sizedFrom ? Text::tr("Resize the %1") : moving).arg(carried_.name));
    }
    document.updateGesture(
        [to = carriedTo(point), moveTo = carried_.moveTo](Scene& scene) { moveTo(scene.settings, to); });
}

bool SelectTool::wouldGrab(QPointF point) const {
    return handleAt(point) || movableAt(point) || viewport_.drawList().pick(point) != noParticle;
}

void SelectTool::press(QPointF point, Qt::KeyboardModifiers keys) {
    Document& document = workspace_.document;
    const bool extends = keys.testFlag(Qt::ShiftModifier);
    pressed_ = pointer_ = point;
    if (const auto aimed = handleAt(point)) {
        grabbed_ = *aimed;
        mode_ = Mode::Aiming;
        document.beginGesture(Text::tr("Set velocity"));
        return;
    }
    const auto index = document.particles().indexOf(viewport_.drawList().pick(point));
    if (const auto movable = movableAt(point); movable && (!index || movable->remove))
        return pickUp(*movable, extends);
    if (pickUpPart(point,
                   index ? std::optional(vectorAt(document.particles().position, *index)) : std::nullopt))
        return;
    viewport_.selection().select({});
    if (!index) {
        selectedBefore_ = extends ? document.selection() : Selection();
        document.select(selectedBefore_);
        mode_ = Mode::Boxing;
        return;
    }
    grabbed_ = document.particles()[*index];
    before_ = document.particles();
    Selection selection = document.selection();
    const bool wasSelected = std::ranges::binary_search(selection, grabbed_.id);
    if (!wasSelected && !extends)
        selection.clear();
    if (!wasSelected)
        selection.push_back(grabbed_.id);
    else if (extends)
        std::erase(selection, grabbed_.id);
    document.select(selection);
    mode_ = wasSelected && extends ? Mode::Idle : Mode::Pressed;
}

void SelectTool::move(QPointF point, Qt::KeyboardModifiers /*keys*/) {
    pointer_ = point;
    Document& document = workspace_.document;
    if (mode_ == Mode::Pressed && isDrag(pressed_, point)) {
        mode_ = Mode::Moving;
        document.beginGesture(
            Text::tr("Move %n particle(s)", nullptr, static_cast<int>(document.selection().size())));
    }
    if (mode_ == Mode::Moving) {
        moveSelection(point);
    } else if (mode_ == Mode::Aiming) {
        aim(point);
    } else if (mode_ == Mode::Carrying || (mode_ == Mode::Holding && isDrag(pressed_, point))) {
        carry(point);
    } else if (mode_ == Mode::Boxing) {
        Selection selection = viewport_.drawList().particlesIn(QRectF(pressed_, point).normalized());
        selection.insert(selection.end(), selectedBefore_.begin(), selectedBefore_.end());
        document.select(selection);
    }
}

Vec3 SelectTool::carriedTo(QPointF point) const {
    const Camera& camera = viewport_.camera();
    if (grip_) {
        Vec3 way = camera.unproject(point, *grip_) - camera.unproject(pressed_, *grip_);
        // Rounding alone must not lift it off its plane.
        way[2] = std::abs(way[2]) > 1e-9 * length(way) ? way[2] : 0;
        return viewport_.snapped(carried_.position + way);
    }
    if (carried_.turnsAbout)
        return camera.unproject(point, carried_.position);
    const Vec3 centre = carried_.sizedFrom.value_or(carried_.position);
    if (camera.flat() || centre[2] == carried_.position[2])
        return viewport_.snapped(camera.unproject(point, carried_.position));
    // A level drag could not change a height, so such a handle slides along its line from the centre. Each
    // round corrects the last for perspective.
    const QPointF origin = camera.project(centre).point;
    Vec3 reach = carried_.position - centre;
    for (int round = 0; round < 6; ++round)
        if (const QPointF seen = camera.project(centre + reach).point - origin; seen.manhattanLength() > 1)
            reach = reach * (QPointF::dotProduct(point - origin, seen) / QPointF::dotProduct(seen, seen));
    return centre + reach;
}

void SelectTool::moveSelection(QPointF point) {
    const Vec3 from = grabbed_.position;
    const Vec3 grip = separation(viewport_.camera().unproject(pressed_, from), from);
    const Vec3 to = viewport_.snapped(separation(viewport_.camera().unproject(point, from), grip));
    // Momentum is held as well, or a run would wind the particles up while they cannot move.
    workspace_.document.updateGesture(
        workspace_.forSelected([from, to, before = before_, world = workspace_.world()](Particle& particle) {
            const auto index = before.indexOf(particle.id);
            for (std::size_t axis = 0; axis < 3 && index; ++axis) {
                particle.position[axis] = (before.position[axis][*index] - from[axis]) + to[axis];
                particle.momentum[axis] = before.momentum[axis][*index];
            }
            keepWithinWalls(particle, world);
        }));
}

void SelectTool::aim(QPointF point) {
    const Vec3 tip = viewport_.camera().unproject(point, handleTip(grabbed_, workspace_));
    const Vec3 momentum = momentumForTip(grabbed_, tip, workspace_);
    workspace_.document.updateGesture(workspace_.forSelected([momentum, held = grabbed_](Particle& particle) {
        if (particle.id == held.id) {
            particle.position = held.position;
            particle.momentum = momentum;
        }
    }));
    path_.predict(workspace_.document.scene(), grabbed_.id);
}

void SelectTool::release(QPointF /*point*/, Qt::KeyboardModifiers keys) {
    if (mode_ == Mode::Pressed && !keys.testFlag(Qt::ShiftModifier) &&
        workspace_.document.particles().indexOf(grabbed_.id))
        workspace_.document.select({grabbed_.id});
    workspace_.document.endGesture();
    mode_ = Mode::Idle;
    before_ = {};
    path_.clear();
}

bool SelectTool::cancel() {
    workspace_.document.cancelGesture();
    path_.clear();
    return std::exchange(mode_, Mode::Idle) != Mode::Idle;
}

void SelectTool::draw(Primitives& out) const {
    path_.draw(out);
    if (const auto part = viewport_.selection().part())
        viewport_.painter().solids().outline(*part, withOpacity(marked, 0.6), out);
    for (const Movable& movable : movablesIn(workspace_, viewport_)) {
        if (movable.turnsAbout)
            drawTurning(movable.position, *movable.turnsAbout, viewport_, out);
        const bool selected = movable.part && movable.part == viewport_.selection().part();
        out.sprites.push_back({.position = movable.position,
                               .leastPixels = selected ? 3.5F : 2.5F,
                               .color = selected ? marked : withOpacity(viewport_.ink(), 0.8),
                               .rim = withOpacity(viewport_.ink(), 0.5)});
    }
    for (const Particle& particle : handled())
        drawHandle(particle, workspace_, viewport_, out);
}

void SelectTool::paint(QPainter& painter) const {
    if (mode_ != Mode::Boxing || !isDrag(pressed_, pointer_))
        return;
    painter.setPen(QColor::fromRgba(withOpacity(viewport_.ink(), 0.6)));
    painter.setBrush(QColor::fromRgba(withOpacity(viewport_.ink(), 0.08)));
    painter.drawRect(QRectF(pressed_, pointer_).normalized());
}

} // namespace corpuscle
