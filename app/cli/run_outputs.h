#pragma once

#include "core/run/writers.h"

#include <QCommandLineParser>

#include <list>

namespace corpuscle {

/// All the files that a run writes. Making it finds a bad name or place before a long run.
class RunOutputs {
public:
    static QList<QCommandLineOption> options();

    /// `inputs` are the files that the scene was read from. Throws InputError.
    RunOutputs(const QCommandLineParser& parser, const Physics& physics, const Registry& registry,
               const QStringList& inputs);

    /// The observers that write them, and the events that the saved scenes need.
    Run::Options runOptions() const;

    /// Completes the logs and the recording, which are worth keeping even after a failure.
    void finishLogs();
    /// Writes the states too. If the run is unfinished, one of them is sure to be a whole scene: it returns
    /// which.
    QString finish(Run& run, bool unfinished);

private:
    const Registry& registry_;
    QStringList statePaths_;
    std::list<SceneOutput> states_;
    std::vector<std::unique_ptr<RunWriter>> writers_;
    std::unique_ptr<CheckpointWriter> checkpoints_;
};

} // namespace corpuscle
