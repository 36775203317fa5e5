#pragma once

#include "core/document/timeline.h"

#include <functional>

class QPainter;
class QRectF;

namespace corpuscle {

/// A tick for each event, at most one to a pixel, that fills the height of `strip`. `placeOf` gives the x of
/// a time.
void paintMarks(QPainter& painter, const Timeline& timeline, const QRectF& strip,
                const std::function<double(double)>& placeOf);

} // namespace corpuscle
