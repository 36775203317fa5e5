#pragma once

#include "ui/charts/curve_points.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace corpuscle {

class Workspace;

/// Quantities of one dimension against time. A click on the legend hides a curve, and the axis fits the rest.
class TimeChart : public QChartView {
public:
    struct Curve {
        QString label;
        Quantity quantity;
    };

    TimeChart(Workspace& workspace, const QString& title, Dimension dimension, const QList<Curve>& curves);

    QSize sizeHint() const override { return {600, 170}; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void applyPalette();

    Workspace& workspace_;
    Dimension dimension_;
    QList<Curve> curves_;
    QList<QLineSeries*> lines_;
    QValueAxis* across_;
    QValueAxis* up_;
};

TimeChart* energyChart(Workspace& workspace);
TimeChart* momentumChart(Workspace& workspace);

} // namespace corpuscle
