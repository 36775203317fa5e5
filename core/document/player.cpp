#include "core/document/player.h"

#include "core/engine/stopwatch.h"

namespace corpuscle {
namespace {

/// After a longer gap, play goes on from where it was instead of catching up.
constexpr double longestFrame = 0.1;

} // namespace

Player::Player(Document& document, const Registry& registry)
    : document_(document),
      runner_(registry, [this](SnapshotPointer snapshot) { receive(std::move(snapshot)); }) {
    metronome_.setTimerType(Qt::PreciseTimer);
    metronome_.setInterval(static_cast<int>(1000 / framesPerSecond));
    connect(&metronome_, &QTimer::timeout, this, &Player::tick);
    connect(&document, &Document::changed, this, &Player::follow);
    reload(false);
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
        runner_.load(document_.scene(), true);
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
    runner_.request({.steps = 1, .seconds = 0});
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT speedChanged(speed);
}

void Player::reload(bool continues) {
    upToDate_ = false;
    ready_.reset();
    runner_.load(document_.scene(), continues);
    if (!playing_)
        runner_.request({});
}

void Player::follow(Document::Change change) {
    using enum Document::Change;
    if (change == Ran)
        return;
    if (change == Dragged && playing_) {
        // Abandoning a frame for each move of the mouse would freeze the run.
        upToDate_ = false;
        return;
    }
    if (change == Replaced || change == Travelled)
        setPlaying(false);
    if (change == Replaced)
        snapshot_ = std::make_shared<Snapshot>();
    // Going back keeps the trails so far. Going forward would leave a gap in them.
    reload(change != Replaced && document_.scene().present.clock.step <= snapshot_->state.clock.step);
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
    const bool happened = moved && snapshot_->state.ledger.events != document_.scene().present.ledger.events;
    if (moved)
        document_.advance(snapshot_->state, snapshot_->series, snapshot_->events);
    if (document_.inGesture() && playing_)
        runner_.load(document_.scene(), true);
    const bool arrived = document_.scene().present.clock.time >= until_ || (untilEvent_ && happened);
    if (arrived || !snapshot_->error.isEmpty())
        setPlaying(false);
    Q_EMIT snapshotChanged();
}

/// Shows the finished frame and starts the next, which is then computed while this one is drawn.
void Player::tick() {
    tickMissed_ = runner_.busy();
    if (tickMissed_)
        return;
    if (ready_)
        adopt(std::exchange(ready_, {}));
    if (!playing_)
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
        runner_.request({steps, std::max(elapsed, 1 / framesPerSecond) * 0.9, until_, untilEvent_,
                         document_.selection()});
}

} // namespace corpuscle
