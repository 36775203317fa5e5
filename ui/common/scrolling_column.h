#pragma once

#include <QScrollArea>

namespace corpuscle {

/// Scrolls only up and down: the contents fit themselves to its width.
inline void makeScrollingColumn(QScrollArea& area) {
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

/// For a chart's options: about so many characters wide, and as high as the chart.
inline QScrollArea* sideColumn(int characters) {
    auto* area = new QScrollArea;
    makeScrollingColumn(*area);
    area->setFixedWidth(area->fontMetrics().averageCharWidth() * characters);
    area->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return area;
}

} // namespace corpuscle
