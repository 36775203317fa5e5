#include "ui/charts/time_chart.h"

#include "core/model/text.h"
#include "ui/workspace.h"

#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QValueAxis>

namespace corpuscle {
namespace {

/// From Okabe and Ito's set, which colour-blind people can tell apart.
constexpr std::array<QRgb, 4> curveColors{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7};

/// Qt Charts takes a range below 1e-12 for none, so a power of ten goes into the unit where no prefix fits.
DisplayUnit axisUnit(double magnitude, Dimension dimension, UnitSystem units) {
    DisplayUnit shown = displayUnit(magnitude, dimension, units);
    if (const double value = shown.unit.fromSi(magnitude); value > 0 && (value < 0.01 || value >= 1e5)) {
        const int decade = static_cast<int>(std::floor(std::log10(value)));
        shown.unit.decade += decade;
        shown.symbol = QString("1e%1 %2").arg(decade).arg(shown.symbol).trimmed();
    }
    return shown;
}

} // namespace

TimeChart::TimeChart(Workspace& workspace, const QString& title, Dimension dimension,
                     const QList<Curve>& curves)
    : workspace_(workspace),
      dimension_(dimension),
      curves_(curves),
      across_(new QValueAxis),
      up_(new QValueAxis) {
    setObjectName(title);
    setAccessibleName(title);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setMinimumHeight(120);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({2, 2, 2, 0});
    chart()->setBackgroundRoundness(0);
    chart()->legend()->setAlignment(Qt::AlignRight);
    chart()->addAxis(across_, Qt::AlignBottom);
    chart()->addAxis(up_, Qt::AlignLeft);
    for (QValueAxis* axis : {across_, up_}) {
        axis->setLabelFormat("%.6g");
        axis->setTruncateLabels(false);
        axis->setTitleFont(font());
    }
    for (const Curve& curve : curves) {
        auto* line = new QLineSeries;
        line->setName(curve.label);
        line->setPen(
            QPen(QColor(curveColors.at(static_cast<std::size_t>(lines_.size()) % curveColors.size())), 1.6));
        chart()->addSeries(line);
        line->attachAxis(across_);
        line->attachAxis(up_);
        lines_ << line;
        QLegendMarker* marker = chart()->legend()->markers(line).first();
        connect(marker, &QLegendMarker::clicked, this, [this, line, marker] {
            line->setVisible(!line->isVisible());
            marker->setVisible(true);
            applyPalette();
            refresh();
        });
    }
    applyPalette();
    workspace.keepFresh(this, 200, [this] { refresh(); });
}

void TimeChart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
    QChartView::changeEvent(event);
}

void TimeChart::applyPalette() {
    chart()->setBackgroundBrush(palette().base());
    for (QValueAxis* axis : {across_, up_}) {
        axis->setLabelsBrush(palette().text());
        axis->setTitleBrush(palette().text());
        axis->setGridLineColor(palette().midlight().color());
        axis->setLinePenColor(palette().midlight().color());
    }
    for (QLegendMarker* marker : chart()->legend()->markers())
        marker->setLabelBrush(marker->series()->isVisible() ? palette().text() : palette().placeholderText());
}

void TimeChart::refresh() {
    const Series& series = workspace_.document.scene().series;
    const double begin =
        series.empty() ? workspace_.document.scene().present.clock.time : series.first().time;
    const double end =
        std::max(series.empty() ? begin : series.last().time, begin + paceOf(workspace_.document.settings()));

    QList<QList<QPointF>> points;
    double low = 0, high = 0;
    for (qsizetype i = 0; i < curves_.size(); ++i) {
        points << (lines_[i]->isVisible() ? curvePoints(series, curves_[i].quantity, begin, end, width() / 2)
                                          : QList<QPointF>());
        for (const QPointF& point : points.back()) {
            low = std::min(low, point.y());
            high = std::max(high, point.y());
        }
    }
    const DisplayUnit time =
        axisUnit(std::max(std::abs(begin), std::abs(end)), dimension::time, workspace_.units());
    const DisplayUnit value = axisUnit(std::max(-low, high), dimension_, workspace_.units());
    across_->setTitleText(time.symbol.isEmpty() ? Text::tr("Time") : Text::tr("Time (%1)").arg(time.symbol));
    up_->setTitleText(value.symbol);
    across_->setRange(time.unit.fromSi(begin), time.unit.fromSi(end));
    up_->setRange(value.unit.fromSi(low), low == high ? 1 : value.unit.fromSi(high));
    across_->setTickCount(8);
    up_->setTickCount(4);
    across_->applyNiceNumbers();
    up_->applyNiceNumbers();
    for (qsizetype i = 0; i < curves_.size(); ++i) {
        for (QPointF& point : points[i])
            point = {time.unit.fromSi(point.x()), value.unit.fromSi(point.y())};
        lines_[i]->replace(points[i]);
    }
}

TimeChart* energyChart(Workspace& workspace) {
    return new TimeChart(
        workspace, Text::tr("Energy"), dimension::energy,
        {{Text::tr("Kinetic"), &Sample::kinetic},
         {Text::tr("Potential"), &Sample::potential},
         {Text::tr("Total"), [](const Sample& sample) { return sample.kinetic + sample.potential; }},
         {Text::tr("Drift"), &Sample::drift}});
}

TimeChart* momentumChart(Workspace& workspace) {
    return new TimeChart(workspace, Text::tr("Momentum"), dimension::momentum,
                         {{Text::tr("Along x"), &Sample::px},
                          {Text::tr("Along y"), &Sample::py},
                          {Text::tr("Along z"), &Sample::pz}});
}

} // namespace corpuscle
