#include "core/document/runner.h"

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/document/footprints.h"
#include "core/run/run.h"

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

/// All that lives on the worker thread. It watches the run for the trails, the charts and the end of a frame.
class Runner::Worker : RunObserver {
public:
    explicit Worker(const Registry& registry) : registry_(registry) {}

    void load(const Scene& scene, Trails trails, const std::stop_token& stop) {
        run_.reset();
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

    SnapshotPointer compute(const Frame& frame) {
        auto snapshot = std::make_shared<Snapshot>();
        timer_.start();
        try {
            if (!run_)
                run_.emplace(scene_, registry_, Run::Options{{this}, allEvents, {stop_}});
            const std::int64_t first = run_->clock().step;
            try {
                advance(frame);
            } catch (const StepError& error) {
                snapshot->error = messageOf(error);
                footprints_.rewindTo(run_->clock().time);
            }
            snapshot->samples = std::exchange(samples_, {});
            snapshot->steps = run_->clock().step - first;
            report(*snapshot);
        } catch (const std::exception& error) {
            if (snapshot->error.isEmpty())
                snapshot->error = messageOf(error);
        }
        snapshot->seconds = secondsOn(timer_);
        return snapshot;
    }

private:
    void advance(const Frame& frame) {
        const Clock& clock = run_->clock();
        if (frame.steps == 0 || clock.step >= frame.lastStep || clock.time >= frame.pause)
            return;
        footprints_.watch(frame.watched);
        if (run_->series().empty())
            run_->sample();
        if (footprints_.all().empty())
            recordFootprint();

        frame_ = frame;
        lastLook_ = secondsOn(timer_);
        samples_.clear();
        dt_ = stepOf(scene_.settings);
        const std::int64_t perFrame = scene_.settings.view.integer("steps_per_frame");
        const Integrator::Traits& traits = run_->simulation().integratorTraits();
        beat_ = traits.adaptive && !traits.divides
                    ? 1
                    : std::max(std::min<std::int64_t>(perFrame, 4), perFrame / 4);
        end_ = std::min(frame.pause, clock.time + (static_cast<double>(frame.steps) - 1e-6) * dt_);
        sampleGap_ = static_cast<double>(std::max(
                         perFrame, std::min(frame.steps, frame.lastStep - clock.step) / samplesPerFrame)) *
                     dt_;
        eventsBefore_ = run_->simulation().eventCounts().total();
        lastSample_ = clock.time;
        run_->advance({frame.lastStep - clock.step, frame.until});
    }

    std::int64_t stepsUntilDue(const Run& run) const override {
        if (run.simulation().properties().size() > fewParticles || frame_.untilEvent)
            return 1;
        const Clock& clock = run.clock();
        const auto toMultipleOf = [&clock](std::int64_t every) { return every - clock.step % every; };
        return std::min({static_cast<std::int64_t>(std::ceil((end_ - clock.time) / dt_ - 1e-3)),
                         toMultipleOf(beat_),
                         toMultipleOf(frame_.sampleEvery > 0 ? frame_.sampleEvery : beat_)});
    }

    void afterSteps(Run& run) override {
        const Clock& clock = run.clock();
        const double now = secondsOn(timer_);
        stepSeconds_ = now - std::exchange(lastLook_, now);
        footprints_.reach(clock.time);
        if (frame_.sampleEvery > 0 && clock.step % frame_.sampleEvery == 0)
            samples_.push_back({run.simulation().particles(), clock});
        if (clock.step % beat_ == 0)
            recordFootprint();
        if (clock.time - lastSample_ >= sampleGap_) {
            run.sample();
            lastSample_ = clock.time;
        }
    }

    bool wantsPause(const Run& run) const override {
        return run.clock().time >= end_ || stop_.stop_requested() ||
               (frame_.untilEvent && run.simulation().eventCounts().total() != eventsBefore_) ||
               isOutOfTime();
    }

    /// The next frame may take as long as this one did, so one that ran over would make each longer than the
    /// last.
    bool isOutOfTime() const {
        const double reached = secondsOn(timer_) + stepSeconds_;
        return frame_.seconds <= 0 ||
               (reached + reportSeconds_ >= frame_.seconds && reached >= 3 * reportSeconds_);
    }

    bool wantsEvents() const override { return true; }
    void onEvent(const Event& event) override { footprints_.record(event); }

    void report(Snapshot& snapshot) {
        QElapsedTimer timer;
        timer.start();
        Simulation& simulation = run_->simulation();
        snapshot.totals = simulation.totals();
        if (snapshot.steps > 0)
            run_->sample();
        snapshot.relativeDrift = simulation.relativeDrift();
        snapshot.force = simulation.forces();
        snapshot.state = simulation.state();
        snapshot.series = run_->series();
        snapshot.events = run_->events();
        snapshot.past = footprints_.all();
        snapshot.solver = simulation.solverMethod();
        snapshot.measured = true;
        reportSeconds_ = secondsOn(timer);
        snapshot.solverError = solverError(snapshot.solver);
    }

    /// Measuring it takes at most a twentieth of the time.
    std::optional<double> solverError(const QString& method) {
        if (std::exchange(measuredMethod_, method) != method || errorIsStale_.hasExpired()) {
            QElapsedTimer timer;
            timer.start();
            solverError_ = run_->simulation().solverError();
            errorIsStale_.setPreciseRemainingTime(0, 20 * timer.nsecsElapsed());
        }
        return solverError_;
    }

    void recordFootprint() {
        footprints_.record(run_->simulation().properties(), run_->simulation().phase());
    }

    const Registry& registry_;
    Scene scene_;
    std::stop_token stop_;
    std::optional<Run> run_;
    Footprints footprints_;

    // The frame under way.
    Frame frame_;
    QElapsedTimer timer_;
    /// Trails get a point every so many steps, so they look the same at any speed.
    std::int64_t beat_ = 1;
    double lastLook_ = 0, stepSeconds_ = 0;
    double dt_ = 0, end_ = 0, sampleGap_ = 0, lastSample_ = 0;
    std::int64_t eventsBefore_ = 0;
    std::vector<State> samples_;

    /// A frame runs long enough that measuring takes about a quarter of the time or less.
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
            QMetaObject::invokeMethod(this, [this, stop, snapshot = worker_->compute(frame)] {
                if (stop.stop_requested())
                    return;
                --pending_;
                publish_(snapshot);
            });
        });
}

} // namespace corpuscle
