#pragma once

#include <QScrollArea>

namespace corpuscle {

/// Scrolls only up and down: the contents fit themselves to its width.
inline void makeScrollingColumn(QScrollArea& area) {
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

} // namespace corpuscle
