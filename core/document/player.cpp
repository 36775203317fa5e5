#include "core/document/player.h"

#include "core/base/stopwatch.h"

namespace corpuscle {
namespace {

/// After a longer gap, play goes on from where it was instead of catching up.
constexpr double longestFrame = 0.1;

} // namespace

Player::Pause::Pause(Player& player)
    : player_(player),
      wasPlaying_(player.playing_),
      until_(player.until_),
      untilEvent_(player.untilEvent_),
      course_(player.course_) {
    player.setPlaying(false);
}

Player::Pause::~Pause() {
    if (!wasPlaying_ || player_.playing_ || player_.course_ != course_)
        return;
    player_.until_ = until_;
    player_.untilEvent_ = untilEvent_;
    player_.setPlaying(true);
}

Player::Player(Document& document, const Registry& registry)
    : document_(document),
      runner_(registry, [this](SnapshotPointer snapshot) { receive(std::move(snapshot)); }) {
    metronome_.setTimerType(Qt::PreciseTimer);
    metronome_.setInterval(static_cast<int>(1000 / framesPerSecond));
    connect(&metronome_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::changed, this, &Player::follow);
    reload(Runner::Trails::Drop);
}

void Player::setPlaying(bool playing) {
    if (playing == playing_)
        return;
    playing_ = playing;
    document_.closeRun();
    if (playing) {
        stepsOwed_ = 0;
        tickMissed_ = false;
        sinceRequest_.start();
        metronome_.start();
    } else {
        metronome_.stop();
        until_ = flatOut;
        untilEvent_ = false;
        ready_.reset();
        // The frame under way is abandoned, so what is on screen is where the run stands.
        upToDate_ &= !departure_;
        departure_.reset();
        nextGoal_.reset();
        runner_.load(document_.scene(), Runner::Trails::Keep);
        if (!upToDate_)
            runner_.request({});
    }
    Q_EMIT playingChanged(playing);
}

void Player::playUntil(double time) {
    setPlaying(false);
    until_ = time;
    setPlaying(true);
}

void Player::playUntilEvent() {
    setPlaying(false);
    untilEvent_ = true;
    setPlaying(true);
}

void Player::step() {
    setPlaying(false);
    if (const std::int64_t next =
            (departure_ ? nextGoal_.value_or(goal_).step : document_.scene().present.clock.step);
        next < document_.timeline().last().step)
        goTo({.step = next + 1});
    else if (!departure_)
        requestSteps({.steps = 1, .seconds = 0});
}

void Player::stepBack() {
    setPlaying(false);
    const std::int64_t sought = departure_ ? nextGoal_.value_or(goal_).step : Goal().step;
    const std::int64_t from = sought != Goal().step ? sought : document_.scene().present.clock.step;
    if (from > document_.timeline().first().step)
        goTo({.step = from - 1});
}

void Player::seek(double time) {
    setPlaying(false);
    goTo({.time = time});
}

void Player::sampleEvery(std::int64_t steps, std::function<bool()> mustWait) {
    sampleEvery_ = steps;
    mustWait_ = std::move(mustWait);
}

/// While a slider is dragged, each journey is finished before the newest begins, or none would be.
void Player::goTo(const Goal& goal) {
    document_.endGesture();
    if (departure_)
        nextGoal_ = goal;
    else
        startJourney(goal);
}

void Player::startJourney(const Goal& goal) {
    const Timeline& timeline = document_.timeline();
    const Clock& now = document_.scene().present.clock;
    goal_ = goal;
    departure_ = timeline.checkpointBefore(goal.step, goal.time, document_.settings());
    if (departure_->present.clock.step < now.step && now.step <= goal.step && now.time <= goal.time)
        departure_ = document_.scene();
    const std::int64_t from = departure_->present.clock.step;
    const auto branch = timeline.nextBranch(from);
    const std::int64_t last = std::min({goal.step, timeline.last().step, branch ? *branch - 1 : goal.step});
    ready_.reset();
    runner_.load(*departure_, Runner::Trails::Keep);
    // With an adaptive step, so many whole ones are more than enough.
    runner_.request({.steps = std::max<std::int64_t>(last - from, 0),
                     .watched = document_.selection(),
                     .lastStep = last,
                     .pause = goal.time});
}

/// A replay meets the edits of the first time again.
void Player::requestSteps(Runner::Frame frame) {
    const std::int64_t now = document_.scene().present.clock.step;
    if (const auto branch = document_.timeline().nextBranch(now); branch && frame.steps > 0) {
        if (*branch == now + 1)
            return startJourney({.step = *branch});
        frame.lastStep = *branch - 1;
    }
    // A shortened step would not be the one that was taken the first time.
    if (frame.until <= document_.timeline().last().time)
        frame.pause = std::exchange(frame.until, flatOut);
    frame.sampleEvery = sampleEvery_;
    runner_.request(frame);
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT speedChanged(speed);
}

void Player::reload(Runner::Trails trails) {
    departure_.reset();
    nextGoal_.reset();
    upToDate_ = false;
    ready_.reset();
    runner_.load(document_.scene(), trails);
    if (!playing_)
        runner_.request({});
}

void Player::follow(Document::Change change) {
    using enum Document::Change;
    if (change == Ran)
        return;
    if (change == Dragged && playing_ && !departure_) {
        // Abandoning a frame for each move of the mouse would freeze the run.
        upToDate_ = false;
        return;
    }
    if (change == Replaced || change == Travelled) {
        ++course_;
        setPlaying(false);
    }
    if (change == Replaced)
        snapshot_ = std::make_shared<Snapshot>();
    // Going back keeps the trails so far. Going forward would leave a gap in them.
    if (change == Replaced || document_.scene().present.clock.step > snapshot_->state.clock.step)
        reload(Runner::Trails::Drop);
    else
        reload(change != Travelled && document_.rewound() ? Runner::Trails::Keep : Runner::Trails::Cut);
}

void Player::receive(SnapshotPointer snapshot) {
    if (!playing_)
        return adopt(std::move(snapshot));
    if (ready_)
        adopt(std::exchange(ready_, {}));
    ready_ = std::move(snapshot);
    if (tickMissed_) {
        metronome_.start();
        tick();
    }
}

void Player::adopt(SnapshotPointer snapshot) {
    snapshot_ = std::move(snapshot);
    upToDate_ = true;
    const bool moved = snapshot_->measured && snapshot_->steps > 0;
    // The events on the way to another moment of the timeline are not new.
    const bool happened =
        moved && !departure_ && snapshot_->state.ledger.events != document_.scene().present.ledger.events;
    if (auto scene = std::exchange(departure_, {})) {
        if (moved)
            std::tie(scene->present, scene->series, scene->events) =
                std::tie(snapshot_->state, snapshot_->series, snapshot_->events);
        document_.visit(std::move(*scene));
    } else if (moved) {
        const bool wholeSteps = snapshot_->error.isEmpty() && (snapshot_->state.clock.time < until_ ||
                                                               until_ <= document_.timeline().last().time);
        document_.advance(snapshot_->state, snapshot_->series, snapshot_->events,
                          wholeSteps ? std::optional(snapshot_->seconds) : std::nullopt);
    }
    if (document_.inGesture() && playing_)
        runner_.load(document_.scene(), document_.rewound() ? Runner::Trails::Keep : Runner::Trails::Cut);
    const bool arrived = document_.scene().present.clock.time >= until_ || (untilEvent_ && happened);
    if (arrived || !snapshot_->error.isEmpty())
        setPlaying(false);
    Q_EMIT snapshotChanged();
    if (const auto goal = std::exchange(nextGoal_, {}))
        startJourney(*goal);
}

/// Shows the finished frame and starts the next, which is then computed while this one is drawn.
void Player::tick() {
    tickMissed_ = runner_.busy();
    if (tickMissed_)
        return;
    if (ready_)
        adopt(std::exchange(ready_, {}));
    if (!playing_ || (mustWait_ && mustWait_()))
        return;
    const double elapsed = std::min(secondsOn(sinceRequest_), longestFrame);
    sinceRequest_.start();
    const double perFrame = document_.settings().view.number("steps_per_frame");
    // Flat out, ask for a little more than the last frame managed.
    const double most = 2 * static_cast<double>(snapshot_->steps) + perFrame;
    stepsOwed_ += speed_ == flatOut ? most : elapsed * framesPerSecond * perFrame * speed_;
    const auto steps = static_cast<std::int64_t>(stepsOwed_);
    stepsOwed_ -= static_cast<double>(steps);
    if (steps > 0 || !upToDate_)
        requestSteps({steps, std::max(elapsed, 1 / framesPerSecond) * 0.9, until_, untilEvent_,
                      document_.selection()});
}

} // namespace corpuscle
