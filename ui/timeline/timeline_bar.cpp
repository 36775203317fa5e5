#include "ui/timeline/timeline_bar.h"

#include "ui/common/workspace.h"
#include "ui/timeline/marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace corpuscle {
namespace {

/// For the keyboard and for screen readers.
constexpr int notches = 1000;
constexpr double knob = 6;

} // namespace

TimelineBar::TimelineBar(Workspace& workspace) : workspace_(workspace) {
    setObjectName("timeline");
    setAccessibleName(Text::tr("Timeline"));
    setToolTip(Text::tr("Drag to any moment of the run. Ticks are events, and triangles your edits."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setRange(0, notches);
    setSingleStep(notches / 100);
    setPageStep(notches / 10);
    connect(this, &QAbstractSlider::actionTriggered, this,
            [this] { seek(static_cast<double>(sliderPosition()) / notches); });
    workspace.keepFresh(this, 100, [this] {
        setValue(qRound(notches * shareOf(workspace_.document.scene().present.clock.time)));
        update();
    });
}

QRectF TimelineBar::track() const {
    const double label = fontMetrics().horizontalAdvance("-8.888 Myr") + 8;
    return {knob + 4, height() / 2.0 - 4, width() - label - 2 * knob - 4, 8};
}

double TimelineBar::shareOf(double time) const {
    const Timeline& timeline = workspace_.document.timeline();
    const double span = timeline.last().time - timeline.first().time;
    return span > 0 ? (time - timeline.first().time) / span : 0;
}

double TimelineBar::placeOf(double time) const {
    return track().left() + track().width() * shareOf(time);
}

void TimelineBar::seek(double share) {
    const Timeline& timeline = workspace_.document.timeline();
    if (timeline.last().step > timeline.first().step)
        workspace_.player.seek(std::lerp(timeline.first().time, timeline.last().time, share));
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    const Timeline& timeline = workspace_.document.timeline();
    const QRectF groove = track();
    const double x = held_ ? groove.left() + groove.width() * *held_
                           : placeOf(workspace_.document.scene().present.clock.time);
    QPainter painter(this);
    painter.fillRect(groove, palette().base());
    QColor past = palette().highlight().color();
    past.setAlphaF(0.55F);
    painter.fillRect(QRectF(groove.topLeft(), QPointF(x, groove.bottom())), past);
    paintMarks(painter, timeline, groove.adjusted(0, 2, 0, -2), std::bind_front(&TimelineBar::placeOf, this));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter,
                     workspace_.format(timeline.last().time, dimension::time));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    double last = -1;
    for (const double time : timeline.branchTimes())
        if (const QPointF tip(std::round(placeOf(time)), groove.top());
            std::exchange(last, tip.x()) != tip.x())
            painter.drawConvexPolygon(QPolygonF({tip, tip + QPointF(-3, -5), tip + QPointF(3, -5)}));
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().window(), 2));
    painter.drawEllipse(QPointF(x, groove.center().y()), knob + 0.5, knob + 0.5);
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    held_ = std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0);
    seek(*held_);
    update();
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held_.reset();
    update();
}

} // namespace corpuscle
