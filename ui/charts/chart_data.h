#pragma once

#include "core/base/dimension.h"

#include <QList>
#include <QPointF>
#include <QString>

#include <functional>
#include <optional>

namespace corpuscle {

/// What a chart shows, in SI.
struct ChartData {
    struct Axis {
        QString label;
        Dimension dimension;
        bool logarithmic = false;
        /// Values that the axis must reach, besides those of the curves.
        QList<double> covers;
        /// It is the scene's clock, so it shows the present, and a click on it goes to that moment.
        bool isClock = false;
    };

    struct Curve {
        QString label;
        QList<QPointF> points;
        /// Its place in the palette.
        qsizetype color = 0;
        /// From a kept run. It has no entry in the legend, and is hidden along with its namesake.
        bool ghost = false;
        /// Each point is a measurement of its own, and shows as a dot.
        bool dotted = false;
        /// A line runs through the points.
        bool joined = true;
    };

    struct Column {
        QString name;
        Dimension dimension;
        QList<double> values;
    };

    Axis across, up;
    QList<Curve> curves;
    QString caption;
    /// The numbers behind the curves. Filled only for a request without pixels.
    QList<Column> table;
    /// Both axes have one scale, so that a circle is round.
    bool isotropic = false;
};

struct ChartRequest {
    /// 0 asks for every sample, and for the table.
    int pixels = 0;
    /// The stretch of the horizontal axis that is zoomed into.
    std::optional<std::pair<double, double>> span;
};

using ChartSource = std::function<ChartData(const ChartRequest&)>;

} // namespace corpuscle
