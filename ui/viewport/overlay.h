#pragma once

#include "ui/viewport/draw_list.h"

class QPainter;

// Text and keys, painted over the scene.

namespace corpuscle::overlay {

/// A label that would cover an earlier one is left out.
void paintLabels(QPainter& painter, const DrawList& list);

void paintScaleBar(QPainter& painter, QSizeF size, const ViewFrame& view, UnitSystem units, Color ink);

/// Shows which way x, y and z point in 3D.
void paintAxes(QPainter& painter, const Camera& camera, const ViewFrame& view, Color ink);

} // namespace corpuscle::overlay
