#pragma once

#include "core/io/recording/recorder.h"
#include "core/io/text/run_logs.h"
#include "core/run/bookmark.h"
#include "core/run/run.h"

#include <QElapsedTimer>

namespace corpuscle {

/// An observer that writes a file as the run goes. Making it finds a bad name or place before a long run, and
/// throws InputError. If a write fails later, it gives up and keeps the cause, so that the others can go on.
class RunWriter : public RunObserver {
public:
    const QString& path() const { return path_; }
    /// Without its folder.
    QString name() const;
    /// Empty while all is well.
    const QString& failure() const { return failure_; }

    /// Before the run begins: looks for a mark that the old file reaches, to go on from that instead of
    /// replacing the file. Throws InputError.
    bool continueFrom(const QList<LogMark>& marks);
    /// Waits until all so far is on the disk. Nothing after a failure.
    std::optional<LogMark> mark();

protected:
    RunWriter(const QString& content, const QString& path);

    const std::optional<LogMark>& resumedAt() const { return resumedAt_; }
    std::optional<FileMark> resumedFileAt() const;
    template <class Work>
    void attempt(const Work& work) {
        const CancellationScope uninterrupted(nullptr);
        try {
            if (failure_.isEmpty())
                work();
        } catch (const Error& error) {
            failure_ = messageOf(error);
        }
    }
    /// Whether rows have waited in memory for long enough.
    bool flushIsDue();

private:
    virtual bool reaches(const FileMark& mark) const = 0;
    virtual FileMark sync() = 0;
    virtual std::int64_t lastStep() const { return 0; }

    QString kind_, path_, failure_;
    std::optional<LogMark> resumedAt_;
    QElapsedTimer sinceFlush_;
};

/// Writes at the beginning of a run, and after every so many steps of it.
class PeriodicWriter : public RunWriter {
public:
    void begin(Run& run) final;
    std::int64_t stepsUntilDue(const Run& run) const final;
    void afterSteps(Run& run) override;

protected:
    PeriodicWriter(const QString& content, const QString& path, std::int64_t every)
        : RunWriter(content, path), every_(every) {}

private:
    virtual void open() = 0;
    virtual void write(Run& run) = 0;
    std::int64_t lastStep() const final { return lastStep_; }

    std::int64_t every_;
    std::int64_t lastStep_ = 0;
};

/// The totals, the counts of events and the observables. They go into the scene's series too.
class SeriesWriter final : public PeriodicWriter {
public:
    SeriesWriter(const QString& path, std::int64_t every, const Physics& physics, const Registry& registry);

    void afterSteps(Run& run) override;

private:
    void open() override { log_.begin(resumedFileAt()); }
    void write(Run& run) override;
    bool reaches(const FileMark& mark) const override { return log_.reaches(mark); }
    FileMark sync() override { return log_.mark(); }

    SeriesLog log_;
};

class RecordingWriter final : public PeriodicWriter {
public:
    RecordingWriter(const QString& path, std::int64_t every, const Physics& physics,
                    const Registry& registry);

private:
    void open() override;
    void write(Run& run) override;
    bool reaches(const FileMark& mark) const override { return recorder_.reaches(mark); }
    FileMark sync() override { return recorder_.mark(); }

    Recorder recorder_;
};

class EventWriter final : public RunWriter {
public:
    explicit EventWriter(const QString& path) : RunWriter("events", path), log_(path) {}

    void begin(Run& /*run*/) override { log_.begin(resumedFileAt()); }
    void afterSteps(Run& run) override;
    bool wantsEvents() const override { return true; }
    void onEvent(const Event& event) override;
    void keepEvents() override { log_.keep(); }
    void takeBackEvents() override;

private:
    bool reaches(const FileMark& mark) const override { return log_.reaches(mark); }
    FileMark sync() override { return log_.mark(); }

    EventLog log_;
};

} // namespace corpuscle
