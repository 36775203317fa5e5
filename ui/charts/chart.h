#pragma once

#include "core/base/display_units.h"
#include "ui/charts/chart_data.h"

#include <QChartView>
#include <QSet>

class QLineSeries;

namespace corpuscle {

class Workspace;

/// Shows a source's curves with units. The pointer reads off values, a drag or the wheel zooms, a double
/// click zooms out again, and a click on the legend hides a curve.
class Chart : public QChartView {
public:
    Chart(Workspace& workspace, ChartSource source);

    ChartData everything() const { return source_({}); }
    void resetZoom();
    /// The same curves and zoom on white, with ticks that suit `size`. It is not on the screen.
    std::unique_ptr<Chart> forPaper(QSize size) const;
    /// Of a value on the horizontal axis, which must be linear.
    double placeOf(double value) const;
    QSize sizeHint() const override { return {500, 170}; }

protected:
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Scale {
        QAbstractAxis* axis = nullptr;
        DisplayUnit shown;
        std::optional<std::pair<double, double>> zoom;
    };

    void refresh();
    void rebuild();
    void fitAxis(Scale& scale, const ChartData::Axis& meaning, qreal (QPointF::*coordinate)() const);
    void matchScales();
    void applyPalette();
    void noteZoom();

    Workspace& workspace_;
    ChartSource source_;
    ChartData data_;
    /// The axes and lines are made anew when this changes.
    QStringList shape_;
    QSet<QString> hidden_;
    QList<QLineSeries*> lines_;
    Scale across_, up_;
    QPointF pressed_;
};

} // namespace corpuscle
