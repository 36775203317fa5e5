#include "core/engine/runner.h"

#include "core/engine/footprints.h"
#include "core/engine/simulation.h"
#include "core/engine/stopwatch.h"
#include "core/model/error.h"

#include <QElapsedTimer>

#include <numeric>

namespace corpuscle {
namespace {

/// With more particles than this, a step takes long enough to look at the time after each.
constexpr std::size_t fewParticles = 128;

/// A chart gets a sample each beat, but at most so many in a frame.
constexpr std::int64_t samplesPerFrame = 16;

} // namespace

/// All that lives on the worker thread.
class Runner::Worker {
public:
    explicit Worker(const Registry& registry) : registry_(registry) {}

    void load(const Scene& scene, bool continues, const std::stop_token& stop) {
        simulation_.reset();
        footprints_.rewindTo(continues && !scene.atStart() ? scene.present.clock.time : -Simulation::never);
        scene_ = scene;
        stop_ = stop;
    }

    SnapshotPointer run(const Frame& frame) {
        auto snapshot = std::make_shared<Snapshot>();
        QElapsedTimer timer;
        timer.start();
        try {
            if (!simulation_)
                start();
            const std::int64_t first = simulation_->clock().step;
            try {
                advance(frame, timer);
            } catch (const StepError& error) {
                snapshot->error = messageOf(error);
                forgetFailedStep();
            }
            snapshot->steps = simulation_->clock().step - first;
            report(*snapshot);
        } catch (const std::exception& error) {
            if (snapshot->error.isEmpty())
                snapshot->error = messageOf(error);
        }
        snapshot->seconds = secondsOn(timer);
        return snapshot;
    }

private:
    static std::int64_t totalOf(const EventCounts& counts) {
        return std::reduce(counts.begin(), counts.end());
    }

    void start() {
        heard_ = totalOf(scene_.present.ledger.events);
        simulation_ = std::make_unique<Simulation>(scene_.settings, scene_.present, registry_, stop_,
                                                   [this](const Event& event) {
                                                       scene_.events.append(event);
                                                       footprints_.record(event);
                                                       ++heard_;
                                                   });
    }

    /// The simulation has gone back to before its events.
    void forgetFailedStep() {
        const std::int64_t counted = totalOf(simulation_->eventCounts());
        scene_.events.truncate(
            std::max<std::int64_t>(0, scene_.events.size() - (std::exchange(heard_, counted) - counted)));
        footprints_.rewindTo(simulation_->clock().time);
    }

    void advance(const Frame& frame, const QElapsedTimer& timer) {
        if (frame.steps == 0)
            return;
        const Clock& clock = simulation_->clock();
        footprints_.watch(frame.watched);
        if (scene_.series.empty()) {
            recordSample();
            recordFootprint();
        }
        // Trails get a point each beat, so they look the same at any speed.
        const double dt = scene_.settings.integrator.values.number("dt");
        const std::int64_t perFrame = scene_.settings.view.integer("steps_per_frame");
        const std::int64_t beat =
            simulation_->adaptive() ? 1 : std::max(std::min<std::int64_t>(perFrame, 4), perFrame / 4);
        const double end = clock.time + (static_cast<double>(frame.steps) - 1e-6) * dt;
        const double sampleGap = static_cast<double>(std::max(perFrame, frame.steps / samplesPerFrame)) * dt;
        const EventCounts events = simulation_->eventCounts();
        double lastSample = clock.time;
        do {
            const bool quick = simulation_->properties().size() <= fewParticles && !frame.untilEvent;
            const auto left = static_cast<std::int64_t>((end - clock.time) / dt) + 1;
            simulation_->advance(quick ? std::clamp<std::int64_t>(left, 1, beat - clock.step % beat) : 1,
                                 frame.until);
            if (clock.step % beat == 0)
                recordFootprint();
            if (clock.time - lastSample >= sampleGap) {
                recordSample();
                lastSample = clock.time;
            }
        } while (clock.time < std::min(end, frame.until) && !stop_.stop_requested() &&
                 !(frame.untilEvent && simulation_->eventCounts() != events) &&
                 secondsOn(timer) < std::max(frame.seconds, frame.seconds > 0 ? 3 * reportSeconds_ : 0));
    }

    void report(Snapshot& snapshot) {
        QElapsedTimer timer;
        timer.start();
        snapshot.totals = simulation_->totals();
        if (snapshot.steps > 0)
            recordSample();
        snapshot.relativeDrift = simulation_->relativeDrift();
        snapshot.force = simulation_->forces();
        snapshot.state = simulation_->state();
        snapshot.series = scene_.series;
        snapshot.events = scene_.events;
        snapshot.past = footprints_.all();
        snapshot.solver = simulation_->solverMethod();
        snapshot.measured = true;
        reportSeconds_ = secondsOn(timer);
    }

    void recordSample() { scene_.series.append(simulation_->totals()); }

    void recordFootprint() { footprints_.record(simulation_->properties(), simulation_->phase()); }

    const Registry& registry_;
    Scene scene_;
    std::stop_token stop_;
    std::unique_ptr<Simulation> simulation_;
    Footprints footprints_;
    /// The events of the whole run that the history has been told of.
    std::int64_t heard_ = 0;
    /// A frame runs long enough that measuring takes at most a quarter of the time.
    double reportSeconds_ = 0;
};

Runner::Runner(const Registry& registry, std::function<void(SnapshotPointer)> publish)
    : publish_(std::move(publish)), worker_(std::make_unique<Worker>(registry)) {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

Runner::~Runner() {
    stop_.request_stop();
    thread_.waitForDone();
}

void Runner::load(const Scene& scene, bool continues) {
    stop_.request_stop();
    stop_ = {};
    pending_ = 0;
    continues_ = continues && (continues_ || !unsent_);
    unsent_ = scene;
}

void Runner::request(const Frame& frame) {
    ++pending_;
    thread_.start(
        [this, frame, scene = std::exchange(unsent_, {}), continues = continues_, stop = stop_.get_token()] {
            if (scene)
                worker_->load(*scene, continues, stop);
            if (stop.stop_requested())
                return;
            QMetaObject::invokeMethod(this, [this, stop, snapshot = worker_->run(frame)] {
                if (stop.stop_requested())
                    return;
                --pending_;
                publish_(snapshot);
            });
        });
}

} // namespace corpuscle
