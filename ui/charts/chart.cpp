#include "ui/charts/chart.h"

#include "core/base/text.h"
#include "ui/common/theme.h"
#include "ui/common/workspace.h"
#include "ui/timeline/marks.h"

#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QToolTip>
#include <QValueAxis>

namespace corpuscle {
namespace {

/// From Okabe and Ito's set, which colour-blind people can tell apart, and a grey.
constexpr std::array<QRgb, 6> curveColors{0xe69f00, 0x56b4e9, 0x009e73, 0x8d96a6, 0xcc79a7, 0xd55e00};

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

QAbstractAxis* makeAxis(bool logarithmic, const QFont& font) {
    QAbstractAxis* axis = logarithmic ? static_cast<QAbstractAxis*>(new QLogValueAxis) : new QValueAxis;
    axis->setProperty("labelFormat", "%.7g");
    axis->setTruncateLabels(false);
    axis->setTitleFont(font);
    return axis;
}

} // namespace

Chart::Chart(Workspace& workspace, ChartSource source) : workspace_(workspace), source_(std::move(source)) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setMinimumHeight(120);
    setRubberBand({RectangleRubberBand | ClickThroughRubberBand});
    setMouseTracking(true);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({2, 2, 2, 0});
    chart()->setBackgroundRoundness(0);
    chart()->setLocalizeNumbers(QLocale().decimalPoint() != ".");
    chart()->legend()->setAlignment(Qt::AlignRight);
    applyPalette();
    workspace.keepFresh(this, 200, [this] { refresh(); });
    connect(&workspace.document, &Document::chartsChanged, this,
            [this] { across_.zoom = up_.zoom = std::nullopt; });
}

void Chart::rebuild() {
    chart()->removeAllSeries();
    lines_.clear();
    for (QAbstractAxis* old : chart()->axes()) {
        chart()->removeAxis(old);
        delete old;
    }
    chart()->addAxis(across_.axis = makeAxis(data_.across.logarithmic, font()), Qt::AlignBottom);
    chart()->addAxis(up_.axis = makeAxis(data_.up.logarithmic, font()), Qt::AlignLeft);
    for (const ChartData::Curve& curve : std::as_const(data_.curves)) {
        auto* line = new QLineSeries;
        QColor color(curveColors.at(static_cast<std::size_t>(curve.color) % curveColors.size()));
        color.setAlphaF(curve.ghost ? 0.6F : 1.0F);
        line->setPen(QPen(color, curve.ghost ? 1.0 : 1.6, curve.ghost ? Qt::DashLine : Qt::SolidLine));
        if (!curve.joined)
            line->setPen(QPen(color, 1, Qt::NoPen));
        line->setPointsVisible(curve.dotted);
        line->setMarkerSize(3);
        // Qt Charts reads names as rich text.
        line->setName(curve.label.toHtmlEscaped());
        chart()->addSeries(line);
        line->attachAxis(across_.axis);
        line->attachAxis(up_.axis);
        lines_ << line;
        QLegendMarker* marker = chart()->legend()->markers(line).first();
        marker->setVisible(!curve.ghost);
        connect(marker, &QLegendMarker::clicked, this, [this, label = curve.label] {
            if (!hidden_.remove(label))
                hidden_ << label;
            applyPalette();
            refresh();
        });
    }
    applyPalette();
}

void Chart::applyPalette() {
    chart()->setBackgroundBrush(palette().base());
    chart()->setTitleBrush(palette().text());
    for (QAbstractAxis* axis : chart()->axes()) {
        axis->setLabelsBrush(palette().text());
        axis->setTitleBrush(palette().text());
        axis->setGridLineColor(palette().midlight().color());
        axis->setLinePenColor(palette().midlight().color());
    }
    for (qsizetype i = 0; i < lines_.size(); ++i)
        chart()->legend()->markers(lines_[i]).first()->setLabelBrush(
            hidden_.contains(data_.curves[i].label) ? palette().placeholderText() : palette().text());
}

