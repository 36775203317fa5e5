#pragma once

#include "core/engine/simulation.h"
#include "core/io/recorder.h"
#include "core/io/run_logs.h"
#include "core/io/scene_files.h"

#include <QCommandLineParser>
#include <QElapsedTimer>

#include <list>

namespace corpuscle {

/// All the files that a run writes. Making it finds a bad name or place before a long run.
class RunOutputs {
public:
    static QList<QCommandLineOption> options();

    /// `inputs` are the files that the scene was read from. Throws InputError.
    RunOutputs(const QCommandLineParser& parser, Scene& scene, const QStringList& inputs);

    /// For the simulation; empty if nothing wants events.
    std::function<void(const Event&)> listener();
    /// How many steps lie between samples; 0 if nothing wants any.
    std::int64_t every() const { return series_ || recorder_ ? every_ : 0; }

    void sample(Simulation& simulation);
    /// If its time has come.
    void checkpoint(Simulation& simulation);

    /// Completes the logs and the recording, which are worth keeping even after a failure.
    void finishLogs();
    /// Writes the states too. If the run is unfinished, one of them is sure to be a whole scene: it returns
    /// which.
    QString finish(Simulation& simulation, bool unfinished);

private:
    void catchUp(Simulation& simulation);

    Scene& scene_;
    std::int64_t every_;
    QStringList statePaths_;
    std::list<SceneOutput> states_;
    std::unique_ptr<SeriesLog> series_;
    std::unique_ptr<EventLog> events_;
    std::unique_ptr<Recorder> recorder_;
    QString checkpoint_;
    double checkpointSeconds_;
    QElapsedTimer sinceCheckpoint_;
};

} // namespace corpuscle
