#pragma once

#include "core/document/snapshot.h"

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
        /// It ends at this step, or after the first whole step that reaches this time.
        std::int64_t lastStep = std::numeric_limits<std::int64_t>::max();
        double pause = std::numeric_limits<double>::infinity();
        /// The snapshot keeps the particles at each step that is a multiple of this; 0 for none.
        std::int64_t sampleEvery = 0;
    };

    /// What becomes of the trails: a new run has none, an edit cuts them at the present, and a replay keeps
    /// all.
    enum class Trails { Drop, Cut, Keep };

    /// `publish` is called on the thread that owns the runner.
    Runner(const Registry& registry, std::function<void(SnapshotPointer)> publish);
    ~Runner() override;

    /// Abandons any frame under way; later ones continue from `scene`.
    void load(const Scene& scene, Trails trails);
    /// Publishes one snapshot, unless load() comes first.
    void request(const Frame& frame);
    bool busy() const { return pending_ > 0; }

private:
    class Worker;

    std::function<void(SnapshotPointer)> publish_;
    std::unique_ptr<Worker> worker_;
    std::optional<Scene> unsent_;
    Trails trails_ = Trails::Keep;
    std::stop_source stop_;
    int pending_ = 0;
    QThreadPool thread_;
};

} // namespace corpuscle
