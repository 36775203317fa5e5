#pragma once

#include "ui/viewport/draw_list.h"

#include <QColor>

class QPainter;

// What QPainter draws: images behind the scene, and text and keys over it.

namespace corpuscle::overlay {

struct Colors {
    QColor text;
    QColor panel;
};

void paintImages(QPainter& painter, const std::vector<Image>& images, const Camera& camera);

/// A plain label that would cover an earlier one is left out.
void paintLabels(QPainter& painter, const DrawList& list, QSizeF size, const Colors& colors);

/// Stacked from the top left and from the bottom right.
void paintKeys(QPainter& painter, const std::vector<Key>& keys, QSizeF size, const Colors& colors);

void paintScaleBar(QPainter& painter, QSizeF size, const ViewFrame& view, UnitSystem units,
                   const Colors& colors);

/// Shows which way x, y and z point in 3D.
void paintAxes(QPainter& painter, const Camera& camera, const ViewFrame& view, const Colors& colors);

} // namespace corpuscle::overlay
