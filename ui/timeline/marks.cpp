#include "ui/timeline/marks.h"

#include "core/model/events/event_kind.h"

#include <QPainter>

namespace corpuscle {

void paintMarks(QPainter& painter, const Timeline& timeline, const QRectF& strip,
                const std::function<double(double)>& placeOf) {
    double last = -1;
    for (const Timeline::Mark& mark : timeline.marks())
        if (const double x = std::floor(placeOf(mark.time));
            x >= strip.left() && x <= strip.right() && std::exchange(last, x) != x)
            painter.fillRect(QRectF(x, strip.top(), 1, strip.height()),
                             QColor::fromRgba(withOpacity(kindOf(mark.type).color, 0.8)));
}

} // namespace corpuscle
