#include "ui/parts/outline_tool.h"

#include "ui/commands/part_commands.h"
#include "ui/common/workspace.h"
#include "ui/viewport/viewport.h"

#include <QJsonArray>
#include <QLineF>

namespace corpuscle {

QString OutlineTool::hint() const {
    return isRound()
               ? Text::tr("Click the corners on one side of the axis · end on the first for a solid, or on "
                          "the last for a sheet")
               : Text::tr("Click each corner · click the first again to finish · Shift-click takes one back");
}

bool OutlineTool::isNear(const Vec3& corner, QPointF point) const {
    constexpr double reach = 7;
    return QLineF(viewport_.camera().project(corner).point, point).length() <= reach;
}

Vec3 OutlineTool::cornerAt(QPointF point) const {
    const Vec3 corner = viewport_.snapped(viewport_.camera().unproject(point));
    // Or a part that was meant to be closed there would have a pinhole.
    const Vec3 onAxis{corner[0], 0, 0};
    return isRound() && isNear(onAxis, point) ? onAxis : Vec3{corner[0], corner[1], 0};
}

void OutlineTool::press(QPointF point, Qt::KeyboardModifiers keys) {
    const Vec3 corner = cornerAt(point);
    const auto isMeant = [&](const Vec3& earlier) { return earlier == corner || isNear(earlier, point); };
    if (keys.testFlag(Qt::ShiftModifier)) {
        if (!corners_.empty())
            corners_.pop_back();
    } else if (corners_.size() > 2 && isMeant(corners_.front())) {
        finish(true);
    } else if (corners_.empty() || !isMeant(corners_.back())) {
        corners_.push_back(corner);
    } else if (corners_.size() > 1) {
        finish(false);
    }
}

void OutlineTool::move(QPointF point, Qt::KeyboardModifiers /*keys*/) {
    next_ = cornerAt(point);
}

QJsonObject OutlineTool::shapeOf(bool closed) const {
    Bounds all;
    for (const Vec3& corner : corners_)
        all.add(corner);
    if (isRound() && all.low[1] < 0 && all.high[1] > 0)
        throw InputError(Text::tr("the outline of a round part must stay on one side of the axis"));
    const Vec3 centre = isRound() ? Vec3{all.middle()[0], 0, 0} : all.middle(), size = all.high - all.low;
    QJsonArray points;
    for (const Vec3& corner : corners_)
        points << toJson(isRound() ? Vec3{corner[0] - centre[0], std::abs(corner[1]), 0} : corner - centre);
    if (closed && isRound())
        points << points.at(0);
    QJsonObject shape = form_.shape;
    shape["position"] = toJson(centre);
    shape[isRound() ? "profile" : "outline"] = points;
    if (!isRound())
        shape["depth"] = std::max(size[0], size[1]);
    return shape;
}

/// An outline that is refused stays, so that its last corners can be taken back.
void OutlineTool::finish(bool closed) {
    if (placePart(workspace_, viewport_.selection(), Text::tr("Add %1").arg(form_.extension->label), [&] {
            return form_.made(shapeOf(closed), workspace_.document.settings(), workspace_.registry);
        }))
        done_();
}

bool OutlineTool::cancel() {
    next_.reset();
    return !std::exchange(corners_, {}).empty();
}

void OutlineTool::draw(Primitives& out) const {
    const Color ink = viewport_.ink();
    Polyline line = corners_;
    if (next_)
        line.push_back(*next_);
    out.addPolyline(line, withOpacity(ink, 0.9), 2);
    for (const Vec3& corner : line)
        out.sprites.push_back({.position = corner,
                               .leastPixels = 3,
                               .color = ink,
                               .rim = corner == line.front() ? withOpacity(ink, 0.6) : 0});
    if (!isRound())
        return;
    const ViewFrame view = viewport_.frame();
    out.addLine({view.target[0] - view.width, 0, 0}, {view.target[0] + view.width, 0, 0},
                withOpacity(ink, 0.6), 1.5F);
    for (Vec3& corner : line)
        corner[1] = -corner[1];
    out.addPolyline(line, withOpacity(ink, 0.35), 2);
}

} // namespace corpuscle
