#include "ui/export/video_export.h"

#include "ui/common/background_task.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/workspace.h"
#include "ui/editors/values_dialog.h"
#include "ui/export/image_export.h"
#include "ui/export/video_sink.h"
#include "ui/viewport/viewport.h"

#include <QCoreApplication>
#include <QProgressDialog>
#include <QThread>

namespace corpuscle {
namespace {

/// False if the user would rather not wait.
bool arrive(Player& player, const QProgressDialog& progress) {
    while (!player.idle() && !progress.wasCanceled())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return !progress.wasCanceled();
}

/// The film's own dialog stays in front, and its button stops the work.
void runBehind(const QProgressDialog& progress, const std::function<void(const std::stop_token&)>& work) {
    std::stop_source stop;
    const std::unique_ptr<QThread> thread(QThread::create(work, stop.get_token()));
    QEventLoop waiting;
    QObject::connect(thread.get(), &QThread::finished, &waiting, &QEventLoop::quit);
    QObject::connect(&progress, &QProgressDialog::canceled, &waiting, [&stop] { stop.request_stop(); });
    thread->start();
    waiting.exec();
    thread->wait();
    throwIfStopped(stop.get_token());
}

void film(Viewport& viewport, Workspace& workspace, const Values& options, const QString& path) {
    const Timeline timeline = workspace.document.timeline();
    const int rate = static_cast<int>(options.integer("rate"));
    const int frames = std::max(2, qRound(options.number("length") * rate));
    const auto sink = VideoSink::create(path, sizeIn(options), rate);

    QProgressDialog progress(Text::tr("Drawing the frames…"), Text::tr("Cancel"), 0, frames, &viewport);
    progress.setObjectName("video-progress");
    progress.setWindowModality(Qt::ApplicationModal);
    progress.show();
    for (int frame = 0; frame < frames; ++frame) {
        progress.setValue(frame);
        workspace.player.seek(std::lerp(timeline.first().time, timeline.last().time,
                                        static_cast<double>(frame) / (frames - 1)));
        if (!arrive(workspace.player, progress))
            return;
        viewport.redrawNow();
        sink->add(viewport.exportImage(sizeIn(options), std::bind_front(runBehind, std::cref(progress))));
    }
    sink->finish();
}

} // namespace

void askAndExportVideo(Viewport& viewport, Workspace& workspace) {
    Player& player = workspace.player;
    const Player::Pause pause(player);
    const Timeline& timeline = workspace.document.timeline();
    const double span = timeline.last().time - timeline.first().time,
                 present = workspace.document.scene().present.clock.time;
    if (span == 0) {
        Q_EMIT workspace.noticed({Text::tr("A video shows the run so far, so play it first")});
        return;
    }
    constexpr double longest = 3600;
    const double played = span / paceOf(workspace.document.settings()) /
                          (player.speed() == Player::flatOut ? 1 : player.speed());
    const auto options = askForValues(
        &viewport, "video-options", Text::tr("Export Video"),
        sizeParameters({1280, 720}) +
            Parameters{parameter::number({"length", Text::tr("Length"),
                                          Text::tr("Of the video, which shows the whole run so far.")},
                                         dimension::time, std::clamp(played, 1.0, longest), {0.01, longest}),
                       parameter::integer({"rate", Text::tr("Frames a second")}, 30, {1, 120})});
    QStringList kinds{Text::tr("MP4 video (*.mp4)"), Text::tr("WebM video (*.webm)")};
    kinds.insert(VideoSink::canEncode() ? kinds.size() : 0, Text::tr("Numbered pictures (*.png)"));
    const QString path =
        options ? askWhereToSave(&viewport, Text::tr("Export Video"), Text::tr("run"), kinds) : QString();
    if (path.isEmpty())
        return;
    try {
        film(viewport, workspace, *options, path);
    } catch (const Cancelled&) {
        // The user has called it off, and needs no message.
    } catch (const Error& error) {
        showProblem(&viewport, Text::tr("The video was not exported."), messageOf(error));
    }
    player.seek(present);
}

} // namespace corpuscle
