#pragma once

#include "core/document/history.h"
#include "core/model/scene/scene_edit.h"

namespace corpuscle {

/// The open scene. Every change to it goes through here, and can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Change {
        /// Another scene took its place.
        Replaced,
        Edited,
        /// A gesture is under way. Its edit will be made again on whatever a run brings.
        Dragged,
        Ran,
        /// Undo or redo.
        Travelled
    };

    explicit Document(Scene scene, std::size_t historyBudget = MemoryBudget::ofMachine().history);

    const Scene& scene() const { return now_.scene; }
    const Settings& settings() const { return now_.scene.settings; }
    const Particles& particles() const { return now_.scene.present.particles; }
    const Timeline& timeline() const { return now_.timeline; }
    /// Whether the run has been further than its present.
    bool rewound() const { return now_.scene.present.clock.step < now_.timeline.last().step; }
    QUndoStack& undoStack() { return history_.stack(); }

    /// `follow` adapts each new scene, and each whose physics an edit has changed, as a part of that edit.
    void setFollower(Edit follow);

    /// Starts afresh, with an empty history.
    void replace(Scene scene);
    /// The same for work that was never saved; `path` is where it belongs, if anywhere.
    void recover(Scene scene, const QString& path);

    /// Where Save writes, if anywhere.
    const QString& path() const { return path_; }
    void markSaved(const QString& path);
    /// Merely watching a scene that has no file is not work.
    bool hasUnsavedWork() const;

    /// One undo entry. If the result is not a valid scene, nothing changes and refused() says why.
    bool edit(const QString& text, const Edit& edit);

    /// A drag or a slider move: one entry, however many updates. Each edit sets values, and replaces the
    /// last.
    void beginGesture(const QString& text);
    void updateGesture(const Edit& edit);
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return gesture_.has_value(); }

    /// Takes the result of running. It grows one entry until closeRun(), an edit or an undo.
    /// `seconds` is the work that it took; none if it cannot be had again by whole steps.
    void advance(const State& state, const Series& series, const EventHistory& events,
                 std::optional<double> seconds = 0);
    /// Goes to another moment of the timeline. It grows the same entry.
    void visit(Scene scene);
    /// The laws have changed under the scene, so only its present is left on the timeline.
    void forgetOtherMoments();
    void closeRun() { runIsOpen_ = false; }
    void reset();
    void makeThisTheStart();
    /// Whether a reset would drop particles that the user added after the start.
    bool hasLateParticles() const;

    /// The camera and the choice of charts are saved with the scene, but undo leaves them alone.
    void setCamera(const Values& camera) { now_.scene.settings.camera = camera; }
    void setCharts(const Values& charts);

    const Selection& selection() const { return now_.selection; }
    std::vector<std::size_t> selectedRows() const;
    void select(Selection selection);

Q_SIGNALS:
    void changed(corpuscle::Document::Change change);
    /// Comes just before changed().
    void settingsChanged();
    void chartsChanged();
    void selectionChanged();
    void savedStateChanged();
    void refused(const QString& reason);

private:
    struct Gesture {
        QString text;
        Moment before;
        Edit edit;
        /// As it was when the frame under way began: only the edit that a run starts from belongs in it.
        Timeline timeline;
        /// Since then.
        bool hasBranched = false;
    };

    bool apply(const Edit& edit);
    void record(const QString& text, Moment before);
    void recordRun(const QString& text, std::optional<Moment> before);
    void exchange(Moment& other);
    void keepCameraAndCharts(Settings& other) const;
    void announce(Change change);

    Moment now_;
    History history_;
    QString path_;
    Edit follow_;
    std::optional<Gesture> gesture_;
    /// The particles among which the selection was last known to exist.
    Column<ParticleId> checkedIds_;
    Settings announced_;
    bool runIsOpen_ = false;
    bool everEdited_ = false;
};

} // namespace corpuscle
