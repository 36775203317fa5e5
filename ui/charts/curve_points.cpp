#include "ui/charts/curve_points.h"

#include <cmath>

namespace corpuscle {
namespace {

/// Whatever lies before or after the span counts as one column each, so the curve runs on to the edges.
class Envelope {
public:
    Envelope(double begin, double end, int pixels)
        : begin_(begin), width_(pixels > 0 ? (end - begin) / pixels : 0), pixels_(pixels) {}

    double width() const { return width_; }

    void add(QPointF point) {
        const double here = width_ > 0
                                ? std::clamp(std::floor((point.x() - begin_) / width_), -1.0, pixels_ + 1.0)
                                : point.x();
        const bool outside = width_ > 0 && (here < 0 || here > pixels_);
        if (here != column_)
            close();
        if (here != column_ || (outside && here < 0))
            low_ = high_ = point;
        column_ = here;
        low_ = !outside && point.y() < low_.y() ? point : low_;
        high_ = !outside && point.y() > high_.y() ? point : high_;
    }

    QList<QPointF> finish() {
        close();
        return points_;
    }

private:
    void close() {
        if (!column_)
            return;
        points_ << (low_.x() <= high_.x() ? low_ : high_);
        if (low_.y() != high_.y())
            points_ << (low_.x() <= high_.x() ? high_ : low_);
    }

    double begin_, width_;
    int pixels_;
    std::optional<double> column_;
    QPointF low_, high_;
    QList<QPointF> points_;
};

} // namespace

QList<QPointF> curvePoints(const Series& series, const Quantity& quantity, double begin, double end,
                           int pixels) {
    Envelope envelope(begin, end, pixels);
    series.forEach(
        [&](const Sample& sample) {
            if (const double value = quantity(sample); !std::isnan(value))
                envelope.add({sample.time, value});
        },
        envelope.width());
    return envelope.finish();
}

QList<QPointF> thinned(const QList<QPointF>& points, std::optional<std::pair<double, double>> span,
                       int pixels) {
    if (points.isEmpty())
        return {};
    const auto [begin, end] = span.value_or(std::pair(points.first().x(), points.last().x()));
    Envelope envelope(begin, end, pixels);
    for (const QPointF& point : points)
        envelope.add(point);
    return envelope.finish();
}

} // namespace corpuscle
