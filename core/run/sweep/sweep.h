#pragma once

#include "core/io/scene/reading.h"
#include "core/io/text/run_logs.h"
#include "core/run/extent.h"
#include "core/run/sweep/axis.h"
#include "core/run/sweep/kept_states.h"

#include <QDateTime>

#include <stop_token>

namespace corpuscle {

struct Physics;
struct Scene;

struct SweepPlan {
    /// A file, or preset:NAME. Each run reads it anew, so that generators follow the values and the seed.
    QString scene;
    QList<Override> overrides;
    std::int64_t index = 0;
    Extent extent;
    QList<SweepAxis> axes;
    /// They count up from the scene's own.
    qint64 seeds = 1;
    /// Such as particles.0.angle.
    QStringList measures;
    /// A folder for the final states, if they are wanted.
    QString keep;
    ImportOptions importOptions;
};

/// What came of one run: a number for each of the sweep's results, or else why it failed.
struct RunResult {
    std::size_t run = 0;
    std::vector<double> numbers;
    QString error;
    /// The counts of places that are not among the results, as where a varied value adds a detector.
    QJsonObject otherHits;

    /// One line, without its end.
    QByteArray toJson() const;
    static std::optional<RunResult> fromJson(const QByteArray& line);
};

/// Runs of one scene for every combination of some values and seeds. The first axis changes slowest, and the
/// seed fastest. Any number of threads may use it.
class Sweep {
public:
    /// Throws InputError for a plan that no run could follow.
    Sweep(SweepPlan plan, const Registry& registry);

    /// The columns that follow the axes.
    static QList<LogColumn> resultsOf(const QStringList& measures, const Physics& physics,
                                      const Registry& registry);

    const SweepPlan& plan() const { return plan_; }
    std::size_t size() const { return size_; }
    const QList<LogColumn>& results() const { return results_; }
    /// The files that any run reads, and what the user should know before they begin.
    const QStringList& inputs() const { return inputs_; }
    const QStringList& remarks() const { return remarks_; }
    /// Differs if anything does that could change a row.
    const QByteArray& fingerprint() const { return fingerprint_; }
    /// Nothing unless the plan keeps the states.
    const std::optional<KeptStates>& kept() const { return kept_; }

    /// The place of a run's value on each axis, and the seed's last.
    QList<qsizetype> placesOf(std::size_t run) const;

    /// Throws Cancelled after a request to stop, and Error if its state cannot be kept or an input has
    /// changed.
    RunResult run(std::size_t run, const std::stop_token& stop) const;

private:
    Scene load(std::size_t run, Reading& reading) const;
    Scene anyScene();
    QByteArray fingerprintNow() const;
    void checkInputsAreUnchanged() const;
    void runThrough(Scene& scene, RunResult& result, const std::stop_token& stop) const;

    SweepPlan plan_;
    const Registry& registry_;
    std::size_t size_ = 1;
    QList<EventType> eventTypes_;
    qsizetype observables_ = 0;
    QStringList hitPlaces_;
    QList<LogColumn> results_;
    QStringList inputs_, remarks_;
    QList<QDateTime> inputTimes_;
    QByteArray fingerprint_;
    std::optional<KeptStates> kept_;
};

} // namespace corpuscle
