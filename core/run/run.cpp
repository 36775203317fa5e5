#include "core/run/run.h"

#include "core/base/progress.h"
#include "core/base/stopwatch.h"

namespace corpuscle {

namespace {

constexpr double batchSeconds = 0.02;

} // namespace

Run::Run(Scene scene, const Registry& registry, Options options)
    : scene_(std::move(scene)),
      options_(std::move(options)),
      firstStep_(options_.firstStep.value_or(scene_.present.clock.step)),
      committedEvents_(scene_.events.size()),
      simulation_(scene_.settings, scene_.present, registry, options_.host, makeEventSink()) {
    for (RunObserver* observer : options_.observers)
        observer->begin(*this);
}

EventSink Run::makeEventSink() {
    std::vector<RunObserver*> listeners = options_.observers;
    std::erase_if(listeners, [](const RunObserver* observer) { return !observer->wantsEvents(); });
    if (listeners.empty() && options_.keptEvents == 0)
        return {};
    return {[this, listeners](const Event& event) {
                if (event.is(options_.keptEvents))
                    scene_.events.append(event);
                for (RunObserver* listener : listeners)
                    listener->onEvent(event);
            },
            [this, listeners] {
                committedEvents_ = scene_.events.size();
                for (RunObserver* listener : listeners)
                    listener->keepEvents();
            }};
}

bool Run::advance(const Extent& extent) {
    const std::int64_t first = clock().step;
    const auto reached = [&] { return clock().step - first >= extent.steps || clock().time >= extent.until; };
    const auto wantsPause = [this](const RunObserver* observer) { return observer->wantsPause(*this); };
    // Without a limit of either kind, it goes on until it is paused.
    if (extent.steps < Extent().steps || std::isfinite(extent.until))
        simulation_.expectEnd(std::min(extent.until, clock().time + static_cast<double>(extent.steps) *
                                                                        stepOf(scene_.settings)));
    while (!reached()) {
        std::int64_t count = extent.steps - (clock().step - first);
        for (const RunObserver* observer : options_.observers)
            count = std::min(count, observer->stepsUntilDue(*this));
        takeSteps(std::max<std::int64_t>(count, 1), extent.until);
        for (RunObserver* observer : options_.observers)
            observer->afterSteps(*this);
        if (std::ranges::any_of(options_.observers, wantsPause))
            break;
    }
    return reached();
}

void Run::takeSteps(std::int64_t most, double until) {
    const std::int64_t count = std::min(batch_, most);
    if (const QString obstacle = obstacleIn(scene_.settings); !obstacle.isEmpty())
        throw StepError(obstacle);
    QElapsedTimer timer;
    timer.start();
    try {
        simulation_.advance(count, until, most - count);
    } catch (const StepError&) {
        scene_.events.truncate(committedEvents_);
        for (RunObserver* observer : options_.observers)
            observer->takeBackEvents();
        throw;
    }
    const double spent = secondsOn(timer);
    seconds_ += spent;
    if (spent > 4 * batchSeconds)
        batch_ = 1 + batch_ / 4;
    else if (spent < batchSeconds && count == batch_ && clock().time < until)
        batch_ *= spent < batchSeconds / 8 ? 8 : 2;
}

const Sample& Run::sample() {
    scene_.series.append(simulation_.totals());
    return scene_.series.last();
}

const Scene& Run::scene() {
    scene_.present = simulation_.state();
    sample();
    return scene_;
}

Scene Run::snapshot() {
    Scene now = scene_;
    try {
        now.series.append(simulation_.totals());
    } catch (const Cancelled&) {
        // Whoever has called it off wants the state all the more.
    }
    const CancellationScope uninterrupted(nullptr);
    now.present = simulation_.stateAtOnce();
    return now;
}

} // namespace corpuscle
