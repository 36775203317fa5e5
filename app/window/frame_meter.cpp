#include "app/window/frame_meter.h"

#include "app/startup.h"
#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "ui/export/image_export.h"
#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

namespace corpuscle {

FrameMeter::FrameMeter(MainWindow& window, qint64 frames, Pictures pictures)
    : window_(window),
      wanted_(frames),
      pictures_(std::move(pictures)),
      firstStep_(window.workspace().document.scene().present.clock.step) {
    Player& player = window.workspace().player;
    player.setPlaying(false);
    connect(&window.viewport(), &Viewport::newStateShown, this, &FrameMeter::countFrame,
            Qt::QueuedConnection);
    connect(&player, &Player::snapshotChanged, this, [this, &player] {
        if (player.snapshot().error.isEmpty())
            return;
        printRemark(player.snapshot().error);
        player.disconnect(this);
        QCoreApplication::exit(1);
    });
    heartbeat_.setTimerType(Qt::PreciseTimer);
    connect(&heartbeat_, &QTimer::timeout, this,
            [this] { longestStall_ = std::max(longestStall_, sinceBeat_.restart()); });
}

/// The first frame shows the scene as it was opened, and starts the clocks.
void FrameMeter::countFrame() {
    if (++frames_ == 0) {
        playing_.start();
        sinceBeat_.start();
        heartbeat_.start(2);
        window_.workspace().player.setPlaying(wanted_ > 0);
    }
    if (frames_ == wanted_)
        finish();
}

void FrameMeter::finish() {
    const double seconds = secondsOn(playing_);
    const State& present = window_.workspace().document.scene().present;
    const QJsonObject summary{{"frames", frames_},
                              {"fps", std::round(10 * static_cast<double>(frames_) / seconds) / 10},
                              {"steps", qint64{present.clock.step - firstStep_}},
                              {"particles", static_cast<qint64>(present.particles.size())},
                              {"longest_stall_ms", longestStall_}};
    heartbeat_.stop();
    window_.workspace().player.setPlaying(false);
    // The panels catch up with the pause before the picture is taken.
    QTimer::singleShot(150, this, [this, summary] {
        try {
            if (!pictures_.screenshot.isEmpty())
                saveImage(window_.capture(), pictures_.screenshot);
            if (!pictures_.image.isEmpty())
                saveImage(imageOf(window_.viewport(), pictures_.imageSize), pictures_.image);
            printJson(summary);
            QCoreApplication::exit(0);
        } catch (const Error& error) {
            printRemark(messageOf(error));
            QCoreApplication::exit(exitStatusOf(error));
        }
    });
}

} // namespace corpuscle
