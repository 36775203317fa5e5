#pragma once

#include "core/document/document.h"
#include "core/document/runner.h"

#include <QElapsedTimer>
#include <QTimer>

namespace corpuscle {

/// Plays a document: paces the runner's frames, and hands their results to the document.
/// An edit lands on the state that is on screen, and the frame that was being worked on is abandoned.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double flatOut = std::numeric_limits<double>::infinity();

    /// Pauses for as long as it lives, and then plays on towards the same goal. It does not if the player was
    /// paused, or if the scene has meanwhile been replaced or undone.
    class Pause {
    public:
        explicit Pause(Player& player);
        Pause(const Pause&) = delete;
        Pause& operator=(const Pause&) = delete;
        ~Pause();

    private:
        Player& player_;
        bool wasPlaying_;
        double until_;
        bool untilEvent_;
        std::int64_t course_;
    };

    Player(Document& document, const Registry& registry);

    bool playing() const { return playing_; }
    /// Stopping gives up any goal. To stop only for a while, use a Pause.
    void setPlaying(bool playing);
    /// Pauses, and takes one more step.
    void step();

    /// Each pauses, and goes to a moment of the timeline: the step before, or the first that reaches a time.
    void stepBack();
    void seek(double time);

    /// Snapshots keep each step that is a multiple of this; 0 for none. Play waits while `mustWait` says so.
    void sampleEvery(std::int64_t steps, std::function<bool()> mustWait = {});

    /// Changes how many steps a frame takes, never the step.
    void setSpeed(double speed);
    double speed() const { return speed_; }
    /// Plays until the clock reaches this, or until a step holds an event.
    void playUntil(double time);
    void playUntilEvent();

    /// The latest snapshot. It describes the document's scene if upToDate().
    const Snapshot& snapshot() const { return *snapshot_; }
    bool upToDate() const { return upToDate_; }
    bool idle() const { return !playing_ && !runner_.busy(); }

    /// Builds the simulation anew, as after loading a plugin.
    void reload(Runner::Trails trails = Runner::Trails::Keep);

Q_SIGNALS:
    void playingChanged(bool playing);
    void speedChanged(double speed);
    void snapshotChanged();

private:
    /// A moment of the timeline: the first that reaches either.
    struct Goal {
        std::int64_t step = std::numeric_limits<std::int64_t>::max();
        double time = flatOut;
    };

    void goTo(const Goal& goal);
    void startJourney(const Goal& goal);
    void requestSteps(Runner::Frame frame);
    void follow(Document::Change change);
    void receive(SnapshotPointer snapshot);
    void adopt(SnapshotPointer snapshot);
    void tick();

    Document& document_;
    Runner runner_;
    SnapshotPointer snapshot_ = std::make_shared<Snapshot>();
    /// Arrived early, and waits for its tick.
    SnapshotPointer ready_;
    /// The scene that the runner has left the document's for, and where it is to go next.
    std::optional<Scene> departure_;
    Goal goal_;
    std::optional<Goal> nextGoal_;
    std::int64_t sampleEvery_ = 0;
    std::function<bool()> mustWait_;
    bool upToDate_ = false;
    bool playing_ = false;
    double speed_ = 1;
    double until_ = flatOut;
    bool untilEvent_ = false;
    /// Counts the times that another scene or an undo has taken the run off its course.
    std::int64_t course_ = 0;
    double stepsOwed_ = 0;
    QTimer metronome_;
    bool tickMissed_ = false;
    QElapsedTimer sinceRequest_;
};

} // namespace corpuscle
