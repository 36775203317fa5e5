#include "ui/viewport/overlay.h"

#include <QPainter>

namespace corpuscle::overlay {
namespace {

constexpr double margin = 14;

QColor faint(Color ink) {
    return QColor::fromRgba(withOpacity(ink, 0.7));
}

} // namespace

void paintLabels(QPainter& painter, const DrawList& list) {
    const QFontMetricsF metrics(painter.font());
    QList<QRectF> taken;
    for (const DrawList::ScreenLabel& label : list.labels) {
        const QRectF box = metrics.boundingRect(label.text).translated(label.point);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        taken << box;
        painter.setPen(QColor::fromRgba(label.color));
        painter.drawText(label.point, label.text);
    }
}

void paintScaleBar(QPainter& painter, QSizeF size, const ViewFrame& view, UnitSystem units, Color ink) {
    const double length = std::round(view.gridSpacing / view.metresPerPixel);
    const QPointF start(margin, size.height() - margin);
    painter.fillRect(QRectF(start, QSizeF(length, 2)), faint(ink));
    painter.fillRect(QRectF(start - QPointF(0, 4), QSizeF(2, 4)), faint(ink));
    painter.fillRect(QRectF(start + QPointF(length - 2, -4), QSizeF(2, 4)), faint(ink));
    painter.setPen(faint(ink));
    painter.drawText(start + QPointF(length + 7, 3),
                     formatQuantity(view.gridSpacing, dimension::length, units));
}

void paintAxes(QPainter& painter, const Camera& camera, const ViewFrame& view, Color ink) {
    constexpr double length = 22;
    const QPointF origin(margin + length + 6, camera.size().height() - 2 * margin - length - 12);
    painter.setPen(faint(ink));
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Vec3 tip = view.target;
        tip[axis] += length * view.metresPerPixel;
        const QPointF arm = camera.project(tip).point - camera.project(view.target).point;
        painter.drawLine(origin, origin + arm);
        painter.drawText(origin + arm * 1.35 + QPointF(-3, 4), QString(QChar("xyz"[axis])));
    }
}

} // namespace corpuscle::overlay
