#pragma once

#include "core/engine/simulation.h"
#include "core/run/extent.h"

namespace corpuscle {

class Run;

/// Watches a Run, as a log, a recording or a window does. It changes no result.
class RunObserver {
public:
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

    RunObserver() = default;
    RunObserver(const RunObserver&) = delete;
    RunObserver& operator=(const RunObserver&) = delete;
    virtual ~RunObserver() = default;

    /// Before any step.
    virtual void begin(Run& /*run*/) {}
    /// The most steps that may pass before afterSteps() is called.
    virtual std::int64_t stepsUntilDue(const Run& /*run*/) const { return never; }
    /// When any observer is due, and in any case some tens of times a second.
    virtual void afterSteps(Run& /*run*/) {}
    /// Asked after that.
    virtual bool wantsPause(const Run& /*run*/) const { return false; }

    /// Events cost time to put together, so there are none unless somebody wants them.
    virtual bool wantsEvents() const { return false; }
    /// At once, even if its step then fails.
    virtual void onEvent(const Event& /*event*/) {}
    /// The events so far have become part of the state.
    virtual void keepEvents() {}
    /// A step has failed, so the events since then have not happened.
    virtual void takeBackEvents() {}
};

/// A scene that is being run. The window, the command line and sweeps all step through this, and it needs
/// none of them.
class Run {
public:
    struct Options {
        /// They must outlive the run.
        std::vector<RunObserver*> observers;
        /// The events that go into the scene's history.
        EventTypes keptEvents = 0;
        Host host;
        /// If it goes on from a checkpoint, the step from which steps() counts.
        std::optional<std::int64_t> firstStep;
    };

    /// Throws Error.
    Run(Scene scene, const Registry& registry, Options options);
    Run(Scene scene, const Registry& registry) : Run(std::move(scene), registry, Options()) {}
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    /// Goes on until the extent, counted from now, is reached or an observer wants a pause. Returns whether
    /// it was reached. After a StepError, the scene is that of the last good state, with all its events.
    bool advance(const Extent& extent);

    Simulation& simulation() { return simulation_; }
    const Simulation& simulation() const { return simulation_; }
    const Settings& settings() const { return scene_.settings; }
    const Clock& clock() const { return simulation_.clock(); }
    /// Since the run was made.
    std::int64_t steps() const { return clock().step - firstStep_; }
    /// The time spent in them, without that of the observers.
    double seconds() const { return seconds_; }

    /// Adds the present totals to the scene's series, which costs about as much as a step.
    const Sample& sample();
    const Series& series() const { return scene_.series; }
    const EventHistory& events() const { return scene_.events; }
    /// The whole scene as it is now, with a sample of this moment.
    const Scene& scene();
    /// The same as a copy, so that the run's own series does not depend on when this is asked for. If
    /// summing the energy is cancelled, it lacks that sample.
    Scene snapshot();

private:
    EventSink makeEventSink();
    void takeSteps(std::int64_t most, double until);

    /// Its present is stale, except just after scene().
    Scene scene_;
    Options options_;
    std::int64_t firstStep_;
    /// How many events of the history no failure can take back.
    std::int64_t committedEvents_;
    Simulation simulation_;
    /// How many steps take about as long as observers may be kept waiting.
    std::int64_t batch_ = 1;
    double seconds_ = 0;
};

} // namespace corpuscle
