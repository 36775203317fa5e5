#include "ui/charts/curve_points.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace corpuscle {

QList<QPointF> curvePoints(const Series& series, const Quantity& quantity, double begin, double end,
                           int pixels) {
    const double width = (end - begin) / std::max(pixels, 1);
    QList<QPointF> points;
    std::optional<double> column;
    QPointF low, high;
    const auto closeColumn = [&] {
        if (!column)
            return;
        points << (low.x() <= high.x() ? low : high);
        if (low.y() != high.y())
            points << (low.x() <= high.x() ? high : low);
    };
    series.forEach(
        [&](const Sample& sample) {
            if (sample.time < begin || sample.time > end)
                return;
            const QPointF point(sample.time, quantity(sample));
            if (const double here = width > 0 ? std::floor((sample.time - begin) / width) : 0;
                here != column) {
                closeColumn();
                column = here;
                low = high = point;
            }
            low = point.y() < low.y() ? point : low;
            high = point.y() > high.y() ? point : high;
        },
        width);
    closeColumn();
    return points;
}

} // namespace corpuscle
