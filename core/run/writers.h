#pragma once

#include "core/base/stopwatch.h"
#include "core/io/recording/recorder.h"
#include "core/io/scene/scene_files.h"
#include "core/io/text/run_logs.h"
#include "core/run/run.h"

namespace corpuscle {

// The observers that write a run's files. Each finds a bad name or place when it is made, before a long run,
// and throws Error.

/// One whose file is complete only after finish(), which is worth calling even after a failure.
class RunWriter : public RunObserver {
public:
    virtual void finish() = 0;
};

/// Writes at the beginning of a run, and after every so many steps of it.
class PeriodicWriter : public RunWriter {
public:
    explicit PeriodicWriter(std::int64_t every) : every_(every) {}

    void begin(Run& run) final { write(run); }
    std::int64_t stepsUntilDue(const Run& run) const final { return every_ - run.steps() % every_; }
    void afterSteps(Run& run) final {
        if (run.steps() % every_ == 0)
            write(run);
    }

private:
    virtual void write(Run& run) = 0;

    std::int64_t every_;
};

/// The totals, the counts of events and the observables. They go into the scene's series too.
class SeriesWriter final : public PeriodicWriter {
public:
    SeriesWriter(const QString& path, std::int64_t every, const Physics& physics, const Registry& registry)
        : PeriodicWriter(every), log_(path, registry.eventTypes(physics), physics.observables) {}
    void finish() override { log_.commit(); }

private:
    void write(Run& run) override { log_.write(run.sample(), run.simulation().eventCounts()); }

    SeriesLog log_;
};

class RecordingWriter final : public PeriodicWriter {
public:
    RecordingWriter(const QString& path, std::int64_t every, const Registry& registry)
        : PeriodicWriter(every), recorder_(path, registry) {}
    void finish() override { recorder_.finish(); }

private:
    void write(Run& run) override {
        recorder_.waitWhileBehind();
        recorder_.add({run.settings(), run.simulation().particles(), run.clock()});
    }

    Recorder recorder_;
};

class EventWriter final : public RunWriter {
public:
    explicit EventWriter(const QString& path) : log_(path) {}
    bool wantsEvents() const override { return true; }
    void onEvent(const Event& event) override { log_.write(event); }
    void finish() override { log_.commit(); }

private:
    EventLog log_;
};

/// Saves the whole scene every so many seconds, by the clock on the wall.
class CheckpointWriter final : public RunObserver {
public:
    CheckpointWriter(QString path, double seconds) : path_(std::move(path)), seconds_(seconds) {
        since_.start();
    }

    void afterSteps(Run& run) override {
        if (secondsOn(since_) < seconds_)
            return;
        saveScene(path_, run.scene());
        since_.start();
    }

private:
    QString path_;
    double seconds_;
    QElapsedTimer since_;
};

} // namespace corpuscle
