#pragma once

#include "app/cli/run_start.h"
#include "core/run/writers.h"

namespace corpuscle {

/// All the files that a run writes. One that fails is named on standard error, and the others go on.
class RunOutputs : private RunObserver {
public:
    enum class Ending { Finished, Interrupted, Failed };

    static QList<QCommandLineOption> options();

    /// Finds a bad name or place before a long run. Throws InputError.
    RunOutputs(const QCommandLineParser& parser, const RunStart& start, const Registry& registry);

    /// Readies the scene for the recordings, and lets each log go on if it holds the earlier part of the run.
    /// Returns the observers that write the files, and the events that the saved scenes need. Throws
    /// InputError.
    Run::Options prepare(RunStart& start);

    /// Writes the rest. Returns a file that holds the whole scene to go on from, unless the run has finished.
    QString finish(Run& run, Ending ending);
    bool anyFailed() const { return !failures_.isEmpty(); }
    /// Spent on the steps before this run went on from a checkpoint.
    double earlierSeconds() const { return bookmark_.seconds; }

private:
    void afterSteps(Run& run) override;
    bool wantsPause(const Run& run) const override;

    void note(const QString& failure);
    bool allLogsAreWell();
    Bookmark bookmarkOf(Run& run, const Scene& scene);
    bool save(const QString& path, Run& run, const Scene& scene, const std::optional<Bookmark>& bookmark);
    QString spareName(Ending ending) const;

    const Registry& registry_;
    QStringList states_;
    std::vector<std::unique_ptr<RunWriter>> writers_;
    bool countsImages_ = false;
    QString checkpoint_;
    double checkpointSeconds_;
    QElapsedTimer sinceCheckpoint_;
    Bookmark bookmark_;
    QStringList failures_;
};

} // namespace corpuscle
