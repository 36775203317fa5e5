#pragma once

#include "core/model/series.h"

#include <QPointF>

namespace corpuscle {

using Quantity = std::function<double(const Sample&)>;

/// A quantity from `begin` to `end` in time, cut down to its lowest and highest value in each of `pixels`
/// columns. A million samples stay quick to draw, and a spike of one sample still shows.
QList<QPointF> curvePoints(const Series& series, const Quantity& quantity, double begin, double end,
                           int pixels);

} // namespace corpuscle
