#pragma once

#include "core/document/memory_budget.h"
#include "core/model/scene/scene.h"

#include <memory>

namespace corpuscle {

/// The moments of a run, from which any other can be worked out again. Copies are cheap, and share their
/// memory. Only one thread may use them.
class Timeline {
public:
    struct Mark {
        double time = 0;
        EventType type = EventType::Bounce;
    };

    Timeline() = default;
    /// Past the budget in bytes, checkpoints are thinned, so that a replay takes longer. Only if the edits
    /// alone pass it does the oldest past go.
    explicit Timeline(const Scene& scene, std::size_t budget = MemoryBudget::ofMachine().timeline);

    /// The scene has been run to here, which took `seconds` of work. Within the known future, nothing
    /// changes.
    void extend(const Scene& scene, double seconds);
    /// The scene is not what running gives, as after an edit. Whatever came after it is dropped.
    void branch(const Scene& scene);

    const Clock& first() const { return points_.first()->clock; }
    const Clock& last() const { return points_.last()->clock; }

    /// The latest checkpoint that is after neither the step nor the time, or else the first. It is described
    /// and shown as `shown` is.
    Scene checkpointBefore(std::int64_t step, double time, const Settings& shown) const;
    /// The first step after this one that a replay must take from its checkpoint, if there is one.
    std::optional<std::int64_t> nextBranch(std::int64_t step) const;

    /// Of the whole run, up to last().
    const Series& series() const { return series_; }
    /// A sample of its events, in order of time.
    const QList<Mark>& marks() const { return marks_; }
    QList<double> branchTimes() const;

    std::size_t bytes() const { return bytes_; }
    /// The memory that this holds and `other` does not share.
    std::size_t bytesBeyond(const Timeline& other) const;

private:
    struct Point {
        Clock clock;
        bool branches = false;
        /// The work that leads here from the point before.
        double seconds = 0;
        std::int64_t events = 0;
        std::size_t bytes = 0;
        /// Without its series and events. Thinning frees it for the undo history's copies too.
        std::optional<Scene> scene;
    };

    void add(const Scene& scene, bool branches, double seconds);
    void removeLast();
    void markEvents(const EventHistory& events);
    void weigh(qsizetype index);
    void thin();

    QList<std::shared_ptr<Point>> points_;
    Series series_;
    EventHistory events_;
    QList<Mark> marks_;
    std::size_t budget_ = MemoryBudget::ofMachine().timeline;
    std::size_t bytes_ = 0;
    /// The work between checkpoints, in seconds.
    double spacing_ = 0.04;
};

} // namespace corpuscle
