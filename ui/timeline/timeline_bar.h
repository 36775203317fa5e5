#pragma once

#include <QAbstractSlider>

#include <optional>

namespace corpuscle {

class Workspace;

/// The whole run so far, with its events and edits marked. Dragging it goes to any moment.
class TimelineBar : public QAbstractSlider {
public:
    explicit TimelineBar(Workspace& workspace);

    double placeOf(double time) const;
    QSize sizeHint() const override { return {300, fontMetrics().height() + 8}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    double shareOf(double time) const;
    void seek(double share);

    Workspace& workspace_;
    /// Where the mouse holds it; the scene follows as soon as it can.
    std::optional<double> held_;
};

} // namespace corpuscle
