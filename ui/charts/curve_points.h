#pragma once

#include "core/model/scene/series.h"

#include <QPointF>

#include <optional>

// Curves cut down to their lowest and highest value in each of `pixels` columns. A million samples stay quick
// to draw, and a spike of one sample still shows.

namespace corpuscle {

using Quantity = std::function<double(const Sample&)>;

/// From `begin` to `end` in time. With 0 pixels, nothing is cut. NaN is left out.
QList<QPointF> curvePoints(const Series& series, const Quantity& quantity, double begin, double end,
                           int pixels);

/// `points` rise along x.
QList<QPointF> thinned(const QList<QPointF>& points, std::optional<std::pair<double, double>> span,
                       int pixels);

} // namespace corpuscle
