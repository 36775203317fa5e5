#pragma once

#include "core/io/atomic_file.h"
#include "core/run/sweep/sweep.h"

#include <QElapsedTimer>
#include <QFile>

#include <map>
#include <mutex>

namespace corpuscle {

/// Hands out a sweep's runs in order, and collects their results. Any thread may call it.
class SweepBook {
public:
    /// If the results are meant for a `table`, they go into a journal beside it as they come. Runs that the
    /// journal already holds are not made again, unless a state that was to be kept is missing. Throws Error.
    explicit SweepBook(const Sweep& sweep, const QString& table = {});

    static QString journalFor(const Sweep& sweep, const QString& table);

    /// Takes a result, if there is one, and gives the next run, if any is left. Throws Error.
    std::optional<std::size_t> exchange(std::optional<RunResult> result);

    std::size_t finished() const;
    std::size_t failed() const;
    bool hasSucceeded(std::size_t run) const;
    /// In the order of the runs.
    void forEachResult(const std::function<void(const RunResult&)>& visit) const;

    /// A row for each run that has finished. It takes the journal's place. Throws Error.
    void writeTable(AtomicFile& file, const Progress& progress = {});

private:
    bool enter(RunResult result);

    const Sweep& sweep_;
    mutable std::mutex mutex_;
    std::map<std::size_t, RunResult> results_;
    std::size_t next_ = 0, failed_ = 0;
    QFile journal_;
    QElapsedTimer sinceSync_;
};

} // namespace corpuscle
