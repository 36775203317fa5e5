#include "ui/common/background_task.h"

#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

namespace corpuscle {
namespace {

/// Work that ends sooner than this shows no dialog.
constexpr int patience = 400;
constexpr int progressSteps = 1000;

/// What the window and the working thread tell each other.
struct Watch {
    std::atomic<double> share = 0;
    std::stop_source stop;
};

/// Stays until the work has really stopped, whatever the user presses.
class WaitingDialog : public QProgressDialog {
public:
    WaitingDialog(QWidget* parent, const QString& what, Watch* watch)
        : QProgressDialog({}, watch != nullptr ? Text::tr("Cancel") : QString(), 0, 0, parent) {
        setObjectName("progress");
        setWindowTitle(Text::tr("Corpuscle"));
        setWindowModality(Qt::ApplicationModal);
        auto* label = new QLabel(what);
        label->setTextFormat(Qt::PlainText);
        setLabel(label);
        // QProgressDialog::setValue() would run an event loop of its own.
        auto* bar = new QProgressBar;
        bar->setRange(0, 0);
        setBar(bar);
        disconnect(this, SIGNAL(canceled()), this, SLOT(cancel()));
        if (watch == nullptr)
            return;
        connect(this, &QProgressDialog::canceled, this, [watch] { watch->stop.request_stop(); });
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, bar, [bar, watch] {
            bar->setMaximum(watch->share > 0 && !watch->stop.stop_requested() ? progressSteps : 0);
            bar->setValue(static_cast<int>(std::min(watch->share.load(), 1.0) * progressSteps));
        });
        timer->start(50);
    }

    void reject() override { Q_EMIT canceled(); }
};

bool runAndWait(QWidget* parent, const QString& what, const QString& failure,
                const std::function<void()>& work, Watch* watch) {
    std::optional<QString> problem;
    bool finished = false, stopped = false;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work();
        } catch (const Cancelled&) {
            stopped = true;
        } catch (const std::exception& error) {
            problem = messageOf(error);
        }
    }));
    QEventLoop waiting;
    QObject::connect(thread.get(), &QThread::finished, &waiting, [&] {
        finished = true;
        waiting.quit();
    });
    thread->start();
    QTimer::singleShot(patience, &waiting, &QEventLoop::quit);
    waiting.exec(QEventLoop::ExcludeUserInputEvents);
    if (!finished) {
        WaitingDialog dialog(parent, what, watch);
        dialog.show();
        waiting.exec();
    }
    thread->wait();
    if (problem)
        showProblem(parent, failure, *problem);
    return !problem && !stopped;
}

} // namespace

bool runInBackground(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<void()>& work) {
    return runAndWait(parent, what, failure, work, nullptr);
}

bool runInBackground(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<void(const Progress&)>& work) {
    Watch watch;
    const Progress progress([&watch](double share) {
        watch.share = share;
        return !watch.stop.stop_requested();
    });
    return runAndWait(
        parent, what, failure, [&] { work(progress); }, &watch);
}

bool runInBackground(QWidget* parent, const QString& what, const QString& failure,
                     const std::function<void(const std::stop_token&)>& work) {
    Watch watch;
    const auto watched = [&, stop = watch.stop.get_token()] {
        work(stop);
        throwIfStopped(stop);
    };
    return runAndWait(parent, what, failure, watched, &watch);
}

void showProblem(QWidget* parent, const QString& heading, const QString& reason) {
    QMessageBox box(QMessageBox::Warning, Text::tr("Corpuscle"), heading + "\n\n" + asSentence(reason),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString asSentence(const QString& message) {
    // A first word such as a file's name or a key keeps its case.
    const QString first = message.section(' ', 0, 0);
    const bool isWord = std::ranges::all_of(first, [](QChar letter) { return letter.isLetter(); });
    const QString sentence = isWord ? message.left(1).toUpper() + message.mid(1) : message;
    return sentence.endsWith('.') ? sentence : sentence + '.';
}

} // namespace corpuscle