void Chart::fitAxis(Scale& scale, const ChartData::Axis& meaning, qreal (QPointF::*coordinate)() const) {
    double low = std::numeric_limits<double>::infinity(), high = -low;
    const auto reach = [&](double value) {
        std::tie(low, high) = std::pair(std::min(low, value), std::max(high, value));
    };
    std::ranges::for_each(meaning.covers, reach);
    for (const ChartData::Curve& curve : std::as_const(data_.curves))
        for (const QPointF& point : curve.points)
            reach((point.*coordinate)());
    std::tie(low, high) = scale.zoom.value_or(low <= high ? std::pair(low, high)
                                                          : std::pair(meaning.logarithmic ? 0.1 : 0.0, 1.0));
    // A constant is shown as a level line, not as its rounding magnified.
    if (const double size = std::max(-low, high); high - low <= 1e-6 * size)
        std::tie(low, high) = size > 0 ? std::pair(low - size / 2, high + size / 2) : std::pair(0.0, 1.0);

    scale.shown = axisUnit(std::max(-low, high), meaning.dimension, workspace_.units());
    const QString& symbol = scale.shown.symbol;
    const QString title = symbol.isEmpty() ? meaning.label : Text::tr("%1 (%2)").arg(meaning.label, symbol);
    const bool fits =
        &scale == &across_ || fontMetrics().horizontalAdvance(title) < height() - 5 * fontMetrics().height();
    scale.axis->setTitleText(fits || symbol.isEmpty() ? title : symbol);
    auto* linear = qobject_cast<QValueAxis*>(scale.axis);
    // The old interval could put millions of ticks on the new range.
    if (linear != nullptr)
        linear->setTickType(QValueAxis::TicksFixed);
    scale.axis->setRange(scale.shown.unit.fromSi(low), scale.shown.unit.fromSi(high));
    if (linear != nullptr) {
        const double ticks = &scale == &across_ ? width() / 110.0 : height() / 45.0;
        const double interval =
            roundAbove(scale.shown.unit.fromSi(high - low) / std::max(ticks, 2.0), {}, UnitSystem::None);
        // The nudge keeps the tick at 0 from rounding to −0.
        const auto tick = [interval](double count) { return (count + 1e-9) * interval; };
        if (!scale.zoom)
            linear->setRange(tick(std::floor(linear->min() / interval + 1e-4)),
                             tick(std::ceil(linear->max() / interval - 1e-4)));
        linear->setLabelFormat(QString("%.%1f").arg(std::max(0.0, -std::floor(std::log10(interval) + 1e-9))));
        linear->setTickInterval(interval);
        linear->setTickAnchor(tick(std::round(linear->min() / interval)));
        linear->setTickCount(static_cast<int>(std::round((linear->max() - linear->min()) / interval)) + 1);
        linear->setTickType(scale.zoom ? QValueAxis::TicksDynamic : QValueAxis::TicksFixed);
    }
}

/// Widens the axis that has the finer scale.
void Chart::matchScales() {
    const auto endOf = [](const Scale& scale, const char* end) {
        return scale.shown.unit.toSi(scale.axis->property(end).toDouble());
    };
    const auto spanOf = [&](const Scale& scale) { return endOf(scale, "max") - endOf(scale, "min"); };
    chart()->layout()->activate();
    const QSizeF area = chart()->plotArea().size();
    if (area.isEmpty())
        return;
    const double excess = spanOf(up_) / area.height() / (spanOf(across_) / area.width());
    Scale& finer = excess > 1 ? across_ : up_;
    const double middle = endOf(finer, "min") + spanOf(finer) / 2,
                 half = spanOf(finer) / 2 * std::max(excess, 1 / excess);
    const auto zoom = std::exchange(finer.zoom, std::pair(middle - half, middle + half));
    fitAxis(finer, excess > 1 ? data_.across : data_.up, excess > 1 ? &QPointF::x : &QPointF::y);
    finer.zoom = zoom;
}

void Chart::refresh() {
    data_ = source_({width() / 2, across_.zoom});
    QStringList shape{QString::number(data_.across.logarithmic), QString::number(data_.up.logarithmic)};
    for (ChartData::Curve& curve : data_.curves) {
        shape << curve.label;
        if (hidden_.contains(curve.label))
            curve.points.clear();
    }
    if (std::exchange(shape_, shape) != shape)
        rebuild();
    chart()->setTitle(data_.caption.toHtmlEscaped());
    // Emptied first, or each change of an axis would lay the old points out again.
    for (QLineSeries* line : std::as_const(lines_))
        line->replace(QList<QPointF>());
    fitAxis(across_, data_.across, &QPointF::x);
    fitAxis(up_, data_.up, &QPointF::y);
    if (data_.isotropic)
        matchScales();
    const double perX = across_.shown.unit.fromSi(1), perY = up_.shown.unit.fromSi(1);
    for (qsizetype i = 0; i < lines_.size(); ++i) {
        QList<QPointF> points = data_.curves[i].points;
        for (QPointF& point : points)
            point = {point.x() * perX, point.y() * perY};
        lines_[i]->replace(points);
    }
    viewport()->update();
}

