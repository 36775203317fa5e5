#pragma once

#include "core/io/scene/reading.h"
#include "core/io/text/run_logs.h"
#include "core/run/extent.h"
#include "core/run/sweep/axis.h"

#include <stop_token>

namespace corpuscle {

struct Physics;
struct Scene;
struct ParticleQuantity;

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
    /// The files that the scene is read from, and what their reader had to say.
    const QStringList& inputs() const { return inputs_; }
    const QStringList& remarks() const { return remarks_; }
    /// Differs if the plan, the scene's files or a plugin does.
    QByteArray fingerprint() const;

    /// One for each axis, and the seed last.
    QList<Override> changesFor(std::size_t run) const;

    /// Throws Cancelled after a request to stop, and Error if its state cannot be kept.
    RunResult run(std::size_t run, const std::stop_token& stop) const;

private:
    struct Measure {
        std::size_t row = 0;
        /// Null for a column that a plugin adds.
        const ParticleQuantity* quantity = nullptr;
        LogColumn column;
    };

    Scene load(std::size_t run, Reading& reading) const;
    Scene anyScene();
    static Measure measureOf(const QString& text, const Physics& physics, const Registry& registry);
    void checkMeasuredExist(const Scene& scene) const;
    std::vector<double> runThrough(Scene& scene, const std::stop_token& stop) const;

    SweepPlan plan_;
    const Registry& registry_;
    std::size_t size_ = 1;
    QList<EventType> eventTypes_;
    qsizetype observables_ = 0;
    std::vector<Measure> measures_;
    QList<LogColumn> results_;
    QStringList inputs_, remarks_;
};

} // namespace corpuscle
