#include "core/engine/runner.h"

#include "core/engine/footprints.h"
#include "core/engine/simulation.h"
#include "core/engine/stopwatch.h"
#include "core/model/error.h"

#include <QDeadlineTimer>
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

    void load(const Scene& scene, Trails trails, const std::stop_token& stop) {
        simulation_.reset();
        if (scene.settings.solver != scene_.settings.solver)
            errorIsStale_ = {};
        if (trails == Trails::Keep)
            footprints_.resumeAt(scene.present.clock.time);
        else
            footprints_.rewindTo(trails == Trails::Cut && !scene.atStart() ? scene.present.clock.time
                                                                           : -Simulation::never);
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
                advance(frame, timer, *snapshot);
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

    void advance(const Frame& frame, const QElapsedTimer& timer, Snapshot& snapshot) {
        if (frame.steps == 0 || simulation_->clock().step >= frame.lastStep ||
            simulation_->clock().time >= frame.pause)
            return;
        const Clock& clock = simulation_->clock();
        footprints_.watch(frame.watched);
        if (scene_.series.empty())
            recordSample();
        if (footprints_.all().empty())
            recordFootprint();
        // Trails get a point each beat, so they look the same at any speed.
        const double dt = scene_.settings.integrator.values.number("dt");
        const std::int64_t perFrame = scene_.settings.view.integer("steps_per_frame");
        const std::int64_t beat =
            simulation_->adaptive() ? 1 : std::max(std::min<std::int64_t>(perFrame, 4), perFrame / 4);
        const double end = std::min(frame.pause, clock.time + (static_cast<double>(frame.steps) - 1e-6) * dt);
        const double sampleGap =
            static_cast<double>(
                std::max(perFrame, std::min(frame.steps, frame.lastStep - clock.step) / samplesPerFrame)) *
            dt;
        const EventCounts events = simulation_->eventCounts();
        double lastSample = clock.time;
        do {
            const bool quick = simulation_->properties().size() <= fewParticles && !frame.untilEvent;
            const auto toMultipleOf = [&clock](std::int64_t every) { return every - clock.step % every; };
            const std::int64_t left =
                std::min({static_cast<std::int64_t>(std::ceil((end - clock.time) / dt - 1e-3)),
                          frame.lastStep - clock.step, toMultipleOf(beat),
                          toMultipleOf(frame.sampleEvery > 0 ? frame.sampleEvery : beat)});
            simulation_->advance(quick ? std::max<std::int64_t>(left, 1) : 1, frame.until);
            footprints_.reach(clock.time);
            if (frame.sampleEvery > 0 && clock.step % frame.sampleEvery == 0)
                snapshot.samples.push_back({simulation_->particles(), clock});
            if (clock.step % beat == 0)
                recordFootprint();
            if (clock.time - lastSample >= sampleGap) {
                recordSample();
                lastSample = clock.time;
            }
        } while (clock.time < std::min(end, frame.until) && clock.step < frame.lastStep &&
                 !stop_.stop_requested() && !(frame.untilEvent && simulation_->eventCounts() != events) &&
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
        snapshot.solverError = solverError(snapshot.solver);
    }

    /// Measuring it takes at most a twentieth of the time.
    std::optional<double> solverError(const QString& method) {
        if (std::exchange(measuredMethod_, method) != method || errorIsStale_.hasExpired()) {
            QElapsedTimer timer;
            timer.start();
            solverError_ = simulation_->solverError();
            errorIsStale_.setPreciseRemainingTime(0, 20 * timer.nsecsElapsed());
        }
        return solverError_;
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
    QString measuredMethod_;
    std::optional<double> solverError_;
    QDeadlineTimer errorIsStale_;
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

void Runner::load(const Scene& scene, Trails trails) {
    stop_.request_stop();
    stop_ = {};
    pending_ = 0;
    trails_ = unsent_ ? std::min(trails, trails_) : trails;
    unsent_ = scene;
}

void Runner::request(const Frame& frame) {
    ++pending_;
    thread_.start(
        [this, frame, scene = std::exchange(unsent_, {}), trails = trails_, stop = stop_.get_token()] {
            if (scene)
                worker_->load(*scene, trails, stop);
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