void Chart::noteZoom() {
    for (Scale* scale : {&across_, &up_})
        scale->zoom = {scale->shown.unit.toSi(scale->axis->property("min").toDouble()),
                       scale->shown.unit.toSi(scale->axis->property("max").toDouble())};
    refresh();
}

void Chart::resetZoom() {
    across_.zoom = up_.zoom = std::nullopt;
    refresh();
}

std::unique_ptr<Chart> Chart::forPaper(QSize size) const {
    auto copy = std::make_unique<Chart>(workspace_, [this](const ChartRequest& request) {
        ChartData shown = source_(request);
        // A figure has no cursor.
        shown.across.isClock = false;
        return shown;
    });
    copy->hidden_ = hidden_;
    copy->across_.zoom = across_.zoom;
    copy->up_.zoom = up_.zoom;
    copy->setPalette(paletteOf(Theme::Light));
    copy->chart()->setMargins({8, 8, 8, 8});
    copy->setAttribute(Qt::WA_DontShowOnScreen);
    copy->resize(size);
    copy->show();
    copy->refresh();
    copy->chart()->layout()->activate();
    return copy;
}

void Chart::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        applyPalette();
    QChartView::changeEvent(event);
}

double Chart::placeOf(double value) const {
    const double low = across_.axis->property("min").toDouble(),
                 high = across_.axis->property("max").toDouble();
    return chart()->plotArea().left() +
           chart()->plotArea().width() * (across_.shown.unit.fromSi(value) - low) / (high - low);
}

void Chart::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (!data_.across.isClock)
        return;
    const Document& document = workspace_.document;
    const QRectF area = chart()->plotArea();
    paintMarks(*painter, document.timeline(), {area.left(), area.bottom() - 4, area.width(), 4},
               std::bind_front(&Chart::placeOf, this));
    if (const double x = placeOf(document.scene().present.clock.time);
        x >= area.left() && x <= area.right() + 1)
        painter->fillRect(QRectF(std::floor(x), area.top(), 1, area.height()),
                          document.rewound() ? palette().text() : palette().placeholderText());
}

void Chart::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    QChartView::mousePressEvent(event);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    QChartView::mouseMoveEvent(event);
    double nearest = 30;
    QString reading;
    for (qsizetype i = 0; i < lines_.size() && event->buttons() == Qt::NoButton; ++i)
        for (int k = 0; k < lines_[i]->count(); ++k)
            if (const double distance =
                    QLineF(chart()->mapToPosition(lines_[i]->at(k), lines_[i]), event->position()).length();
                distance < nearest) {
                nearest = distance;
                const QPointF point = data_.curves[i].points[k];
                reading = Text::tr("%1: %2 at %3")
                              .arg(data_.curves[i].label,
                                   formatQuantity(point.y(), data_.up.dimension, workspace_.units(), 6),
                                   workspace_.format(point.x(), data_.across.dimension));
            }
    QToolTip::showText(event->globalPosition().toPoint(),
                       reading.isEmpty() ? reading : "<nobr>" + reading.toHtmlEscaped(), this);
}

void Chart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return resetZoom();
    const QVariant before = across_.axis->property("min");
    QChartView::mouseReleaseEvent(event);
    if ((event->position() - pressed_).manhattanLength() < 4 && chart()->plotArea().contains(pressed_) &&
        data_.across.isClock) {
        const double unit = across_.shown.unit.toSi(1);
        workspace_.player.seek(unit * (pressed_.x() - placeOf(0)) / (placeOf(unit) - placeOf(0)));
    } else if (across_.axis->property("min") != before) {
        noteZoom();
    }
}

void Chart::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    resetZoom();
}

void Chart::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(1.25, -event->angleDelta().y() / 120.0);
    const QRectF area = chart()->plotArea();
    const QPointF pivot = event->position();
    chart()->zoomIn({pivot + (area.topLeft() - pivot) * factor, area.size() * factor});
    noteZoom();
}

} // namespace corpuscle
