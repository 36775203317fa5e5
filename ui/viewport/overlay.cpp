#include "ui/viewport/overlay.h"

#include <QPainter>

namespace corpuscle::overlay {
namespace {

constexpr double margin = 14;
constexpr QMarginsF padding(6, 3, 6, 3);
constexpr double rampWidth = 130;

QSizeF sizeOf(const QString& text, const QPainter& painter) {
    const QFontMetricsF metrics(painter.font());
    const QStringList lines = text.split('\n');
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    return {width, metrics.height() * static_cast<double>(lines.size())};
}

void paintText(QPainter& painter, QPointF topLeft, const QString& text, const QColor& color) {
    const QFontMetricsF metrics(painter.font());
    painter.setPen(color);
    QPointF baseline(std::round(topLeft.x()), std::round(topLeft.y() + metrics.ascent()));
    for (const QString& line : text.split('\n')) {
        painter.drawText(baseline, line);
        baseline.ry() += metrics.height();
    }
}

double indentOf(const Key& key) {
    if (key.dot)
        return 13;
    return key.arrow > 0 ? key.arrow + 8 : 0;
}

void paintKey(QPainter& painter, const Key& key, const QRectF& box, const Colors& colors) {
    const double line = QFontMetricsF(painter.font()).height();
    painter.fillRect(box + padding, colors.panel);
    paintText(painter, box.topLeft() + QPointF(indentOf(key), 0), key.text, colors.text);
    if (key.dot)
        painter.fillRect(QRectF(box.left(), box.top() + std::round(line / 2) - 4, 8, 8),
                         QColor::fromRgba(key.color));
    if (key.arrow > 0) {
        const QPointF tip = box.topLeft() + QPointF(key.arrow, std::round(line / 2));
        const QColor color = QColor::fromRgba(key.color);
        painter.fillRect(QRectF(box.left(), tip.y() - 1, key.arrow - 7, 2), color);
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawConvexPolygon(QPolygonF({tip, tip + QPointF(-7, -4), tip + QPointF(-7, 4)}));
    }
    if (key.ramp.empty())
        return;
    const double width = box.width() / static_cast<double>(key.ramp.size());
    for (std::size_t i = 0; i < key.ramp.size(); ++i)
        painter.fillRect(QRectF(box.left() + width * static_cast<double>(i), box.top() + line + 2, width, 8),
                         QColor::fromRgba(key.ramp[i]));
    paintText(painter, box.bottomLeft() - QPointF(0, line), key.low, colors.text);
    paintText(painter, box.bottomRight() - QPointF(sizeOf(key.high, painter).width(), line), key.high,
              colors.text);
}

} // namespace

void paintImages(QPainter& painter, const std::vector<Image>& images, const Camera& camera) {
    for (const Image& image : images) {
        const QImage pixels(reinterpret_cast<const uchar*>(image.pixels.data()), image.columns,
                            static_cast<int>(image.pixels.size()) / std::max(image.columns, 1),
                            QImage::Format_ARGB32);
        QPolygonF source, target;
        for (const QPointF share : {QPointF(0, 0), QPointF(1, 0), QPointF(1, 1), QPointF(0, 1)}) {
            Vec3 corner = image.corner;
            for (std::size_t axis = 0; axis < 3; ++axis)
                corner[axis] += share.x() * image.across[axis] + share.y() * image.up[axis];
            source << QPointF(share.x() * pixels.width(), share.y() * pixels.height());
            if (const Projection seen = camera.project(corner); seen.depth > nearestDepth)
                target << seen.point;
        }
        if (QTransform view; QTransform::quadToQuad(source, target, view)) {
            painter.save();
            painter.setTransform(view, true);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(QPointF(), pixels.convertToFormat(QImage::Format_ARGB32_Premultiplied));
            painter.restore();
        }
    }
}

void paintLabels(QPainter& painter, const DrawList& list, QSizeF size, const Colors& colors) {
    QList<QRectF> taken;
    const auto isFree = [&](const QRectF& box) {
        return std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); });
    };
    std::vector<DrawList::ScreenLabel> labels = list.labels;
    std::ranges::stable_partition(labels, &DrawList::ScreenLabel::boxed);
    for (const DrawList::ScreenLabel& label : labels) {
        QRectF box({}, sizeOf(label.text, painter));
        box.moveCenter(label.point + QPointF(label.aside < 0 ? 0 : label.aside + box.width() / 2, 0));
        // A boxed label takes the first corner around its point that has room, or else the first.
        for (const QPointF corner :
             {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1), QPointF(1, 1)}) {
            if (!label.boxed)
                break;
            box.moveCenter(label.point + QPointF(corner.x() * (box.width() / 2 + margin + 4),
                                                 corner.y() * (box.height() / 2 + margin)));
            if (isFree(box + padding) && QRectF({}, size).contains(box))
                break;
        }
        if (!label.boxed && !isFree(box))
            continue;
        taken << box;
        if (label.boxed || label.aside < 0)
            painter.fillRect(label.boxed ? box + padding : box, colors.panel);
        paintText(painter, box.topLeft(), label.text, QColor::fromRgba(label.color));
    }
}

void paintKeys(QPainter& painter, const std::vector<Key>& keys, QSizeF size, const Colors& colors) {
    double top = margin, bottom = size.height() - margin / 2;
    for (const Key& key : keys) {
        QRectF box({}, sizeOf(key.text, painter) + QSizeF(indentOf(key), 0));
        if (key.dot)
            box.setWidth(std::max(box.width(), 36.0));
        if (!key.ramp.empty())
            box.setSize({std::max(rampWidth, sizeOf(key.low + "   " + key.high, painter).width()),
                         2 * box.height() + 12});
        const double height = (box + padding).height();
        if (key.atTop)
            box.moveTopLeft({margin, std::exchange(top, top + height)});
        else
            box.moveBottomRight({size.width() - margin, std::exchange(bottom, bottom - height)});
        paintKey(painter, key, box, colors);
    }
}

void paintScaleBar(QPainter& painter, QSizeF size, const ViewFrame& view, UnitSystem units,
                   const Colors& colors) {
    const double length = std::round(view.gridSpacing / view.metresPerPixel);
    const QPointF start(margin, size.height() - margin);
    painter.fillRect(QRectF(start, QSizeF(length, 2)), colors.text);
    painter.fillRect(QRectF(start - QPointF(0, 4), QSizeF(2, 4)), colors.text);
    painter.fillRect(QRectF(start + QPointF(length - 2, -4), QSizeF(2, 4)), colors.text);
    painter.setPen(colors.text);
    painter.drawText(start + QPointF(length + 7, 3),
                     formatQuantity(view.gridSpacing, dimension::length, units));
}

void paintAxes(QPainter& painter, const Camera& camera, const ViewFrame& view, const Colors& colors) {
    constexpr double length = 22;
    const QPointF origin(margin + length + 6, camera.size().height() - 2 * margin - length - 12);
    painter.setPen(colors.text);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Vec3 tip = view.target;
        tip[axis] += length * view.metresPerPixel;
        const QPointF arm = camera.project(tip).point - camera.project(view.target).point;
        painter.drawLine(origin, origin + arm);
        painter.drawText(origin + arm * 1.35 + QPointF(-3, 4), QString(QChar("xyz"[axis])));
    }
}

} // namespace corpuscle::overlay
