#pragma once

#include "core/engine/snapshot.h"

#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace corpuscle {

class Registry;

/// Steps a simulation on a worker thread, a frame at a time. No call waits for it.
class Runner : public QObject {
public:
    struct Frame {
        /// How many whole time steps to cover; an adaptive integrator may need more. 0 only measures.
        std::int64_t steps = 0;
        /// The frame ends early once it has taken this long; with 0, after a single step.
        double seconds = std::numeric_limits<double>::infinity();
        double until = std::numeric_limits<double>::infinity();
        /// It also ends after the first step in which an event happens.
        bool untilEvent = false;
        /// Particles that need footprints even in a crowd.
        std::vector<ParticleId> watched;
    };

    /// `publish` is called on the thread that owns the runner.
    Runner(const Registry& registry, std::function<void(SnapshotPointer)> publish);
    ~Runner() override;

    /// Abandons any frame under way; later ones continue from `scene`.
    /// The trails up to its present are kept if it `continues` the same run.
    void load(const Scene& scene, bool continues);
    /// Publishes one snapshot, unless load() comes first.
    void request(const Frame& frame);
    bool busy() const { return pending_ > 0; }

private:
    class Worker;

    std::function<void(SnapshotPointer)> publish_;
    std::unique_ptr<Worker> worker_;
    std::optional<Scene> unsent_;
    bool continues_ = true;
    std::stop_source stop_;
    int pending_ = 0;
    QThreadPool thread_;
};

} // namespace corpuscle
