#include "core/document/timeline.h"

#include "core/model/scene/scene_edit.h"

#include <numeric>

namespace corpuscle {
namespace {

/// For the settings and the ledger of a checkpoint.
constexpr std::size_t overhead = 2048;
constexpr qsizetype mostMarks = 8192;
constexpr qsizetype mostMarksAtOnce = 32;

} // namespace

Timeline::Timeline(const Scene& scene, std::size_t budget) : budget_(budget) {
    branch(scene);
}

void Timeline::weigh(qsizetype index) {
    Point& point = *points_[index];
    const Particles none;
    const std::optional<Scene>* before = index > 0 ? &points_[index - 1]->scene : nullptr;
    point.bytes = overhead + point.scene->present.particles.bytesBeyond(
                                 before != nullptr && *before ? (*before)->present.particles : none);
    for (const QByteArray& memory : std::as_const(point.scene->present.memory))
        point.bytes += static_cast<std::size_t>(memory.size());
    bytes_ += point.bytes;
}

void Timeline::add(const Scene& scene, bool branches, double seconds) {
    points_ << std::make_shared<Point>(Point{scene.present.clock, branches, seconds, scene.events.size(), 0,
                                             Scene{scene.settings, scene.start, scene.present}});
    weigh(points_.size() - 1);
    series_ = scene.series;
    markEvents(scene.events);
    if (bytes_ > budget_)
        thin();
}

void Timeline::removeLast() {
    bytes_ -= std::min(bytes_, points_.takeLast()->bytes);
}

void Timeline::extend(const Scene& scene, double seconds) {
    if (scene.present.clock.step <= last().step)
        return;
    // The last point only marks the end, until it is far enough from the one before.
    if (const Point& end = *points_.last(); !end.branches && end.seconds + seconds <= spacing_) {
        seconds += end.seconds;
        removeLast();
    }
    add(scene, false, seconds);
}

void Timeline::branch(const Scene& scene) {
    const Clock& clock = scene.present.clock;
    while (!points_.isEmpty() && (last().step >= clock.step || scene.atStart()))
        removeLast();
    marks_.removeIf([&](const Mark& mark) { return mark.time > clock.time || scene.events.empty(); });
    events_ = scene.events;
    add(scene, true, 0);
}

/// Bounces are marked only where nothing else has happened.
void Timeline::markEvents(const EventHistory& events) {
    QList<Mark> fresh;
    for (const EventTypes types : {~bounceEvents, bounceEvents})
        if (fresh.isEmpty())
            events.forEachBackwards(
                types,
                [&](const Event& event, std::int64_t /*number*/) {
                    fresh.prepend({event.time, event.type});
                    return fresh.size() < (types == bounceEvents ? 1 : mostMarksAtOnce);
                },
                events_.size());
    events_ = events;
    marks_ += fresh;
    if (marks_.size() <= mostMarks)
        return;
    const double gap = 2 * (marks_.last().time - marks_.first().time) / mostMarks;
    marks_.erase(
        std::unique(marks_.begin(), marks_.end(),
                    [gap](const Mark& kept, const Mark& next) { return next.time - kept.time <= gap; }),
        marks_.end());
}

void Timeline::thin() {
    const auto reweigh = [this] {
        points_.removeIf([](const auto& point) { return !point->scene; });
        bytes_ = 0;
        for (qsizetype index = 0; index < points_.size(); ++index)
            weigh(index);
    };
    const auto isSpare = [this](const auto& point) { return !point->branches && point != points_.last(); };
    const std::size_t target = budget_ / 8 * 7;
    for (reweigh(); bytes_ > target && std::ranges::any_of(std::as_const(points_), isSpare); reweigh()) {
        spacing_ *= 1.25;
        for (qsizetype index = 1; index + 1 < points_.size(); ++index)
            if (Point& point = *points_[index], &next = *points_[index + 1];
                !point.branches && point.seconds + next.seconds <= spacing_) {
                next.seconds += point.seconds;
                point.scene.reset();
            }
    }
    while (bytes_ > target && points_.size() > 2)
        bytes_ -= points_.takeFirst()->bytes;
}

Scene Timeline::checkpointBefore(std::int64_t step, double time, const Settings& shown) const {
    auto point = std::ranges::partition_point(
        points_, [&](const auto& each) { return each->clock.step <= step && each->clock.time <= time; });
    // A point that another copy has thinned is gone; one that branches never is.
    point -= point != points_.begin() ? 1 : 0;
    while (!(*point)->scene)
        --point;
    Scene scene = *(*point)->scene;
    scene.settings = withPhysicsOf(shown, scene.settings);
    scene.series = series_;
    scene.series.truncate(scene.atStart() ? -1 : scene.present.clock.step);
    scene.events = events_;
    scene.events.truncate((*point)->events);
    return scene;
}

std::optional<std::int64_t> Timeline::nextBranch(std::int64_t step) const {
    const auto later = std::ranges::partition_point(
        points_, [step](const auto& point) { return point->clock.step <= step; });
    const auto next = std::find_if(later, points_.end(), [](const auto& point) { return point->branches; });
    return next != points_.end() ? std::optional((*next)->clock.step) : std::nullopt;
}

QList<double> Timeline::branchTimes() const {
    QList<double> times;
    for (const auto& point : points_)
        if (point->branches && point != points_.first())
            times << point->clock.time;
    return times;
}

std::size_t Timeline::bytesBeyond(const Timeline& other) const {
    // Timelines part once, and never meet again.
    const auto parting = std::ranges::mismatch(points_, other.points_).in1;
    if (parting == points_.end())
        return 0;
    const std::optional<Scene>&ours = (*parting)->scene, &theirs = other.points_.last()->scene;
    const std::size_t first =
        ours && theirs ? ours->present.particles.bytesBeyond(theirs->present.particles) : 0;
    return std::accumulate(parting + 1, points_.end(), first,
                           [](std::size_t sum, const auto& point) { return sum + point->bytes; });
}

} // namespace corpuscle
