#include "ui/timeline/recording.h"

#include "core/io/recording/recorder.h"
#include "core/model/particles/image_counts.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/workspace.h"
#include "ui/editors/values_dialog.h"

#include <QAction>
#include <QFileInfo>
#include <QWidget>

namespace corpuscle {
namespace {

/// Records only frames that have reached the screen, since one under way may yet be abandoned.
class Recording : public QObject {
public:
    Recording(QWidget* window, Workspace& workspace, QAction* action)
        : QObject(action), window_(window), workspace_(workspace), action_(action) {
        connect(action, &QAction::triggered, this, [this] { recorder_ ? stop({}) : start(); });
        connect(&workspace.player, &Player::snapshotChanged, this, &Recording::takeFrames);
        connect(&workspace.document, &Document::changed, this, [this](Document::Change change) {
            const Document& document = workspace_.document;
            const Clock& trusted = change == Document::Change::Travelled ? document.scene().present.clock
                                                                         : document.timeline().last();
            if (recorder_ && (change == Document::Change::Replaced || trusted.step < lastStep_))
                stop(Text::tr("The run has left the course that was being recorded."));
        });
    }

private:
    void start() {
        action_->setChecked(false);
        const Parameter every = parameter::integer(
            {"every", Text::tr("Steps a frame"), Text::tr("Takes the present, and then every Nth step.")},
            workspace_.document.settings().view.integer("steps_per_frame"), {1});
        const auto values = askForValues(window_, "record-options", Text::tr("Record"), {every});
        const QString path =
            values ? askWhereToSave(window_, Text::tr("Record"), Text::tr("recording"),
                                    {Text::tr("H5MD (*.h5md)"), Text::tr("Extended XYZ (*.xyz)")})
                   : QString();
        try {
            if (path.isEmpty())
                return;
            recorder_ = std::make_unique<Recorder>(path, workspace_.registry);
        } catch (const Error& error) {
            return showProblem(window_, Text::tr("Nothing is being recorded."), messageOf(error));
        }
        if (Document& document = workspace_.document;
            recordsImageCounts(path, worldOf(document.settings())) && !hasImageCounts(document.particles()))
            document.edit(Text::tr("Count laps"), [](Scene& scene) {
                addImageCounts(scene.start.particles);
                addImageCounts(scene.present.particles);
            });
        every_ = values->integer("every");
        frames_ = 0;
        action_->setChecked(true);
        workspace_.player.sampleEvery(every_, [this] { return recorder_->behind(); });
        // A frame that is under way has not been asked for its steps.
        workspace_.player.reload();
        take(workspace_.document.scene().present);
    }

    void take(const State& state) {
        recorder_->add({workspace_.document.settings(), state.particles, state.clock});
        lastStep_ = state.clock.step;
        ++frames_;
    }

    void takeFrames() {
        if (!recorder_)
            return;
        try {
            for (const State& sample : workspace_.player.snapshot().samples)
                if (sample.clock.step > lastStep_)
                    take(sample);
            // A replay jumps to the step of an edit.
            if (const State& present = workspace_.document.scene().present;
                present.clock.step > lastStep_ && present.clock.step % every_ == 0)
                take(present);
        } catch (const Error&) {
            stop({});
            workspace_.player.setPlaying(false);
        }
    }

    void stop(const QString& reason) {
        const std::unique_ptr<Recorder> recorder = std::move(recorder_);
        workspace_.player.sampleEvery(0);
        action_->setChecked(false);
        QString text =
            Text::tr("%1 holds %Ln frame(s).", nullptr, frames_).arg(QFileInfo(recorder->path()).fileName());
        try {
            recorder->finish();
        } catch (const Error& error) {
            text = Text::tr("The recording has stopped, and keeps all but its last moments: %1")
                       .arg(messageOf(error));
        }
        Q_EMIT workspace_.noticed({(reason + ' ' + text).trimmed()});
    }

    QWidget* window_;
    Workspace& workspace_;
    QAction* action_;
    std::unique_ptr<Recorder> recorder_;
    std::int64_t every_ = 1, lastStep_ = 0;
    int frames_ = 0;
};

} // namespace

QAction* addRecordAction(QMenu* menu, QWidget* window, Workspace& workspace) {
    QAction* action = addToggle(menu, {"record", Text::tr("Re&cord…"), {Qt::CTRL | Qt::Key_R}}, [](bool) {});
    new Recording(window, workspace, action);
    return action;
}

} // namespace corpuscle
